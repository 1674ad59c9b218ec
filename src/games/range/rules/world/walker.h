// The player's own movement, within a small pen.
#ifndef BOARDWALK_RANGE_RULES_WORLD_WALKER_H
#define BOARDWALK_RANGE_RULES_WORLD_WALKER_H

#include "../state.h"

// A shot is true up to this share of the full speed.
#define ACCURATE_SPEED_SHARE 0.3F

// How far the pen reaches from its middle, along x and z.
vec3s walker_reach(const Drill *drill);

// By one tick. Letting go slides to a stop, and pressing the other way stops sooner.
void walker_move(RangeState *state, const RangeCommand *command);

vec3s walker_eye(const Walker *walker, float fraction);

// From 0 at rest to 1 at full speed.
float walker_speed_share(const RangeState *state);

// How far a shot may stray at present, in degrees.
float walker_spread(const RangeState *state);

// Whether the player has yet to go the drill's stride since the last kill.
bool walker_owes_stride(const RangeState *state);

#endif
