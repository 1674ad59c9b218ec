#include "play.h"

// Returns whether the group can pop.
static bool find_group(const Board *board, Cell cell, BubblesEvent *event) {
    const bool can_pop = board_group(board, cell, &event->group);
    for (int32_t i = 0; i < event->group.size; i++) {
        event->bubbles[i] = board->cells[event->group.cells[i]];
    }
    return can_pop;
}

static void drop_choice(BubblesState *state) {
    state->chosen = NO_CELL;
    state->chosen_by_hint = false;
}

static void choose(BubblesState *state, Cell cell, BubblesEvent *event) {
    const bool had_choice = state->chosen != NO_CELL;
    drop_choice(state);
    if (find_group(&state->board, cell, event)) {
        state->chosen = cell;
        event->kind = BUBBLES_EVENT_CHOSEN;
    } else if (event->group.size > 0) {
        event->kind = BUBBLES_EVENT_REFUSED;
    } else if (had_choice) {
        event->kind = BUBBLES_EVENT_DROPPED;
    }
}

static void hint(BubblesState *state, Cell cell, BubblesEvent *event) {
    if (find_group(&state->board, cell, event)) {
        state->chosen = cell;
        state->chosen_by_hint = true;
        state->hinted = true;
        event->kind = BUBBLES_EVENT_HINTED;
    }
}

static void pop(BubblesState *state, Cell cell, BubblesEvent *event) {
    if (!find_group(&state->board, cell, event)) {
        choose(state, cell, event);
        return;
    }
    const int32_t columns_taken = state->board.columns_taken;
    drop_choice(state);
    undo_stack_record(&state->undo, group_move(&event->group));
    board_pop(&state->board, &state->stock, &event->group);
    event->kind = BUBBLES_EVENT_POPPED;
    event->refilled = state->board.columns_taken > columns_taken;
}

static void redo(BubblesState *state, BubblesEvent *event) {
    UndoStack *undo = &state->undo;
    if (undo_stack_can_redo(undo)) {
        pop(state, undo->moves[undo->done], event);
    }
}

static void undo_moves(BubblesState *state, bool all, BubblesEvent *event) {
    UndoStack *undo = &state->undo;
    state->stage = RUN_LIVE;
    state->ending_ticks = 0;
    if (!undo_stack_can_undo(undo)) {
        return;
    }
    do {
        undo_stack_undo(undo);
    } while (all && undo_stack_can_undo(undo));
    drop_choice(state);
    board_replay(&state->board, &state->stock, undo->moves, undo->done);
    event->kind = all ? BUBBLES_EVENT_RETRIED : BUBBLES_EVENT_UNDONE;
}

static void tick(BubblesState *state, const BubblesCommand *command, BubblesEvent *event) {
    if (command->brings_par) {
        state->par = command->par;
    }
    if (command->cell != NO_CELL) {
        hint(state, command->cell, event);
    }
    if (state->ending_ticks < BUBBLES_ENDING_TICKS && board_is_stuck(&state->board)) {
        state->ending_ticks++;
    }
    state->stage = state->ending_ticks == BUBBLES_ENDING_TICKS ? RUN_OVER : RUN_LIVE;
}

static void apply(const void *content, void *context, const void *given, void *event,
                  void *scratch) {
    (void)content;
    (void)scratch;
    BubblesState *state = context;
    const BubblesCommand *command = given;
    switch (command->kind) {
    case BUBBLES_TICK:
        tick(state, command, event);
        break;
    case BUBBLES_HALT:
        break;
    case BUBBLES_CHOOSE:
        choose(state, command->cell, event);
        break;
    case BUBBLES_POP:
        pop(state, command->cell, event);
        break;
    case BUBBLES_UNDO:
    case BUBBLES_RETRY:
        undo_moves(state, command->kind == BUBBLES_RETRY, event);
        break;
    case BUBBLES_REDO:
        redo(state, event);
        break;
    }
}

static void sync_command(Packer *packer, void *context) {
    BubblesCommand *command = context;
    command->kind =
        (BubblesCommandKind)packer_int(packer, (int32_t)command->kind, BUBBLES_TICK, BUBBLES_RETRY);
    command->cell = (Cell)packer_int(packer, command->cell, NO_CELL, UINT8_MAX);
    command->brings_par = packer_bool(packer, command->brings_par);
    command->par = packer_int(packer, command->par, 0, BUBBLES_MAX_SCORE);
}

static bool is_tick(const void *context) {
    const BubblesCommand *command = context;
    return command->kind == BUBBLES_TICK;
}

static void begin(const void *content, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    (void)content;
    BubblesState *state = blank;
    state->setup = (GameSetup){mode, options, seed};
    state->stage = RUN_AT_BREAK;
    state->par = BUBBLES_NO_PAR;
    stock_generate(state->setup, &state->stock, &state->solution);
    board_begin(&state->board, &state->stock);
}

static RunStage stage(const void *context) {
    const BubblesState *state = context;
    return state->stage;
}

// An abandoned game has no result, so it does not lower the average.
static bool result(const void *content, const void *context, Record *record) {
    (void)content;
    const BubblesState *state = context;
    record->score = state->board.score;
    record->assisted = state->hinted;
    record->stats[BUBBLES_STAT_LEFT] = state->board.left;
    record->stats[BUBBLES_STAT_MOVES] = state->undo.done;
    return board_is_stuck(&state->board);
}

// Each mode in turn, on a board of the middle size that can be cleared.
static GameSetup daily(Day day) {
    GameSetup setup = {.mode = day % BUBBLES_MODE_COUNT,
                       .options = game_options_default(BUBBLES_OPTIONS)};
    setup.options.values[BUBBLES_OPTION_SIZE] = BUBBLES_CLASSIC;
    return setup;
}

static void report(Archive *archive, const void *content, const void *context) {
    (void)content;
    const BubblesState *state = context;
    bool hinted = state->hinted;
    archive_report(archive, "moves", state->undo.done, 0);
    archive_report(archive, "score", state->board.score, 0);
    archive_report(archive, "bubbles_left", state->board.left, 0);
    archive_bool(archive, "assisted", &hinted);
    if (state->par != BUBBLES_NO_PAR) {
        archive_report(archive, "par", state->par, 0);
    }
}

const Rules BUBBLES_RULES = {
    .id = "bubbles",
    .version = 1,
    .mode_ids = BUBBLES_MODE_IDS,
    .options = BUBBLES_OPTIONS,
    .has_game_ids = true,
    .ranking = RANK_HIGHEST_UNAIDED,
    .state_size = sizeof(BubblesState),
    .command_size = sizeof(BubblesCommand),
    .events_size = sizeof(BubblesEvent),
    .sync_state = bubbles_state_sync,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .daily = daily,
    .report = report,
};
