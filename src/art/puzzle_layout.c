#include "boardwalk/art/puzzle_frame.h"

#define GAP 8.0F
#define SURROUND (PUZZLE_LIP + PUZZLE_RAIL)
#define GAUGE_HEIGHT 72.0F
#define LOWEST_GAUGE 60.0F
#define NARROWEST_GAUGE 120.0F
#define WIDEST_GAUGE 160.0F

// The largest board that fits in `room` with its rails. Most of any spare height goes above.
static Rect fit_board(Rect room, float aspect) {
    const Rect inside = rect_inset(room, SURROUND);
    const float height = fmaxf(fminf(inside.height, inside.width / aspect), 1.0F);
    const float width = height * aspect;
    return (Rect){inside.x + (inside.width - width) / 2,
                  inside.y + 0.75F * (inside.height - height), width, height};
}

static PuzzleLayout lay_out_beside(Rect window, float aspect) {
    const float left = NARROWEST_GAUGE + 2 * GAP;
    PuzzleLayout layout = {
        .board =
            fit_board((Rect){left, GAP, window.width - left - GAP, window.height - GAP}, aspect),
    };
    layout.board.x = fmaxf((window.width - layout.board.width) / 2, left + SURROUND);

    const Rect cabinet = rect_inset(layout.board, -SURROUND);
    const float width = fminf(cabinet.x - 2 * GAP, WIDEST_GAUGE);
    const float x = cabinet.x - width - fminf((cabinet.x - width) / 2, 2 * GAP);
    // They end above the lower rail, since a long caption reaches past its ends.
    const float share = (cabinet.height - SURROUND + GAP) / (float)PUZZLE_GAUGE_COUNT - GAP;
    const float height = glm_clamp(share, LOWEST_GAUGE, GAUGE_HEIGHT);
    for (int32_t i = 0; i < PUZZLE_GAUGE_COUNT; i++) {
        layout.gauges[i] = (Rect){x, cabinet.y + (float)i * (height + GAP), width, height};
    }
    return layout;
}

static PuzzleLayout lay_out_above(Rect window, float aspect) {
    const float top = GAUGE_HEIGHT + 3 * GAP;
    const Rect room = {GAP, top, window.width - 2 * GAP, window.height - top};
    PuzzleLayout layout = {.board = fit_board(room, aspect)};

    const float y = layout.board.y - SURROUND - 2 * GAP - GAUGE_HEIGHT;
    const float pitch = (room.width + GAP) / (float)PUZZLE_GAUGE_COUNT;
    for (int32_t i = 0; i < PUZZLE_GAUGE_COUNT; i++) {
        layout.gauges[i] = (Rect){room.x + (float)i * pitch, y, pitch - GAP, GAUGE_HEIGHT};
    }
    return layout;
}

PuzzleLayout puzzle_lay_out(Viewport viewport, float covered_below, float aspect) {
    const Rect window = {0.0F, 0.0F, viewport.width, viewport.height - fmaxf(covered_below, GAP)};
    const PuzzleLayout beside = lay_out_beside(window, aspect);
    const PuzzleLayout above = lay_out_above(window, aspect);
    return beside.board.height >= above.board.height ? beside : above;
}
