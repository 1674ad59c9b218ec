// A beam search for a good way to finish a board.
//
// Boards that have as many bubbles left form a layer, and the best of each layer are expanded.
// Effort is counted in boards rather than in time, so every machine finds the same moves.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_SOLVER_BEAM_H
#define BOARDWALK_GAMES_BUBBLES_RULES_SOLVER_BEAM_H

#include "evaluation.h"

enum {
    BEAM_MAX_BUDGET = 1 << 15,
};

// A search and its memory, to be released with free().
typedef struct Beam Beam;

Beam *beam_create(void);

// What it points to must outlast the search.
typedef struct BeamRequest {
    const Stock *stock;
    MoveList opening; // The moves that are already made.
    const Weights *weights;
    int32_t budget; // Roughly how many boards to evaluate, up to BEAM_MAX_BUDGET.
    MoveList *best; // Replaced by any better list that is found.
} BeamRequest;

void beam_begin(Beam *beam, const BeamRequest *request);

// Expands one layer. Returns whether the search is done.
bool beam_step(Beam *beam);

#endif
