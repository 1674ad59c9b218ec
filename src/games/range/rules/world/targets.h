// The targets' coming and going. Where they appear is chosen to keep the effect of luck small.
#ifndef BOARDWALK_RANGE_RULES_WORLD_TARGETS_H
#define BOARDWALK_RANGE_RULES_WORLD_TARGETS_H

#include "../state.h"

void range_targets_spawn(RangeState *state);

// Replaces a target. The new one keeps the drill's spacing from it and from the rest.
void range_targets_respawn(RangeState *state, int32_t index);

// By one tick. Returns a bit for each that has escaped.
uint32_t range_targets_advance(RangeState *state);

// Whether it is up, with no screen before its middle.
bool range_target_is_visible(const RangeState *state, const RangeTarget *target);

#endif
