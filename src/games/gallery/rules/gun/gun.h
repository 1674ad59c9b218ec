// Aiming and firing. A ball leaves the muzzle, which is off to one side, and falls as it flies, so
// it is thrown to cross the crosshair at the distance of the target being aimed at.
#ifndef BOARDWALK_GALLERY_RULES_GUN_GUN_H
#define BOARDWALK_GALLERY_RULES_GUN_GUN_H

#include "../state.h"

typedef struct GunTarget {
    int32_t target; // The one under the crosshair, else the nearest to it; -1 if none is near.
    float distance; // To that target's plane, or to the wall.
    float miss;     // The tangent of the angle from its edge. Negative over the target.
} GunTarget;

// A bank shot's spot on the wall counts as its target.
GunTarget gun_find_target(Gallery gallery, vec3s eye, Aim aim, double tick);

// Whether a click in the next command would be taken, or must wait for a later one.
bool gun_is_ready(Gallery gallery);

// The same, for a trigger that is held.
bool gun_may_repeat(Gallery gallery);

// Never, in a stage that does not limit ammunition.
bool gun_is_empty(Gallery gallery);

// Whether it has ammunition, and is not overheated.
bool gun_can_fire(Gallery gallery);

// Fires if the command's click or held trigger calls for it.
void gun_operate(World world, const GunCommand *command);

// Once a tick.
void gun_cool(World world);

#endif
