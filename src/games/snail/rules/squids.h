// The squids' moods and waves, and their way from one square to the next.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_SQUIDS_H
#define BOARDWALK_GAMES_SNAIL_RULES_SQUIDS_H

#include "route.h"
#include "state.h"

enum {
    // A buried squid stays down while the snail is closer than this.
    SAFE_SQUARES = 4,
    SQUID_MAX_BURIED_TICKS = (MAZE_MAX_SQUIDS + 1) * MAX_TIMER_SECONDS * TICKS_PER_SECOND,
};

// The rules' scratch.
typedef struct SquidScratch {
    Chart chart;
    bool charted; // In this tick.
    Router router;
} SquidScratch;

// Buries each at its home, to come out in turn, and starts the waves over.
void squids_reset(SnailWorld world);

void squids_frighten(SnailWorld world);

// One tick. A squid plans afresh in the middle of every square, which at MIN_SPEED is twice a
// second, so there is no route to keep.
void squids_advance(SnailWorld world, SquidScratch *scratch);

#endif
