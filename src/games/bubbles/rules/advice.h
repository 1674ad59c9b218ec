// The par and the hints of one game.
//
// A hint is the next move of a whole line. That line is kept, and gives way only to a better one,
// so a player who follows the hints from the deal does at least as well as the par.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_ADVICE_H
#define BOARDWALK_GAMES_BUBBLES_RULES_ADVICE_H

#include "beam.h"

typedef struct Advice {
    Stock stock;
    bool has_par;
    Line par;  // Until it has been found, the dealer's proof.
    Line plan; // That of the latest hint.
} Advice;

void advice_begin(Advice *advice, const Stock *stock, const Line *proof);

// Does nothing a second time. Returns false if it was stopped.
bool advice_find_par(Advice *advice, Beam *beam, const atomic_bool *stop);

// The move to make after `opening`. NO_CELL if there is none, or if it was stopped.
Cell advice_find_move(Advice *advice, Beam *beam, const Line *opening, const atomic_bool *stop);

#endif
