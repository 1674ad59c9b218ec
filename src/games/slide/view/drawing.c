#include "drawing.h"

#include "tiles.h"

#include "boardwalk/ui/toolbar.h"

#define AT_ONCE_SECONDS 60.0F

enum {
    GAUGE_COUNT = 4,
};

static PuzzleLayout lay_out(Viewport viewport, float covered_below) {
    return puzzle_lay_out(viewport, covered_below, 1.0F, GAUGE_COUNT);
}

static Grid grid_of(Viewport viewport, Rect board, const SlideState *state) {
    return (Grid){board, state->board.side, viewport.pixels_per_unit};
}

Grid slide_grid_in(Viewport viewport, const SlideState *state) {
    return grid_of(viewport, lay_out(viewport, TOOLBAR_ROOM).board, state);
}

// Frames come on the run's own seconds, which began before the clock did. Reading the clock only
// on those keeps its beat even, whenever else a frame is drawn.
static int32_t clock_seconds(const Run *run, bool in_play) {
    const SlideState *state = run->state;
    const bool is_running = in_play && state->stage == SLIDE_SLIDING;
    const int32_t since_beat = is_running ? run->played_ticks % TICKS_PER_SECOND : 0;
    return (state->sliding_ticks - since_beat) / TICKS_PER_SECOND;
}

static int32_t count_at_home(const Board *board) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        count += board_home(board->tiles[cell]) == cell;
    }
    return count;
}

// A board that is too large for a par shows how far it has come instead.
static Gauge goal_gauge(const SlideState *state) {
    if (state->board.side <= SOLVER_MAX_OPTIMAL_SIDE) {
        return (Gauge){"PAR", state->par > 0 ? phrase("%d", state->par) : phrase("…"), 0.0F};
    }
    const int32_t count = board_cell_count(&state->board) - 1;
    const int32_t at_home = slide_is_scattered(state) ? count_at_home(&state->board) : count;
    return (Gauge){"HOME", phrase("%d/%d", at_home, count), 0.0F};
}

static void draw_gauges(const SlideView *view, const ViewContext *context, const Frame *frame,
                        const PuzzleLayout *layout) {
    const SlideState *state = context->run->state;
    const Record *best = view_context_best(context);
    const float stress = slide_is_solved(state) ? motion_last_tile(&view->motion) : 0.0F;
    const Gauge gauges[GAUGE_COUNT] = {
        {"MOVES", phrase_grouped(state->moves), stress},
        {"TIME", phrase_minutes(clock_seconds(context->run, frame->in_play)), stress},
        goal_gauge(state),
        {"BEST", best != NULL ? phrase_grouped(best->score) : phrase("–"), 0.0F},
    };
    for (size_t i = 0; i < GAUGE_COUNT; i++) {
        puzzle_draw_gauge(frame->canvas, layout->gauges[i], &gauges[i]);
    }
}

static const char *caption(const SlideControls *controls, const SlideState *state, Device device) {
    static const char *const TO_SCATTER[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "Take a good look. Enter or an arrow scatters it",
        [DEVICE_MOUSE] = "Take a good look, then click to scatter it",
        [DEVICE_PAD] = "Take a good look, then press A to scatter it",
        [DEVICE_TOUCH] = "Take a good look, then tap to scatter it",
    };
    static const char *const TO_SLIDE[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = "The arrows slide a tile into the gap",
        [DEVICE_MOUSE] = "Click or drag any tile in line with the gap",
        [DEVICE_PAD] = "The D-pad slides a tile into the gap",
        [DEVICE_TOUCH] = "Tap or drag any tile in line with the gap",
    };
    if (state->stage != SLIDE_SLIDING) {
        return slide_is_solved(state) ? "Picture perfect!" : TO_SCATTER[device];
    }
    if (controls->showing_how) {
        return "Row by row. Any press takes over";
    }
    if (controls->peeking) {
        return "The whole picture. Any press goes back";
    }
    if (controls->hinted.length > 0) {
        return "Slide the lit tile. Hint again slides it for you";
    }
    return state->undo.count == 0 ? TO_SLIDE[device] : NULL;
}

static bool advance(SlideView *view, const SlideState *state, bool reduced_motion, float seconds) {
    SlideControls *controls = &view->controls;
    bool moving = drag_advance(&controls->drag, seconds);
    moving |= motion_glide(&view->motion, &state->board, &controls->drag,
                           reduced_motion ? AT_ONCE_SECONDS : seconds);
    moving |= motion_fade(&view->motion, state, controls->peeking, seconds);
    // These two run on ticks, which come promptly only while frames do.
    return moving || controls->showing_how || state->stage == SLIDE_ADMIRING;
}

bool slide_draw(SlideView *view, const ViewContext *context, const Frame *frame) {
    const SlideState *state = context->run->state;
    const bool reduced_motion = context->settings->view.reduced_motion;
    const bool moving = advance(view, state, reduced_motion, frame->seconds);

    Canvas *canvas = frame->canvas;
    const PuzzleLayout layout = lay_out(canvas->viewport, frame->covered_below);
    const Grid grid = grid_of(canvas->viewport, layout.board, state);
    scaled_image_fit_width(view->picture, grid.rect.width * grid.pixels_per_unit);
    scaled_image_fit_width(&view->bevel, grid_pitch(grid) * grid.pixels_per_unit);
    backdrop_draw(view->backdrop, canvas, layout.board);
    slide_tiles_draw(view, context, canvas, grid);
    puzzle_draw_rails(canvas, layout.board, reduced_motion ? 0.0F : view->motion.cheer);
    if (frame->shows_gauges) {
        draw_gauges(view, context, frame, &layout);
        puzzle_draw_game_id(canvas, layout.board, run_game_id(context->run));
    }
    const char *advice = caption(&view->controls, state, context->device);
    if (advice != NULL && frame->in_play && !context->watching) {
        puzzle_draw_caption(canvas, layout.board, advice);
    }
    return moving;
}
