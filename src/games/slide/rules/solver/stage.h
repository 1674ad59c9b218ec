// The order in which a person solves a board: each row from the left, its last two tiles together,
// until two rows are left; then those, a column at a time; then the last six cells.
#ifndef BOARDWALK_GAMES_SLIDE_RULES_SOLVER_STAGE_H
#define BOARDWALK_GAMES_SLIDE_RULES_SOLVER_STAGE_H

#include "../board.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    STAGE_MAX_TILES = 5,
};

typedef struct Stage {
    int32_t tiles[STAGE_MAX_TILES]; // Those to bring home.
    int32_t tile_count;
    bool is_settled[BOARD_MAX_CELLS]; // By cell. An earlier stage filled it, so it is left alone.
} Stage;

// The first stage that has a tile away from home. The board is not solved.
Stage stage_first_unfinished(const Board *board);

#endif
