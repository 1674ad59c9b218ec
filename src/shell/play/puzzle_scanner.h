// One-switch scanning in a puzzle. It goes round the board's moves and then the toolbar. The
// toolbar is one stop, and so is each band of columns on a board with many moves. Choosing one of
// those goes round what is in it, and then a stop that leads back out.
#ifndef BOARDWALK_SHELL_PLAY_PUZZLE_SCANNER_H
#define BOARDWALK_SHELL_PLAY_PUZZLE_SCANNER_H

#include "../state.h"

// After the board may have changed. If its moves have, scanning starts again from the first.
void puzzle_scanner_follow(Shell *shell);

void puzzle_scanner_step(Shell *shell);

// Returns the input that the press stands for, if any: a move or a tool.
UiInput puzzle_scanner_press(Shell *shell);

// Says what is lit, if that has changed or the narrator starts over.
void puzzle_scanner_narrate(Shell *shell);

// Over the board and the toolbar. What is lit is also listed as the widget in focus.
void puzzle_scanner_draw(const Shell *shell, Canvas *canvas);

#endif
