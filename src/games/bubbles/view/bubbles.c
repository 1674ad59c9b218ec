#include "boardwalk/games/bubbles.h"

#include "cards.h"
#include "view.h"

#include <stdlib.h>

static void unload(void *context) {
    BubblesView *view = context;
    backdrop_free(view->backdrop);
    image_free(&view->atlas.all_levels);
    bubbles_sounds_free(&view->sounds);
    adviser_free(&view->adviser);
    free(view);
}

static void *load(Quality quality, Progress progress) {
    (void)quality;
    BubblesView *view = memory_new(sizeof *view);
    view->backdrop = backdrop_load();
    view->atlas.all_levels = image_load("assets/bubbles/atlas.png");
    progress_report(progress, 0.7F);
    bubbles_sounds_render(&view->sounds);
    return view;
}

static void prepare(void *context, const Run *run) {
    BubblesView *view = context;
    const BubblesState *state = run->state;
    adviser_begin(&view->adviser, state);
    view->hand = hand_begin(state);
    flock_begin(&view->flock, state, state->stage == RUN_AT_BREAK);
    fizz_begin(&view->fizz, state);
    view->was_refused = false;
}

static void command(void *context, const Run *run, Step step, void *blank) {
    (void)run;
    BubblesView *view = context;
    BubblesCommand *next = blank;
    if (step == STEP_TICK) {
        *next = adviser_tick(&view->adviser);
    } else if (step == STEP_MOVE) {
        *next = view->hand.move;
    } else if (step == STEP_RETRY) {
        next->kind = BUBBLES_RETRY;
    } else {
        next->kind = step == STEP_UNDO ? BUBBLES_UNDO : BUBBLES_HALT;
    }
}

static void react(void *context, const Run *run, Feedback *feedback) {
    BubblesView *view = context;
    const BubblesState *state = run->state;
    const BubblesEvent *event = run->events;
    if (event->kind == BUBBLES_EVENT_NONE) {
        return;
    }
    adviser_react(&view->adviser, event);
    flock_react(&view->flock, event);
    fizz_react(&view->fizz, state, event);
    bubbles_sounds_react(&view->sounds, state, event, feedback);
    view->was_refused = event->kind == BUBBLES_EVENT_REFUSED;
    if (event->kind == BUBBLES_EVENT_HINTED) {
        view->hand.cursor = state->chosen;
    }
    feedback->worth_saving |=
        bubbles_event_moves_board(event) || event->kind == BUBBLES_EVENT_HINTED;
}

static bool animate(BubblesView *view, const Situation *situation, float seconds) {
    const BubblesState *state = situation->run->state;
    if (situation->settings->view.reduced_motion) {
        flock_begin(&view->flock, state, false);
        fizz_begin(&view->fizz, state);
    }
    bool moving = flock_advance(&view->flock, state, seconds);
    moving |= fizz_advance(&view->fizz, state, seconds);
    return moving || (state->stage == RUN_LIVE && board_is_stuck(&state->board));
}

static bool draw(void *context, const Situation *situation, const Frame *frame) {
    BubblesView *view = context;
    const BubblesState *state = situation->run->state;
    Canvas *canvas = frame->canvas;
    const bool moving = animate(view, situation, frame->seconds);
    const Showing showing = {
        view, situation, state, canvas,
        lattice_lay_out(&state->stock, canvas->viewport, frame->covered_below)};
    const Rect board = showing.lattice.layout.board;
    poster_fit(&view->atlas, canvas->viewport.pixels_per_unit * showing.lattice.pitch / DECAL_SIDE);

    backdrop_draw(view->backdrop, canvas, board);
    showing_draw_board(&showing, frame->in_play);
    tabletop_draw_rails(canvas, board, 1.0F - view->fizz.cheer_left);
    if (frame->in_play) {
        tabletop_draw_game_id(canvas, board, run_game_id(situation->run));
        showing_draw_gauges(&showing);
        showing_draw_fizz(&showing);
        showing_draw_pointers(&showing);
        showing_draw_advice(&showing);
    }
    return moving;
}

static void describe(const void *context, const Situation *situation, Card *card) {
    const BubblesView *view = context;
    bubbles_cards_describe(&view->atlas.all_levels, situation, card);
}

static ToolState tool_state(const void *context, const Run *run, Action action) {
    const BubblesView *view = context;
    const BubblesState *state = run->state;
    switch (action) {
    case ACTION_UNDO:
    case ACTION_RETRY:
        return history_can_undo(&state->history) ? TOOL_READY : TOOL_SPENT;
    case ACTION_REDO:
        return history_can_redo(&state->history) ? TOOL_READY : TOOL_SPENT;
    case ACTION_HINT:
        if (board_is_stuck(&state->board)) {
            return TOOL_SPENT;
        }
        return view->adviser.wants_hint || state->chosen_by_hint ? TOOL_ON : TOOL_READY;
    default:
        return TOOL_SPENT;
    }
}

static Reply handle(void *context, const Situation *situation, Viewport viewport, Gesture gesture) {
    BubblesView *view = context;
    const BubblesState *state = situation->run->state;
    if (gesture.kind == GESTURE_TOOL && gesture.code == ACTION_HINT) {
        view->adviser.wants_hint = !state->chosen_by_hint;
        return REPLY_REDRAW;
    }
    return hand_take(&view->hand, situation, viewport, gesture);
}

static bool plan(void *context, const Run *run) {
    BubblesView *view = context;
    return adviser_plan(&view->adviser, run->state);
}

static void think(void *context, const atomic_bool *stop) {
    BubblesView *view = context;
    adviser_think(&view->adviser, stop);
}

static bool is_stale(const void *context, const Run *run) {
    const BubblesView *view = context;
    return adviser_is_stale(&view->adviser, run->state);
}

static void finish(void *context, const Run *run, bool stopped) {
    BubblesView *view = context;
    adviser_finish(&view->adviser, run->state, stopped);
}

static const Tool TOOLS[] = {
    {ACTION_UNDO, "Undo"},   {ACTION_REDO, "Redo"},         {ACTION_HINT, "Hint"},
    {ACTION_RETRY, "Retry"}, {ACTION_NEW_GAME, "New game"}, {0},
};

static const Tabletop TABLETOP = {
    .tools = TOOLS,
    .tool_state = tool_state,
    .handle = handle,
    .thinker = {plan, think, is_stale, finish},
};

static const Control CONTROLS[] = {
    {"Choose, then pop", ACTION_FIRE, 0, {"Arrows and Enter", "Click", "D-pad and A", "Tap"}},
    {0},
};

const Game BUBBLES_GAME = {
    .rules = &BUBBLES_RULES,
    .title = "Bubble Breaker",
    .picture = "assets/bubbles/booth.png",
    .instructions =
        "Press a group of two or more touching bubbles of one colour to see its worth, and press "
        "again to pop it. Two score 2, ten score 90 and twenty 380, so save up a colour.\n"
        "The game ends when no group is left. Clear the board for a bonus, and try to beat the "
        "par. Undo is free; a hint marks your record.",
    .controls = CONTROLS,
    .scheme = SCHEME_TABLETOP,
    .tabletop = &TABLETOP,
    .restart_label = "New game",
    .modes_label = "Size and mode",
    .skips_start_card = true,
    .describe_mode = bubbles_cards_mode,
    .describe_record = bubbles_cards_record,
    .load = load,
    .prepare = prepare,
    .unload = unload,
    .command = command,
    .react = react,
    .draw = draw,
    .describe = describe,
};
