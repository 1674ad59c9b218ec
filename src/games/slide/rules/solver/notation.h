// A board as people write it: its tiles row by row, with 0 for the gap.
#ifndef BOARDWALK_GAMES_SLIDE_RULES_SOLVER_NOTATION_H
#define BOARDWALK_GAMES_SLIDE_RULES_SOLVER_NOTATION_H

#include "../board.h"

#include "boardwalk/base/error.h"

// Spaces, commas, semicolons, bars, slashes, brackets and quotes all separate the numbers. What
// follows "# " is ignored, and so are a table's other columns when the first holds a whole board.
// Fails, naming the cause, unless the board is valid. It need not be solvable.
bool notation_read(const char *text, Board *board, Error *error);

// Whether the text has nothing but separators and a comment.
bool notation_is_blank(const char *text);

#endif
