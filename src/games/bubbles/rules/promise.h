// How good a board looks to the search, without playing it out.
//
// Points grow with the square of a group, so the best games save one colour, the favourite, until
// it has come together. The other colours are in its way, and most of all where they stand alone.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_PROMISE_H
#define BOARDWALK_GAMES_BUBBLES_RULES_PROMISE_H

#include "board.h"

// What a search cares for. The weights are in points.
typedef struct Taste {
    int32_t rank;         // The favourite is the commonest colour at 0, and the next at 1.
    int32_t hope_percent; // How much of the favourite's worth as one group is counted on.
    int32_t bond;         // For two bubbles of a colour that touch.
    int32_t loner;        // Against one that touches none, and half as much if it has one aslant.
    int32_t last;         // Against the only one of its colour, which rules out a cleared board.
} Taste;

typedef struct Promise {
    int32_t value;
    uint32_t fingerprint; // The same for boards that are coloured alike.
} Promise;

int32_t promise_favourite(const Board *board, const Taste *taste);
Promise promise_of(const Board *board, const Taste *taste, int32_t favourite);

#endif
