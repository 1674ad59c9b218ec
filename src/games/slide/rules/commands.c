// What each command does.

#include "state.h"

static const SlideEvent NOTHING = {.kind = SLIDE_EVENT_NONE};

static void add_within_range(int32_t *total, int32_t change) {
    const int32_t sum = *total + change;
    *total = sum < 0 || sum > SLIDE_MAX_COUNT ? *total : sum;
}

// A line from the undo stack of a save that was tampered with may not fit.
static SlideEvent move(SlideState *state, TileLine line, SlideEventKind kind) {
    const int32_t rows_before = board_rows_done(&state->board);
    if (!tile_line_push(&state->board, line)) {
        return NOTHING;
    }
    add_within_range(&state->moves, kind == SLIDE_EVENT_UNDONE ? -line.length : line.length);
    state->stage = board_is_solved(&state->board) ? SLIDE_ENDING : SLIDE_SLIDING;
    state->ending_ticks = 0;
    return (SlideEvent){kind, .line = line,
                        .ended_row = board_rows_done(&state->board) > rows_before};
}

static SlideEvent push(SlideState *state, int32_t cell) {
    const TileLine line = tile_line_from(&state->board, cell);
    if (line.length == 0) {
        return (SlideEvent){SLIDE_EVENT_BLOCKED, .cell = cell};
    }
    undo_stack_record(&state->undo, tile_line_to_byte(line));
    return move(state, line, SLIDE_EVENT_PUSHED);
}

static SlideEvent undo(SlideState *state) {
    if (!slide_is_scattered(state) || !undo_stack_can_undo(&state->undo)) {
        return NOTHING;
    }
    return move(state, tile_line_reversed(tile_line_from_byte(undo_stack_undo(&state->undo))),
                SLIDE_EVENT_UNDONE);
}

static SlideEvent redo(SlideState *state) {
    if (!undo_stack_can_redo(&state->undo)) {
        return NOTHING;
    }
    return move(state, tile_line_from_byte(undo_stack_redo(&state->undo)), SLIDE_EVENT_PUSHED);
}

static SlideEvent scatter(SlideState *state) {
    if (slide_is_scattered(state)) {
        return NOTHING;
    }
    state->stage = SLIDE_SLIDING;
    return (SlideEvent){.kind = SLIDE_EVENT_SCATTERED};
}

// The player remembers the hints, so the game stays assisted.
static SlideEvent retry(SlideState *state) {
    state->stage = SLIDE_NOT_STARTED;
    state->board = state->initial;
    state->moves = 0;
    state->sliding_ticks = 0;
    state->ending_ticks = 0;
    state->undo.done = 0;
    state->undo.count = 0;
    return (SlideEvent){.kind = SLIDE_EVENT_RETRIED};
}

static SlideEvent act_while_sliding(SlideState *state, const SlideCommand *command) {
    state->assisted |= command->kind == SLIDE_HINT || command->kind == SLIDE_PUSH_HINTED;
    switch (command->kind) {
    case SLIDE_PUSH:
    case SLIDE_PUSH_HINTED:
        return push(state, command->cell);
    case SLIDE_REDO:
        return redo(state);
    case SLIDE_HINT:
        return (SlideEvent){SLIDE_EVENT_HINTED, .cell = command->cell};
    default:
        return NOTHING;
    }
}

static SlideEvent act(SlideState *state, const SlideCommand *command) {
    switch (command->kind) {
    case SLIDE_SCATTER:
        return scatter(state);
    case SLIDE_UNDO:
        return undo(state);
    case SLIDE_RETRY:
        return retry(state);
    case SLIDE_SET_PAR:
        state->par = command->par;
        return (SlideEvent){.kind = SLIDE_EVENT_PAR_SET};
    default:
        return state->stage == SLIDE_SLIDING ? act_while_sliding(state, command) : NOTHING;
    }
}

static void tick(SlideState *state) {
    if (state->stage == SLIDE_NOT_STARTED) {
        state->stage = SLIDE_PREVIEW;
    } else if (state->stage == SLIDE_SLIDING) {
        add_within_range(&state->sliding_ticks, 1);
    } else if (state->stage == SLIDE_ENDING && state->ending_ticks < SLIDE_ENDING_TICKS) {
        state->ending_ticks++;
    } else if (state->stage == SLIDE_ENDING) {
        state->stage = SLIDE_OVER;
    }
}

void slide_apply(const void *content, void *state, const void *given, void *event, void *scratch) {
    (void)content;
    (void)scratch;
    const SlideCommand *command = given;
    if (command->is_tick) {
        tick(state);
    }
    *(SlideEvent *)event = act(state, command);
}
