// Aiming and firing. A ball leaves the muzzle, which is off to one side, and falls as it flies, so
// it is thrown to cross the crosshair at the distance of the target being aimed at.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_GUN_H
#define BOARDWALK_GAMES_GALLERY_RULES_GUN_H

#include "state.h"

// Where a ball starts.
vec3s gun_muzzle(vec3s eye, AimAxes axes);

typedef struct Sighting {
    int32_t target; // The one under the crosshair, else the nearest to it; -1 if none is near.
    float distance; // To that target's plane, or to the wall.
    float miss;     // The tangent of the angle from its edge. Negative over the target.
} Sighting;

// The bank spot counts as the gold target that it leads to.
Sighting gun_sight(Gallery gallery, vec3s eye, Aim aim, double tick);

// Whether a click in the next command would fire, or must wait for a later one.
bool gun_is_ready(const GalleryState *state);

// Fires if the command's click or held trigger calls for it.
void gun_operate(World world, const GalleryCommand *command);

#endif
