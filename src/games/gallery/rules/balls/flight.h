// How a ball flies through the air.
#ifndef BOARDWALK_GALLERY_RULES_BALLS_FLIGHT_H
#define BOARDWALK_GALLERY_RULES_BALLS_FLIGHT_H

#include "../state.h"

// Into how many steps a tick is cut, so that the gun's fastest ball moves less than its own radius
// in each.
int32_t flight_substeps(const GunDef *gun);
float flight_substep_seconds(const GunDef *gun);

// For one substep.
void flight_advance(Ball *ball, const GunDef *gun);

// Where a ball starts.
vec3s flight_muzzle(vec3s eye, AimAxes axes);

// The velocity that takes a ball from `from` exactly through `to`, at about the launch speed.
vec3s flight_launch_velocity(const GunDef *gun, vec3s from, vec3s to);

#endif
