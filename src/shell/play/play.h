// What the shell does in each frame while a game or a replay runs.
#ifndef BOARDWALK_SHELL_PLAY_PLAY_H
#define BOARDWALK_SHELL_PLAY_PLAY_H

#include "../state.h"

// Moves the countdown, the game or the replay on.
void play_advance(Shell *shell, Nanoseconds elapsed);

// Passes one input to a puzzle's toolbar or its board.
void play_handle_puzzle_input(Shell *shell, UiInput input);

// Says what has changed in a puzzle, or all of it if the narrator starts over.
void play_narrate_puzzle(Shell *shell);

// Reads the motion that has arrived, in a game that uses it or on a page that shows it.
void play_read_motion(Shell *shell);

// These two come before a sleep, and return when they next need a frame, which may be NEVER. The
// first runs a puzzle's clock, its captions and its background search.
Nanoseconds play_update_puzzle(Shell *shell);
Nanoseconds play_update_motion(Shell *shell);

#endif
