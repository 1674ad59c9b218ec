// Two ways to solve a board: row by row, as a person would, and in the fewest moves. Every board
// given here is whole and solvable. docs/solver.md explains both methods.
#ifndef BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SOLVER_H
#define BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SOLVER_H

#include "../board.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    SOLVER_MAX_HINT_SIDE = 6,
    SOLVER_MAX_OPTIMAL_SIDE = 4,
    // Row by row, there are fewer stages than cells, and the length of each fits in a byte.
    SOLUTION_MAX_MOVES = BOARD_MAX_CELLS * UINT8_MAX,
};

typedef struct Solution {
    int32_t move_count;
    uint8_t tiles[SOLUTION_MAX_MOVES]; // Each slides one cell into the gap.
} Solution;

// The cell whose tile to slide next, or BOARD_NO_CELL on a solved board. It depends on the board
// alone, and following it always ends at the solution. It allocates nothing, and takes about a
// millisecond at most. The side is at most SOLVER_MAX_HINT_SIDE.
int32_t solver_hint(const Board *board);

// All the moves that hints would give, for a board of any side.
void solver_by_rows(const Board *board, Solution *solution);

// The optimal search's tables. Each is built when first needed, and kept. One thread at a time.
typedef struct Solver Solver;

Solver *solver_new(void);
void solver_free(Solver *solver);

// Finds a shortest solution, for a side of at most SOLVER_MAX_OPTIMAL_SIDE. Returns false, within
// a few milliseconds, if `stop` is set first. `stop` may be NULL.
bool solver_optimal(Solver *solver, const Board *board, const atomic_bool *stop,
                    Solution *solution);

#endif
