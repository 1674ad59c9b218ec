// The background search for the par. Its result enters the run with the next tick.

#include "view.h"

#include <string.h>

static bool is_stale(const void *opaque, const Run *run) {
    const SlideView *view = opaque;
    const SlideState *state = run->state;
    return memcmp(view->par.board.tiles, state->initial.tiles, sizeof state->initial.tiles) != 0;
}

static bool plan(void *view, const Run *run) {
    ParSearch *par = &((SlideView *)view)->par;
    const SlideState *state = run->state;
    if (state->initial.side > SOLVER_MAX_OPTIMAL_SIDE || state->par != 0 || par->ready != 0) {
        return false;
    }
    if (par->solver == NULL) {
        par->solver = optimal_solver_new();
    }
    if (is_stale(view, run)) {
        par->board = state->initial;
        optimal_solver_begin(par->solver, &par->board);
    }
    return true;
}

static bool step(void *view) {
    ParSearch *par = &((SlideView *)view)->par;
    par->solution = optimal_solver_step(par->solver);
    return par->solution != NULL;
}

static void finish(void *view, const Run *run) {
    (void)run;
    ParSearch *par = &((SlideView *)view)->par;
    const int32_t move_count = par->solution->move_count;
    optimal_solver_free(par->solver);
    *par = (ParSearch){.ready = move_count};
}

const BackgroundSearch SLIDE_SEARCH = {plan, step, is_stale, finish};
