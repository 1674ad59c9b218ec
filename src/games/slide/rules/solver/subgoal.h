// The order in which a person solves a board: each row from the left, its last two tiles together,
// until two rows are left; then those, a column at a time; then the last six cells.
#ifndef BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SUBGOAL_H
#define BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SUBGOAL_H

#include "../board.h"

enum {
    SUBGOAL_MAX_TILES = 5,
};

typedef struct Subgoal {
    int32_t tiles[SUBGOAL_MAX_TILES]; // Those to bring home.
    int32_t tile_count;
    bool is_settled[BOARD_MAX_CELLS]; // By cell. An earlier subgoal filled it, so it is left alone.
} Subgoal;

// The first subgoal that has a tile away from home. The board is not solved.
Subgoal subgoal_first_unfinished(const Board *board);

#endif
