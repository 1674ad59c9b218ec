// What every puzzle draws around its board: the pier, a cabinet with lit rails, and gauges.
//
// A frame is drawn in this order: the backdrop, the game's own board, the rails, and the rest.

#ifndef BOARDWALK_ART_PUZZLE_FRAME_H
#define BOARDWALK_ART_PUZZLE_FRAME_H

#include "boardwalk/base/text.h"
#include "boardwalk/canvas/canvas.h"
#include "boardwalk/prizes/catalogue.h"

// The gap between the board and the rails, and the rails' own width.
#define PUZZLE_LIP 6.0F
#define PUZZLE_RAIL 22.0F

enum {
    PUZZLE_GAUGE_COUNT = 4,
};

typedef struct PuzzleLayout {
    Rect board;
    Rect gauges[PUZZLE_GAUGE_COUNT];
} PuzzleLayout;

// `aspect` is the board's width over its height. The gauges stand beside the board or above it,
// whichever leaves it larger.
PuzzleLayout puzzle_lay_out(Viewport viewport, float covered_below, float aspect);

// The cabinet's own wood and brass, or a frame from the prize shelf.
typedef struct RailStyle {
    Image corner; // Empty for a brass cap.
    Color trim;
    Color rail;
    Color bulbs;
} RailStyle;

// The caller frees its corner.
RailStyle puzzle_rail_style(const Outfit *outfit);

// The rails cover anything drawn past the board. Their bulbs flash in turn while `celebration`
// runs from 0 to 1, which must take over a second, so that none flashes three times in one.
void puzzle_draw_rails(Canvas *canvas, const RailStyle *style, Rect board, float celebration);

// A few words of advice, on a plate in the lower rail.
void puzzle_draw_caption(Canvas *canvas, Rect board, const char *text);

// What one-switch scanning has lit has a thick white line around it, edged with black.
#define PUZZLE_FOCUS_LINE 5.0F
#define PUZZLE_FOCUS_EDGE 2.5F

// The line lies just inside `rect`.
void puzzle_draw_focus(Canvas *canvas, Rect rect);

typedef struct Gauge {
    const char *label; // In capitals.
    Phrase value;
    float highlight; // From 0 to 1.
    bool is_met;     // It is a goal, and has a tick.
} Gauge;

// Also draws the game's id, on a plate in the upper rail.
void puzzle_draw_gauges(Canvas *canvas, const PuzzleLayout *layout,
                        const Gauge gauges[PUZZLE_GAUGE_COUNT], Phrase game_id);

#endif
