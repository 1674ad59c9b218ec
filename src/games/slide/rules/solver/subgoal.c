#include "subgoal.h"

enum {
    LAST_ROWS = 2,
    LAST_COLUMNS = 3,
};

static void add_tile_of(Subgoal *subgoal, int32_t cell) {
    subgoal->tiles[subgoal->tile_count++] = cell + 1;
}

// Chooses the tiles of the subgoal that fills `first`, the first cell that is not settled.
static void choose_tiles(Subgoal *subgoal, const Board *board, int32_t first) {
    const int32_t rows_left = board->side - first / board->side;
    const int32_t columns_left = board->side - first % board->side;
    subgoal->tile_count = 0;
    add_tile_of(subgoal, first);
    if (rows_left > LAST_ROWS) {
        // A corner cannot be filled without moving the tile beside it.
        if (columns_left == 2) {
            add_tile_of(subgoal, first + 1);
        }
    } else if (columns_left > LAST_COLUMNS) {
        add_tile_of(subgoal, first + board->side);
    } else {
        for (int32_t cell = first + 1; cell < board_cell_count(board) - 1; cell++) {
            if (!subgoal->is_settled[cell]) {
                add_tile_of(subgoal, cell);
            }
        }
    }
}

static bool is_finished(const Subgoal *subgoal, const Board *board) {
    for (int32_t i = 0; i < subgoal->tile_count; i++) {
        if (board->tiles[board_home(subgoal->tiles[i])] != subgoal->tiles[i]) {
            return false;
        }
    }
    return true;
}

Subgoal subgoal_first_unfinished(const Board *board) {
    Subgoal subgoal = {0};
    int32_t first = 0;
    while (is_finished(&subgoal, board)) {
        for (int32_t i = 0; i < subgoal.tile_count; i++) {
            subgoal.is_settled[board_home(subgoal.tiles[i])] = true;
        }
        while (subgoal.is_settled[first]) {
            first++;
        }
        choose_tiles(&subgoal, board, first);
    }
    return subgoal;
}
