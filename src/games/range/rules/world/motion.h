// How targets move. Their mix of legs is the same in every run, to keep the effect of luck small.
#ifndef BOARDWALK_RANGE_RULES_WORLD_MOTION_H
#define BOARDWALK_RANGE_RULES_WORLD_MOTION_H

#include "../state.h"

// One of BAG_SIZE evenly spread times, none of which comes again until all have come.
float motion_draw_seconds(Random *random, int32_t *drawn, float shortest, float longest);

// Sets a new target going from that place.
void motion_start(RangeState *state, RangeTarget *target, YawPitch place);

// By one tick. Returns whether the target has escaped.
bool motion_advance(RangeState *state, RangeTarget *target);

// From 1 when it appears to 0 when it leaves. Always 1 where targets stay.
float motion_life_left(const RangeState *state, const RangeTarget *target);

#endif
