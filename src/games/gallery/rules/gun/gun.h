// Aiming and firing. A ball leaves the muzzle, which is off to one side, and falls as it flies, so
// it is thrown to cross the crosshair at the distance of the target being aimed at.
#ifndef BOARDWALK_GALLERY_RULES_GUN_GUN_H
#define BOARDWALK_GALLERY_RULES_GUN_GUN_H

#include "../physics/colliders.h"

typedef struct GunTarget {
    int32_t target; // The one under the crosshair, else the nearest to it; -1 if none is near.
    float distance; // To that target's plane, or to the wall.
    float miss;     // The tangent of the angle from its edge. Negative over the target.
} GunTarget;

// The bank shot's spot on the wall counts as the gold target.
GunTarget gun_find_target(Gallery gallery, vec3s eye, Aim aim, double tick);

// Whether a click in the next command would fire, or must wait for a later one.
bool gun_is_ready(const GalleryState *state);

// Fires if the command's click or held trigger calls for it.
void gun_operate(World world, const GalleryCommand *command);

// The bank shot: where on a side wall to aim, so that the ball comes off it, passes behind the
// shield and strikes the gold target. The place moves as the player walks.
// `spot` lies in the plane where a ball's centre turns and faces the eye.
// False if no gold target stands, or if the shield is in the way of a bank from here.
bool bank_shot_spot(const Tuning *tuning, const Colliders *colliders, vec3s eye, Disc *spot);

#endif
