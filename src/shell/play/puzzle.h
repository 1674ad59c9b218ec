// A puzzle in play: where each input goes, and when it next needs a frame.
#ifndef BOARDWALK_SHELL_PLAY_PUZZLE_H
#define BOARDWALK_SHELL_PLAY_PUZZLE_H

#include "../state.h"

void puzzle_play_handle(Shell *shell, UiInput input);

// Sees to the clock and the background search. Returns when to call it next, which may be NEVER.
Nanoseconds puzzle_play_update(Shell *shell);

#endif
