#include "stage.h"

enum {
    LAST_ROWS = 2,
    LAST_COLUMNS = 3,
};

static void add_tile_of(Stage *stage, int32_t cell) {
    stage->tiles[stage->tile_count++] = cell + 1;
}

// Chooses the tiles of the stage that fills `first`, the first cell that is not settled.
static void choose_tiles(Stage *stage, const Board *board, int32_t first) {
    const int32_t rows_left = board->side - first / board->side;
    const int32_t columns_left = board->side - first % board->side;
    stage->tile_count = 0;
    add_tile_of(stage, first);
    if (rows_left > LAST_ROWS) {
        // A corner cannot be filled without moving the tile beside it.
        if (columns_left == 2) {
            add_tile_of(stage, first + 1);
        }
    } else if (columns_left > LAST_COLUMNS) {
        add_tile_of(stage, first + board->side);
    } else {
        for (int32_t cell = first + 1; cell < board_cell_count(board) - 1; cell++) {
            if (!stage->is_settled[cell]) {
                add_tile_of(stage, cell);
            }
        }
    }
}

static bool is_finished(const Stage *stage, const Board *board) {
    for (int32_t i = 0; i < stage->tile_count; i++) {
        if (board->tiles[board_home(stage->tiles[i])] != stage->tiles[i]) {
            return false;
        }
    }
    return true;
}

Stage stage_first_unfinished(const Board *board) {
    Stage stage = {0};
    int32_t first = 0;
    while (is_finished(&stage, board)) {
        for (int32_t i = 0; i < stage.tile_count; i++) {
            stage.is_settled[board_home(stage.tiles[i])] = true;
        }
        while (stage.is_settled[first]) {
            first++;
        }
        choose_tiles(&stage, board, first);
    }
    return stage;
}
