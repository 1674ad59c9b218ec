// What a line of fire meets.
#ifndef BOARDWALK_GAMES_RANGE_RULES_STRIKE_H
#define BOARDWALK_GAMES_RANGE_RULES_STRIKE_H

#include "world/figure.h"

enum {
    NO_TARGET = -1,
};

typedef struct Strike {
    int32_t target; // Or NO_TARGET.
    Part part;      // All of a ball counts as its head.
} Strike;

// Each passes over the targets that have a bit in `killed`, and those that are not yet up.

int32_t strike_nearest(const RangeState *state, Click sight, uint32_t killed);

// With any aim assist.
Strike strike_find(const RangeState *state, Click sight, uint32_t killed);

#endif
