// The tiles that one push moves: one or more in a row or column, each by a cell towards the gap.

#ifndef BOARDWALK_GAMES_SLIDE_RULES_TILE_LINE_H
#define BOARDWALK_GAMES_SLIDE_RULES_TILE_LINE_H

#include "board.h"

// Zeroed is none.
typedef struct TileLine {
    Heading way; // The way that the tiles move.
    int32_t length;
} TileLine;

// From `cell`, which may be any number, up to the gap. None unless they share a row or a column.
TileLine tile_line_from(const Board *board, int32_t cell);

// The cell of the tile that is furthest from the gap, or BOARD_NO_CELL if the line does not fit.
int32_t tile_line_start(const Board *board, TileLine line);

bool tile_line_holds(const Board *board, TileLine line, int32_t cell);

// The line that undoes it.
TileLine tile_line_reversed(TileLine line);

// Changes nothing, and returns false, if the line does not fit.
bool tile_line_push(Board *board, TileLine line);

// As a move in an UndoStack. Any byte gives a line, if not one that fits.
uint8_t tile_line_to_byte(TileLine line);
TileLine tile_line_from_byte(uint8_t byte);

#endif
