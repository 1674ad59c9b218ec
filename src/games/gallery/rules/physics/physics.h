// Balls in flight.
#ifndef BOARDWALK_GALLERY_RULES_PHYSICS_PHYSICS_H
#define BOARDWALK_GALLERY_RULES_PHYSICS_PHYSICS_H

#include "../state.h"

// With three steps a tick, the fastest ball moves less than its own radius in each.
enum {
    SUBSTEPS = 3,
};

#define SUBSTEP_SECONDS (TICK_SECONDS / (float)SUBSTEPS)

// Moves every ball from the state's tick to the next, and tells the scoring what they strike.
void physics_advance(World world);

// Where a ball starts.
vec3s physics_muzzle(vec3s eye, AimAxes axes);

// The velocity that takes a ball from `from` exactly through `to`, at about the launch speed.
vec3s physics_launch_velocity(const Tuning *tuning, vec3s from, vec3s to);

#endif
