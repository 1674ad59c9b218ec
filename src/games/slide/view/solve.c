// The solver, as `boardwalk solve` sees it.

#include "boardwalk/games/board_solver.h"

#include "../rules/solver/notation.h"
#include "../rules/solver/solver.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>

typedef struct Workspace {
    OptimalSolver *optimal;
    RowSolver *rows;
} Workspace;

static bool is_board(const char *text, Error *error) {
    Board board;
    return notation_read(text, &board, error);
}

static void *open_workspace(void) {
    Workspace *workspace = memory_new(sizeof(Workspace));
    *workspace = (Workspace){optimal_solver_new(), row_solver_new()};
    return workspace;
}

static bool solve(void *opaque, const char *text, Answer *answer, Error *error) {
    Workspace *workspace = opaque;
    Board board;
    if (!notation_read(text, &board, error)) {
        return false;
    }
    if (!board_is_solvable(&board)) {
        return error_set(error, "the board is unsolvable: no moves lead to 1, 2, 3... with the gap "
                                "last. Exchanging any two tiles would make it solvable");
    }
    const bool is_optimal = board.side <= SOLVER_MAX_OPTIMAL_SIDE;
    if (is_optimal) {
        optimal_solver_begin(workspace->optimal, &board);
    } else {
        row_solver_begin(workspace->rows, &board);
    }
    const Solution *solution = NULL;
    while (solution == NULL) {
        solution =
            is_optimal ? optimal_solver_step(workspace->optimal) : row_solver_step(workspace->rows);
    }
    *answer = (Answer){solution->tiles, solution->move_count, is_optimal};
    return true;
}

static void close_workspace(void *opaque) {
    Workspace *workspace = opaque;
    optimal_solver_free(workspace->optimal);
    free(workspace->rows);
    free(workspace);
}

const BoardSolver SLIDE_SOLVER = {
    .is_blank = notation_is_blank,
    .is_board = is_board,
    .open = open_workspace,
    .solve = solve,
    .close = close_workspace,
};
