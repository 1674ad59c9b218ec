#include "boardwalk/games/bubbles.h"

#include "view.h"

#define DIMMING_SECONDS 0.14F

static void unload(void *opaque) {
    BubblesView *view = opaque;
    backdrop_free(view->backdrop);
    image_free(&view->rails.corner);
    image_free(&view->atlas.all_levels);
    hint_solver_free(&view->solver);
}

static void dress(void *view, const Outfit *outfit) {
    ((BubblesView *)view)->rails = puzzle_rail_style(outfit);
}

static void load_art(void *opaque, Quality quality) {
    (void)quality;
    BubblesView *view = opaque;
    view->backdrop = backdrop_load();
    view->atlas.all_levels = image_load("assets/bubbles/atlas.png");
}

static void prepare(void *opaque, const Run *run) {
    BubblesView *view = opaque;
    const BubblesState *state = run->state;
    hint_solver_begin(&view->solver, &state->stock, &state->solution);
    view->wants_hint = false;
    view->next_tick = (BubblesCommand){.kind = BUBBLES_TICK};
    view->controls = bubbles_controls_begin(state);
    board_motion_begin(&view->motion, state, state->stage == RUN_AT_BREAK);
    bubble_effects_begin(&view->effects, state);
    view->dimness = (SlowFade){0};
    view->was_refused = false;
}

static void command(void *opaque, const Run *run, Step step, void *blank) {
    (void)run;
    BubblesView *view = opaque;
    BubblesCommand *next = blank;
    if (step == STEP_TICK) {
        *next = view->next_tick;
        view->next_tick = (BubblesCommand){.kind = BUBBLES_TICK};
    } else if (step == STEP_MOVE) {
        *next = view->controls.move;
    } else if (step == STEP_RETRY) {
        next->kind = BUBBLES_RETRY;
    } else {
        next->kind = step == STEP_UNDO ? BUBBLES_UNDO : BUBBLES_HALT;
    }
}

static void react(void *opaque, const Run *run, const Sound *sounds, Feedback *feedback) {
    BubblesView *view = opaque;
    const BubblesState *state = run->state;
    const BubblesEvent *event = run->events;
    if (event->kind == BUBBLES_EVENT_NONE) {
        return;
    }
    board_motion_react(&view->motion, event);
    bubble_effects_react(&view->effects, state, event);
    bubbles_sounds_react(sounds, state, event, feedback);
    view->news.event = event->kind;
    view->news.group_size = event->group.size;
    view->news.refilled = event->refilled;
    view->was_refused = event->kind == BUBBLES_EVENT_REFUSED;
    if (event->kind == BUBBLES_EVENT_HINTED) {
        view->controls.cursor = state->chosen;
        feedback->worth_saving = true;
    } else if (event->kind == BUBBLES_EVENT_POPPED || event->kind == BUBBLES_EVENT_UNDONE ||
               event->kind == BUBBLES_EVENT_RETRIED) {
        // Any hint that is on its way was for the previous board.
        view->wants_hint = false;
        view->next_tick.cell = NO_CELL;
        feedback->worth_saving = true;
    }
}

static bool animate(BubblesView *view, const ViewContext *context, float seconds) {
    const BubblesState *state = context->run->state;
    if (context->settings->view.reduced_motion) {
        board_motion_begin(&view->motion, state, false);
        bubble_effects_begin(&view->effects, state);
    }
    bool moving = board_motion_advance(&view->motion, state, seconds);
    moving |= bubble_effects_advance(&view->effects, state, seconds);
    // A replay may be sped up, and would then flash: here, and in the rails' bulbs.
    moving |= slow_fade_advance(&view->dimness, state->chosen != NO_CELL && !context->watching,
                                DIMMING_SECONDS, seconds);
    return moving || (state->stage == RUN_LIVE && board_is_stuck(&state->board));
}

static bool draw(void *opaque, const ViewContext *context, const Frame *frame) {
    BubblesView *view = opaque;
    const BubblesState *state = context->run->state;
    Canvas *canvas = frame->canvas;
    const bool moving = animate(view, context, frame->seconds);
    const BubblesDrawing drawing = {
        view, context, state, canvas,
        layout_board(&state->stock, canvas->viewport, frame->covered_below)};
    const Rect board = drawing.layout.frame.board;
    scaled_image_fit(&view->atlas,
                     canvas->viewport.pixels_per_unit * drawing.layout.pitch / ATLAS_CELL_SIDE);

    backdrop_draw(view->backdrop, canvas, board);
    bubbles_draw_board(&drawing, frame->in_play);
    puzzle_draw_rails(canvas, &view->rails, board,
                      context->watching ? 0.0F : 1.0F - view->effects.celebration_left);
    if (frame->in_play) {
        bubbles_draw_gauges(&drawing);
        bubbles_draw_effects(&drawing);
        bubbles_draw_pointers(&drawing);
        bubbles_draw_caption(&drawing);
    }
    return moving;
}

