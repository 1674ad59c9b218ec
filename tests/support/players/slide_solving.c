#include "slide_solving.h"

#include <stddef.h>

Solution solve_optimally(OptimalSolver *solver, const Board *board) {
    const Solution *solution = NULL;
    optimal_solver_begin(solver, board);
    while (solution == NULL) {
        solution = optimal_solver_step(solver);
    }
    return *solution;
}

Solution solve_by_rows(RowSolver *solver, const Board *board) {
    const Solution *solution = NULL;
    row_solver_begin(solver, board);
    while (solution == NULL) {
        solution = row_solver_step(solver);
    }
    return *solution;
}
