// Where targets spawn and how they move. Both keep the effect of luck on a score small.
#ifndef BOARDWALK_RANGE_RULES_TARGETS_H
#define BOARDWALK_RANGE_RULES_TARGETS_H

#include "state.h"

void range_targets_spawn(const Drill *drill, RangeState *state);

// Replaces a killed target. The new one keeps the drill's spacing from it and from the rest.
void range_targets_respawn(const Drill *drill, RangeState *state, int32_t index);

// By one tick.
void range_targets_move(const Drill *drill, RangeState *state);

#endif
