// What to call the controls, for the device in hand and the player's own bindings, and what to say
// that they do.

#ifndef BOARDWALK_SCREENS_LABELS_H
#define BOARDWALK_SCREENS_LABELS_H

#include "boardwalk/session/game_session.h"

// A key is called by what is printed on it.
Phrase label_button(Device device, uint32_t code);

// "Press Enter", "Tap" and so on.
const char *label_press(Device device);

// What follows that, for one of a card's choices: "to continue".
const char *label_purpose(const GameSession *session, const Card *card, int32_t choice);

// A sentence on what becomes of a run in progress that is ended now.
const char *label_stakes(const Run *run);

// Every game has it, so none lists it.
extern const Control PAUSE_CONTROL;

Phrase label_control(const Control *control, const Settings *settings, Device device);

// All of a game's controls, in a line or two.
void label_controls(const Game *game, const Settings *settings, Device device, char *text,
                    size_t capacity);

// What to write on a tool's button. Empty for a device that would simply press that.
Phrase label_shortcut(Action action, const Settings *settings, Device device);

#endif
