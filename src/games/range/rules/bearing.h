// Where the targets are, and where an aim lies in relation to them.
#ifndef BOARDWALK_GAMES_RANGE_RULES_BEARING_H
#define BOARDWALK_GAMES_RANGE_RULES_BEARING_H

#include "state.h"

// `fraction` runs from 0 at the previous tick to 1 at the latest.
Bearing bearing_of_target(const RangeTarget *target, float fraction);
Bearing bearing_of_aim(Aim aim);

// A unit vector.
vec3s bearing_direction(Bearing bearing);

// The step from one to the other, in degrees of arc. It is exact for neighbours.
Bearing bearing_step(Bearing from, Bearing to);
float bearing_length(Bearing step);

// The step from a target's centre to the aim, in the picture of that click.
Bearing bearing_of_miss(const RangeTarget *target, Click sight);

// Whether a line of fire meets a ball that is seen at `centre`, `radius` degrees large.
bool bearing_is_hit(Bearing centre, float radius, Aim aim);

#endif
