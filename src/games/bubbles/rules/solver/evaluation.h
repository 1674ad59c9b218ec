// The search's estimate of how good a board is.
//
// Points grow with the square of a group, so the best games save one colour, the favourite, until
// it has come together. The other colours are in its way, above all where they are isolated.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_SOLVER_EVALUATION_H
#define BOARDWALK_GAMES_BUBBLES_RULES_SOLVER_EVALUATION_H

#include "../board.h"

// The last three are in points.
typedef struct Weights {
    int32_t rank;              // The favourite is the commonest colour at 0, and the next at 1.
    int32_t potential_percent; // How much of the favourite's worth as one group counts.
    int32_t pair;              // For two bubbles of a colour that touch.
    int32_t isolated;          // Against one that touches none, and half as much with one diagonal.
    int32_t last; // Against the only one of its colour, which rules out a cleared board.
} Weights;

typedef struct Evaluation {
    int32_t value;
    uint32_t fingerprint; // The same for boards that are coloured alike.
} Evaluation;

int32_t evaluation_favourite(const Board *board, const Weights *weights);
Evaluation evaluation_of(const Board *board, const Weights *weights, int32_t favourite);

#endif
