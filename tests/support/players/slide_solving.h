// Runs Picture Slide's solvers to the end.

#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_SLIDE_SOLVING_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_SLIDE_SOLVING_H

#include "games/slide/rules/solver/solver.h"

Solution solve_optimally(OptimalSolver *solver, const Board *board);
Solution solve_by_rows(RowSolver *solver, const Board *board);

#endif
