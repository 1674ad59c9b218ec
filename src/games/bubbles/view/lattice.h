// Where the board's cells are in the window.
//
// A place is measured in cells, with whole numbers at their middles and y upward.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_LATTICE_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_LATTICE_H

#include "../rules/board.h"

#include "boardwalk/art/puzzle_frame.h"

// The next column waits in a tray to the left of the board, at a smaller size.
#define TRAY_SCALE 0.8F

typedef enum BubblesGauge {
    BUBBLES_GAUGE_SCORE,
    BUBBLES_GAUGE_PAR,
    BUBBLES_GAUGE_LEFT,
    BUBBLES_GAUGE_BEST,
    BUBBLES_GAUGE_COUNT,
} BubblesGauge;

typedef struct Lattice {
    PuzzleLayout layout; // Its board includes the tray.
    Rect field;          // The cells alone.
    float pitch;         // A cell's side, in units.
} Lattice;

Lattice lattice_lay_out(const Stock *stock, Viewport viewport, float covered_below);

// The place of the tray's middle.
float lattice_tray_x(const Stock *stock);

vec2s lattice_place_of(Cell cell);
vec2s lattice_project(const Lattice *lattice, vec2s place);

// NO_CELL off the board.
Cell lattice_cell_under(const Lattice *lattice, vec2s pointer);

#endif
