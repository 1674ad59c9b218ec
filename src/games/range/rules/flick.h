// Judges each flick by the path that the aim really took. A flick runs from one click to the next,
// or, where fire is held, from one kill to the next.
//
// Which target it was meant for is known only at its end, so it is followed for all of them.
#ifndef BOARDWALK_GAMES_RANGE_RULES_FLICK_H
#define BOARDWALK_GAMES_RANGE_RULES_FLICK_H

#include "state.h"

void flick_begin(RangeState *state, Aim aim);

// Starts to follow the present flick for a target that has just appeared.
void flick_begin_for(RangeTarget *target, Aim aim);

// Once a tick, with the state's own aim.
void flick_follow(RangeState *state);

// Adds the flick to the stats, unless it was so short that it was only a correction.
void flick_end(RangeState *state, int32_t target, Click click);

#endif
