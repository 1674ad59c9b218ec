// The targets that are rigid bodies, and the fixed bodies that they rest on.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_BODIES_H
#define BOARDWALK_GALLERY_RULES_TARGETS_BODIES_H

#include "../state.h"

// Adds the room and the props, if the stage has any rigid target.
void bodies_set_up(World world);

// At the target's origin, with its velocity.
void bodies_add(World world, int32_t target);

// Its origin becomes the place where it was. Nothing happens to a target without a body.
void bodies_remove(World world, int32_t target);

// Once a tick.
void bodies_advance(World world, RigidScratch *scratch);

// Throws every body within `reach` of `centre` away from it.
void bodies_blast(World world, vec3s centre, float reach);

// To within the limit of a state.
vec3s clamped_to_state(vec3s point);

// The shooter has struck this point, and scores whatever falls next: the bodies above and around
// it, and those at rest. Any that another has set moving elsewhere stay that one's.
void bodies_credit(World world, vec3s centre);

#endif
