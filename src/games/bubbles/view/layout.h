// Where the board's cells are in the window.
//
// A place is measured in cells, with whole numbers at their middles and y upward.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_LAYOUT_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_LAYOUT_H

#include "../rules/board.h"

#include "boardwalk/art/puzzle_frame.h"

// The next column waits in a tray to the left of the board, at a smaller size.
#define TRAY_SCALE 0.8F

typedef struct BoardLayout {
    PuzzleLayout frame; // Its board includes the tray.
    Rect field;         // The cells alone.
    float pitch;        // A cell's side, in units.
} BoardLayout;

BoardLayout layout_board(const Stock *stock, Viewport viewport, float covered_below);

// The place of the tray's middle.
float layout_tray_x(const Stock *stock);

vec2s layout_place_of(Cell cell);
vec2s layout_project(const BoardLayout *layout, vec2s place);

// NO_CELL off the board.
Cell layout_cell_under(const BoardLayout *layout, vec2s pointer);

#endif
