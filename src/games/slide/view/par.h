// The search for a deal's par, as the four steps of a Thinker.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_PAR_H
#define BOARDWALK_GAMES_SLIDE_VIEW_PAR_H

#include "../rules/solver/solver.h"
#include "../rules/state.h"

// Zeroed is idle.
typedef struct ParSearch {
    Board board;
    // These two belong to the other thread while it runs.
    Solver *solver; // Its tables outlast an interruption, and go once they have given an answer.
    int32_t answer;
    int32_t ready; // An answer for this deal that has yet to enter the state, or 0.
} ParSearch;

bool par_can_be_found(const SlideState *state);

bool par_plan(ParSearch *search, const SlideState *state);
void par_think(ParSearch *search, const atomic_bool *stop);
bool par_is_stale(const ParSearch *search, const SlideState *state);
void par_finish(ParSearch *search, const SlideState *state);

void par_free_tables(ParSearch *search);

#endif
