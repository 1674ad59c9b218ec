// The squids' modes, their scatter and chase waves, and their movement.

#ifndef BOARDWALK_SNAIL_RULES_SQUIDS_SQUIDS_H
#define BOARDWALK_SNAIL_RULES_SQUIDS_SQUIDS_H

#include "../state.h"
#include "route.h"

enum {
    // A buried squid stays down while the snail is closer than this.
    SAFE_SQUARES = 4,
};

// The rules' scratch.
typedef struct SquidScratch {
    NavGraph graph;
    bool graph_is_built; // In this tick.
    Router router;
} SquidScratch;

// Buries each at its home, to come out in turn, and starts the waves over.
void squids_reset(SnailWorld world);

void squids_frighten(SnailWorld world);

// One tick. A squid plans afresh in the middle of every square, which at MIN_SPEED is twice a
// second, so there is no route to keep.
void squids_advance(SnailWorld world, SquidScratch *scratch);

#endif
