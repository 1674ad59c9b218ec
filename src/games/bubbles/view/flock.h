// The bubbles as they are shown. Each chases its place in the state, however it came to be there,
// so a move never waits for the one before it.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_FLOCK_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_FLOCK_H

#include "../rules/play.h"
#include "lattice.h"

typedef struct Floater {
    vec2s place;
    float fall_speed;
    float presence;     // From 0, unseen, to 1.
    float wait_seconds; // Before its presence changes.
    float squash;       // Falls from 1 after it has landed,
    float shake;        // and this after it was pressed in vain.
    bool bursting;
} Floater;

typedef struct Flock {
    Floater floaters[STOCK_MAX_BUBBLES]; // By number.
    float since_pop_seconds;
} Flock;

// With everything in its place, or about to swell up there if it `makes_entrance`.
void flock_begin(Flock *flock, const BubblesState *state, bool makes_entrance);

void flock_react(Flock *flock, const BubblesEvent *event);

// Returns whether anything moved.
bool flock_advance(Flock *flock, const BubblesState *state, float seconds);

// A burst spreads through a group: this is when it reaches the bubble at `index`.
float flock_burst_delay(const Group *group, int32_t index);

#endif
