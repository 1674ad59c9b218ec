#include "state.h"

const char *const SLIDE_STAGE_NAMES[] = {"unopened", "showing", "sliding",
                                         "admiring", "solved",  NULL};

void slide_tiles_sync(Archive *archive, const char *name, int32_t side, Board *board) {
    int32_t count = side * side;
    archive_open_list(archive, name, &count, count, count);
    for (int32_t cell = 0; cell < count; cell++) {
        int32_t tile = board->tiles[cell];
        archive_int(archive, NULL, &tile, 0, count - 1);
        board->tiles[cell] = (uint8_t)tile;
    }
    archive_close(archive);
    board->side = side;
    board->gap = board_find(board, BOARD_GAP);
    archive_require(archive, board_is_valid(board) && board_is_solvable(board),
                    "has tiles that cannot be put in order");
}

static void sync_boards(Archive *archive, SlideState *state) {
    int32_t side = state->board.side;
    archive_int(archive, "side", &side, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE);
    slide_tiles_sync(archive, "dealt", side, &state->initial);
    slide_tiles_sync(archive, "tiles", side, &state->board);
    archive_require(archive, !board_is_solved(&state->initial), "was dealt already solved");
    archive_require(archive, board_is_solved(&state->board) == slide_is_solved(state),
                    "has tiles that do not match its stage");
}

void slide_state_sync(Archive *archive, const void *content, void *saved) {
    (void)content;
    SlideState *state = saved;
    state->stage = (SlideStage)archive_choice(archive, "stage", state->stage, SLIDE_STAGE_NAMES);
    archive_int(archive, "picture", &state->picture, 0, SLIDE_PICTURE_COUNT - 1);
    sync_boards(archive, state);
    archive_int(archive, "moves", &state->moves, 0, SLIDE_MAX_COUNT);
    archive_int(archive, "sliding_ticks", &state->sliding_ticks, 0, SLIDE_MAX_COUNT);
    archive_int(archive, "admiring_ticks", &state->ending_ticks, 0, SLIDE_ENDING_TICKS);
    archive_int(archive, "par", &state->par, 0, BOARD_MAX_PAR);
    archive_bool(archive, "assisted", &state->assisted);
    undo_stack_sync(archive, &state->undo);
}