static ToolState tool_state(const void *opaque, const Run *run, Action action) {
    const BubblesView *view = opaque;
    const BubblesState *state = run->state;
    if (action == ACTION_UNDO || action == ACTION_REDO || action == ACTION_RETRY) {
        return puzzle_undo_state(&state->undo, action);
    }
    if (action != ACTION_HINT || board_is_stuck(&state->board)) {
        return TOOL_DISABLED;
    }
    return view->wants_hint || state->chosen_by_hint ? TOOL_ON : TOOL_READY;
}

static Reply handle(void *opaque, const ViewContext *context, Viewport viewport, UiInput input) {
    BubblesView *view = opaque;
    const BubblesState *state = context->run->state;
    if (input.kind == UI_INPUT_TOOL && input.code == ACTION_HINT) {
        view->wants_hint = !state->chosen_by_hint;
        view->news.event = state->chosen_by_hint ? BUBBLES_EVENT_HINTED : view->news.event;
        return REPLY_REDRAW;
    }
    if (input.kind >= UI_INPUT_UP && input.kind <= UI_INPUT_PREVIOUS) {
        view->news.has_stepped = true;
        view->news.stepped_from = bubbles_cursor(&view->controls, state);
    }
    return bubbles_controls_handle(&view->controls, context, viewport, input);
}

static Medal medal_of(const Run *run, const TableKey *key, const Record *record) {
    (void)run;
    (void)key;
    return record->assisted
               ? MEDAL_NONE
               : medal_for(-record->stats[BUBBLES_STAT_LEFT], (const int32_t[]){-10, -3, 0});
}

static void count_winnings(const Scoreboard *board, Winnings *winnings) {
    (void)board;
    winnings_add(winnings, "cleared", winnings_count(winnings, "gold"));
}

static const Tool TOOLS[] = {
    {ACTION_UNDO, TR_NOOP("Undo")},         {ACTION_REDO, TR_NOOP("Redo")},
    {ACTION_HINT, TR_NOOP("Hint")},         {ACTION_RETRY, TR_NOOP("Retry")},
    {ACTION_NEW_GAME, TR_NOOP("New game")}, {0},
};

static const PuzzleStyle PUZZLE_STYLE = {
    .tools = TOOLS,
    .tool_state = tool_state,
    .handle = handle,
    .search = &BUBBLES_SEARCH,
    .narrate = bubbles_narrate,
    .list_moves = bubbles_list_moves,
    .describe_move = bubbles_describe_move,
    .draw_moves = bubbles_draw_moves,
};

static const Control CONTROLS[] = {
    {TR_NOOP("Choose, then pop"),
     ACTION_FIRE,
     0,
     {TR_NOOP("Arrows and Enter"), TR_NOOP("Click"), TR_NOOP("D-pad and A"), TR_NOOP("Tap")}},
    {0},
};

static const GameInfo INFO = {
    .title = TR_NOOP("Bubble Breaker"),
    .short_title = TR_NOOP_IN("game", "Bubbles"),
    .picture = "assets/bubbles/booth.png",
    .instructions = TR_NOOP(
        "Press a group of two or more touching bubbles of one colour to see its worth, and press "
        "again to pop it. Two score 2, ten score 90 and twenty 380, so save up a colour.\n"
        "The game ends when no group is left. Clear the board for a bonus, and try to beat the "
        "par. Undo is free; a hint marks your record.\n"
        "With no hint, leave ten bubbles or fewer for bronze, three for silver, and none for "
        "gold."),
    .controls = CONTROLS,
    .restart_label = TR_NOOP("New game"),
    .modes_label = TR_NOOP("Size and mode"),
    .describe_mode = bubbles_cards_mode,
    .describe_record = bubbles_cards_record,
    .medal_of = medal_of,
    .count_winnings = count_winnings,
};

static const PlayStyle STYLE = {
    .scheme = SCHEME_PUZZLE,
    .puzzle = &PUZZLE_STYLE,
    .skips_start_card = true,
    .command = command,
};

static const GameView VIEW = {
    .size = sizeof(BubblesView),
    .sounds = &BUBBLES_SOUNDS,
    .dress = dress,
    .load_steps = {load_art},
    .prepare = prepare,
    .unload = unload,
    .react = react,
    .draw = draw,
    .describe = bubbles_cards_describe,
};

const Game BUBBLES_GAME = {&BUBBLES_RULES, &INFO, &STYLE, &VIEW};
