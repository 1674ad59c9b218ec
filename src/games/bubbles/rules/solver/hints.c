#include "hints.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>

enum {
    REVIEW_BUDGET = BEAM_MAX_BUDGET / 32,
};

typedef struct Pass {
    Weights weights;
    int32_t kept_percent; // Of the best moves so far. The pass searches on from there.
    int32_t budget;
} Pass;

// Several narrow searches with differing weights score more than one wide one. The later ones
// improve the last moves, where a board is cleared or not.
static const Pass PASSES[] = {
    {{0, 100, 8, 18, 0}, 0, BEAM_MAX_BUDGET},      {{1, 100, 10, 18, 20}, 0, BEAM_MAX_BUDGET},
    {{2, 100, 8, 20, 20}, 0, BEAM_MAX_BUDGET / 2}, {{0, 90, 2, 24, 0}, 0, BEAM_MAX_BUDGET},
    {{0, 80, 12, 36, 60}, 0, BEAM_MAX_BUDGET},     {{0, 90, 6, 24, 20}, 15, BEAM_MAX_BUDGET},
    {{0, 90, 10, 24, 40}, 30, BEAM_MAX_BUDGET},    {{0, 80, 6, 24, 60}, 50, BEAM_MAX_BUDGET / 2},
    {{0, 80, 6, 24, 60}, 70, BEAM_MAX_BUDGET / 4},
};

static void begin_beam(HintSolver *solver, const MoveList *opening, const Weights *weights,
                       int32_t budget) {
    solver->is_searching = true;
    beam_begin(solver->beam,
               &(BeamRequest){&solver->stock, *opening, weights, budget, &solver->best});
}

static void begin_next_pass(HintSolver *solver) {
    const Pass *pass = &PASSES[solver->next_pass++];
    const int32_t made = solver->played.length;
    MoveList opening = solver->played;
    if (solver->best.length > made) {
        opening = solver->best;
        opening.length = made + (opening.length - made) * pass->kept_percent / 100;
    }
    begin_beam(solver, &opening, &pass->weights, pass->budget);
}

void hint_solver_begin(HintSolver *solver, const Stock *stock, const MoveList *solution) {
    Beam *beam = solver->beam != NULL ? solver->beam : beam_create();
    *solver = (HintSolver){.stock = *stock, .best = *solution, .beam = beam};
    begin_next_pass(solver);
}

void hint_solver_free(HintSolver *solver) {
    free(solver->beam);
}

static void start_from(HintSolver *solver, const MoveList *known) {
    if (move_list_begins_with(known, &solver->played) &&
        move_list_beats(known, &solver->best, &solver->stock)) {
        solver->best = *known;
    }
}

void hint_solver_ask(HintSolver *solver, const MoveList *played) {
    if (solver->is_searching && move_list_equals(played, &solver->played)) {
        return;
    }
    solver->played = *played;
    solver->best = (MoveList){0};
    start_from(solver, &solver->plan);
    start_from(solver, &solver->par);
    if (solver->best.length > 0) {
        // A way to finish is known, so one quick search for a better one is enough.
        const Pass *pass = &PASSES[(size_t)played->length % COUNT_OF(PASSES)];
        solver->next_pass = COUNT_OF(PASSES);
        begin_beam(solver, played, &pass->weights, REVIEW_BUDGET);
    } else {
        solver->next_pass = 0;
        begin_next_pass(solver);
    }
}

bool hint_solver_step(HintSolver *solver) {
    if (!beam_step(solver->beam)) {
        return false;
    }
    if (solver->next_pass < COUNT_OF(PASSES)) {
        begin_next_pass(solver);
        return false;
    }
    if (!solver->has_par) {
        solver->par = solver->best;
        solver->has_par = true;
    } else if (hint_solver_move(solver) != NO_CELL) {
        solver->plan = solver->best;
    }
    solver->is_searching = false;
    return true;
}

Cell hint_solver_move(const HintSolver *solver) {
    const int32_t made = solver->played.length;
    return solver->best.length > made ? solver->best.moves[made] : NO_CELL;
}
