// The furniture that the puzzles share: a cabinet on the pier, with a board in it and gauges by it.
//
// A frame is drawn in this order: the backdrop, the game's own board, the rails, and the rest.

#ifndef BOARDWALK_ART_PUZZLE_FRAME_H
#define BOARDWALK_ART_PUZZLE_FRAME_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/text.h"
#include "boardwalk/canvas/canvas.h"

// The gap between the board and the rails, and the rails' own width.
#define PUZZLE_LIP 6.0F
#define PUZZLE_RAIL 22.0F

enum {
    PUZZLE_MAX_GAUGES = 5,
};

typedef struct PuzzleLayout {
    Rect board;
    Rect gauges[PUZZLE_MAX_GAUGES];
} PuzzleLayout;

// `aspect` is the board's width over its height. The gauges stand beside the board or above it,
// whichever leaves it larger.
PuzzleLayout puzzle_lay_out(Viewport viewport, float covered_below, float aspect,
                            int32_t gauge_count);

typedef struct Backdrop Backdrop;

// Any thread may call it.
Backdrop *backdrop_load(void);
void backdrop_free(Backdrop *backdrop);

// Covers the window with the pier at dusk, and the dark well that the board lies in.
void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Rect board);

// They hide whatever strays under them. Their bulbs chase while `cheer` runs from 0 to 1.
void puzzle_draw_rails(Canvas *canvas, Rect board, float cheer);

// On a plate in the upper rail.
void puzzle_draw_game_id(Canvas *canvas, Rect board, Phrase id);

// A few words of advice, on a plate in the lower rail.
void puzzle_draw_caption(Canvas *canvas, Rect board, const char *text);

typedef struct Gauge {
    const char *label; // In capitals.
    Phrase figure;
    float stress; // From 0 to 1, which lights the figure.
} Gauge;

void puzzle_draw_gauge(Canvas *canvas, Rect rect, const Gauge *gauge);

#endif
