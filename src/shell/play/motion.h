// Runs the motion link in a game that uses it, and on a page that shows it.
#ifndef BOARDWALK_SHELL_PLAY_MOTION_H
#define BOARDWALK_SHELL_PLAY_MOTION_H

#include "../state.h"

// Takes in the motion that has arrived.
void motion_source_read(Shell *shell);

// Before a wait outside play. Returns when to read next, which is NEVER but for such a page.
Nanoseconds motion_source_update(Shell *shell);

#endif
