// Moves the countdown, the game or the replay on, by the time that has passed.
#ifndef BOARDWALK_SHELL_PLAY_ADVANCE_H
#define BOARDWALK_SHELL_PLAY_ADVANCE_H

#include "../state.h"

void advance_play(Shell *shell, Nanoseconds elapsed);

#endif
