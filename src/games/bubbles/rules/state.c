#include "state.h"

#include <assert.h>
#include <string.h>

static_assert((int32_t)MOVE_LIST_LIMIT < (int32_t)UNDO_LIMIT,
              "Undo replays from the start, so no move may be forgotten");

static const char *const STAGE_NAMES[] = {
    [RUN_LIVE] = "live", [RUN_AT_BREAK] = "dealt", [RUN_OVER] = "over", NULL};

static void rebuild(Archive *archive, BubblesState *state) {
    const UndoStack *undo = &state->undo;
    Board *board = &state->board;
    const bool has_ended = state->stage == RUN_OVER || state->ending_ticks > 0;
    Group group;
    stock_generate(state->setup, &state->stock, &state->solution);
    archive_require(archive, board_replay(board, &state->stock, undo->moves, undo->count),
                    "a move pops no group");
    board_replay(board, &state->stock, undo->moves, undo->done);
    archive_require(archive, state->chosen == NO_CELL || board_group(board, state->chosen, &group),
                    "what is chosen is no group");
    archive_require(archive, !has_ended || board_is_stuck(board), "it ends with groups left");
}

static void sync_setup(Archive *archive, GameSetup *setup) {
    setup->mode = (int32_t)archive_choice(archive, "mode", (uint32_t)setup->mode, BUBBLES_MODE_IDS);
    game_options_sync(archive, BUBBLES_OPTIONS, &setup->options);
    archive_u64(archive, "seed", &setup->seed);
}

void bubbles_state_sync(Archive *archive, const void *content, void *saved) {
    (void)content;
    BubblesState *state = saved;
    int32_t chosen = state->chosen;
    int32_t score = state->board.score;
    sync_setup(archive, &state->setup);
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

MoveList bubbles_state_played(const BubblesState *state) {
    MoveList played = {.length = state->undo.done, .score = state->board.score};
    memcpy(played.moves, state->undo.moves, (size_t)played.length);
    return played;
}
