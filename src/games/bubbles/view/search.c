// The background search for the par and the hints. Its results enter the run with the next tick.

#include "view.h"

// A resumed game knows its par, but is searched anyway: the hints need the moves behind it.
static bool plan(void *opaque, const Run *run) {
    BubblesView *view = opaque;
    view->is_seeking_hint = view->solver.has_par && view->wants_hint;
    if (view->is_seeking_hint) {
        const MoveList played = bubbles_state_played(run->state);
        hint_solver_ask(&view->solver, &played);
    }
    return view->is_seeking_hint || !view->solver.has_par;
}

static bool step(void *view) {
    return hint_solver_step(&((BubblesView *)view)->solver);
}

static bool is_stale(const void *opaque, const Run *run) {
    const BubblesView *view = opaque;
    const MoveList played = bubbles_state_played(run->state);
    return view->is_seeking_hint && !move_list_equals(&played, &view->solver.played);
}

static void finish(void *opaque, const Run *run) {
    BubblesView *view = opaque;
    const BubblesState *state = run->state;
    if (state->par == BUBBLES_NO_PAR) {
        view->next_tick.brings_par = true;
        view->next_tick.par = view->solver.par.score;
    }
    if (view->is_seeking_hint && view->wants_hint) {
        view->next_tick.cell = hint_solver_move(&view->solver);
        view->wants_hint = false;
    }
}

const BackgroundSearch BUBBLES_SEARCH = {plan, step, is_stale, finish};
