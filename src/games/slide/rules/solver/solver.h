// Two ways to solve a board: row by row, as a person would, and in the fewest moves. Every board
// given here is valid and solvable. docs/solver.md explains both methods.
//
// Each solver works in steps of about a millisecond. The last returns the solution, which lasts
// until the solver begins again, and the others return NULL.
#ifndef BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SOLVER_H
#define BOARDWALK_GAMES_SLIDE_RULES_SOLVER_SOLVER_H

#include "../board.h"

enum {
    SOLVER_MAX_HINT_SIDE = 6,
    SOLVER_MAX_OPTIMAL_SIDE = 4,
    // Row by row, there are fewer subgoals than cells, and the length of each fits in a byte.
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

// Finds all the moves that hints would give, for a board of any side. Released with free().
typedef struct RowSolver RowSolver;

RowSolver *row_solver_new(void);
void row_solver_begin(RowSolver *solver, const Board *board);
const Solution *row_solver_step(RowSolver *solver);

// Finds a shortest solution, for a side of at most SOLVER_MAX_OPTIMAL_SIDE. Its first steps build
// the tables for that side, which are kept for later boards.
typedef struct OptimalSolver OptimalSolver;

OptimalSolver *optimal_solver_new(void);
void optimal_solver_free(OptimalSolver *solver); // Accepts NULL.
void optimal_solver_begin(OptimalSolver *solver, const Board *board);
const Solution *optimal_solver_step(OptimalSolver *solver);

#endif
