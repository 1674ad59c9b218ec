#include "par.h"

#include <string.h>

bool par_can_be_found(const SlideState *state) {
    return state->dealt.side <= SOLVER_MAX_OPTIMAL_SIDE;
}

bool par_plan(ParSearch *search, const SlideState *state) {
    if (!par_can_be_found(state) || state->par != 0 || search->ready != 0) {
        return false;
    }
    search->board = state->dealt;
    search->answer = 0;
    return true;
}

void par_think(ParSearch *search, const atomic_bool *stop) {
    if (search->solver == NULL) {
        search->solver = solver_new();
    }
    Solution solution;
    if (solver_optimal(search->solver, &search->board, stop, &solution)) {
        search->answer = solution.move_count;
        par_free_tables(search);
    }
}

bool par_is_stale(const ParSearch *search, const SlideState *state) {
    return memcmp(search->board.tiles, state->dealt.tiles, sizeof state->dealt.tiles) != 0;
}

void par_finish(ParSearch *search, const SlideState *state) {
    search->ready = par_is_stale(search, state) ? 0 : search->answer;
}

void par_free_tables(ParSearch *search) {
    if (search->solver != NULL) {
        solver_free(search->solver);
        search->solver = NULL;
    }
}
