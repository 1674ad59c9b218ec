// Where cells are. A place is measured in cells from the board's upper left.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_GRID_H
#define BOARDWALK_GAMES_SLIDE_VIEW_GRID_H

#include "../rules/board.h"

#include "boardwalk/canvas/canvas.h"

// A board as it lies in the window.
typedef struct Grid {
    Rect rect;
    int32_t side;
    float pixels_per_unit;
} Grid;

// Of a cell's upper left corner.
vec2s grid_place_of(int32_t side, int32_t cell);

// In units.
float grid_pitch(Grid grid);

// Its edges lie between pixels, so that neighbours meet exactly and seams are crisp.
Rect grid_square(Grid grid, vec2s place);

// BOARD_NO_CELL off the board.
int32_t grid_cell_under(Grid grid, vec2s pointer);

#endif
