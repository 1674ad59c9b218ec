#include "state.h"

#include <assert.h>
#include <string.h>

static_assert((int32_t)LINE_MAX_MOVES < (int32_t)UNDO_LIMIT,
              "Undo replays from the deal, so no move may be forgotten");

static const char *const STAGE_NAMES[] = {
    [RUN_LIVE] = "live", [RUN_AT_BREAK] = "dealt", [RUN_OVER] = "over", NULL};

void bubbles_state_begin(BubblesState *state, GameSetup deal) {
    state->deal = deal;
    state->stage = RUN_AT_BREAK;
    state->par = BUBBLES_NO_PAR;
    dealer_deal(deal, &state->stock, &state->proof);
    board_begin(&state->board, &state->stock);
}

static void rebuild(Archive *archive, BubblesState *state) {
    const UndoStack *undo = &state->undo;
    Board *board = &state->board;
    const bool has_ended = state->stage == RUN_OVER || state->ending_ticks > 0;
    Group group;
    dealer_deal(state->deal, &state->stock, &state->proof);
    archive_require(archive, board_replay(board, &state->stock, undo->moves, undo->count),
                    "a move pops no group");
    board_replay(board, &state->stock, undo->moves, undo->done);
    archive_require(archive, state->chosen == NO_CELL || board_group(board, state->chosen, &group),
                    "what is chosen is no group");
    archive_require(archive, !has_ended || board_is_stuck(board), "it ends with groups left");
}

static void sync_deal(Archive *archive, GameSetup *deal) {
    deal->mode = (int32_t)archive_choice(archive, "mode", (uint32_t)deal->mode, BUBBLES_MODE_IDS);
    game_options_sync(archive, BUBBLES_OPTIONS, &deal->options);
    archive_u64(archive, "seed", &deal->seed);
}

void bubbles_state_sync(Archive *archive, BubblesState *state) {
    int32_t chosen = state->chosen;
    int32_t score = state->board.score;
    sync_deal(archive, &state->deal);
    undo_stack_sync(archive, &state->undo);
    state->stage = (RunStage)archive_choice(archive, "stage", state->stage, STAGE_NAMES);
    archive_int(archive, "ending_ticks", &state->ending_ticks, 0, BUBBLES_ENDING_TICKS);
    archive_int(archive, "chosen", &chosen, NO_CELL, UINT8_MAX);
    archive_bool(archive, "chosen_by_hint", &state->chosen_by_hint);
    archive_bool(archive, "hinted", &state->hinted);
    archive_int(archive, "par", &state->par, BUBBLES_NO_PAR, BUBBLES_MAX_SCORE);
    archive_int(archive, "score", &score, 0, BUBBLES_MAX_SCORE);
    if (archive->mode == ARCHIVE_READ) {
        state->chosen = (Cell)chosen;
        rebuild(archive, state);
        archive_require(archive, score == state->board.score, "the moves give another score");
    }
}

Line bubbles_state_opening(const BubblesState *state) {
    Line opening = {.length = state->undo.done, .score = state->board.score};
    memcpy(opening.moves, state->undo.moves, (size_t)opening.length);
    return opening;
}
