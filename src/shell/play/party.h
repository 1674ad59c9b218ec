// A party's devices: joining with one, playing with each, and losing a pad.
#ifndef BOARDWALK_SHELL_PLAY_PARTY_H
#define BOARDWALK_SHELL_PLAY_PARTY_H

#include "../state.h"

// As play begins and ends, with a party or without.
void party_set_running(Shell *shell, bool running);

// Every player's, or the only player's as the first.
void party_take_actions(Shell *shell, Actions actions[MAX_PLAYERS]);

// `input` is what the event would mean without a party. Returns what it does mean: nothing if it
// took a seat, a pause if it was a player's pad leaving, and in play what its player has bound.
UiInput party_handle_event(Shell *shell, const Event *event, UiInput input);

// A DsuListener's function, whose context is the shell.
void party_hear_phone(void *context, const DsuPacket *packet, Nanoseconds now);

// After a load: gives the open game's players their pads back.
void party_find_pads(Shell *shell);

void party_rumble(Shell *shell, const Feedback *feedback);

// Whether a player of the open game aims with a phone, or with a finger.
bool party_uses_phone(const Shell *shell);
bool party_uses_touch(const Shell *shell);

#endif
