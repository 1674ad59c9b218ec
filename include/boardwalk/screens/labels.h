// The names of keys and buttons, for the device in use and the player's bindings, and the prompts.
#ifndef BOARDWALK_SCREENS_LABELS_H
#define BOARDWALK_SCREENS_LABELS_H

#include "boardwalk/games/game_info.h"
#include "boardwalk/session/game_session.h"

// What that device's main press will do: "Enter: continue".
Phrase label_prompt(Device device, const char *purpose);

// That purpose, as a message, for one of a card's choices.
const char *label_purpose(const GameSession *session, const Card *card, int32_t choice);

// A sentence that says whether a run in progress still earns a record if it is ended now.
const char *label_stakes(const GameSession *session);

// "1,200", or for a game that counts moves "86 moves".
Phrase label_score(const Rules *rules, int32_t score);
Phrase label_tickets(int32_t count);

// Every game can be paused, so none lists this among its controls.
extern const Control PAUSE_CONTROL;

Phrase label_control(const Control *control, const Settings *settings, Device device);

// The controls that the present run uses, in a line or two.
Phrase label_controls(const GameSession *session, const Settings *settings, Device device);

// The key or button to show on a tool. Empty for a mouse or a finger, which press the tool itself.
Phrase label_shortcut(Action action, const Settings *settings, Device device);

#endif
