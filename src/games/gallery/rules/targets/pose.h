// Where each target is at any moment of a level, and what it shows. `tick` may fall between two
// ticks, or lie ahead.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_POSE_H
#define BOARDWALK_GALLERY_RULES_TARGETS_POSE_H

#include "../state.h"

// An upright disc, or for any other shape a disc of about its size that faces the player.
Disc target_disc(Gallery gallery, int32_t index, double tick);
vec3s target_centre(Gallery gallery, int32_t index, double tick);

// Where it would be without its motion: the hub of an orbit, a swing or a wheel.
vec3s target_anchor(Gallery gallery, int32_t index, double tick);

// What its own motion has added to its origin.
vec3s target_offset(Gallery gallery, int32_t index, double tick);

// How far a swimmer or a pop-up is out of hiding, from 0 to 1. Any other target is always out.
float target_rise(Gallery gallery, int32_t index, double tick);

bool target_is_shut(Gallery gallery, int32_t index, double tick);

// Whether a hit now would be a penalty.
bool target_is_decoy(Gallery gallery, int32_t index, double tick);

// Whether a ball would strike it.
bool target_is_solid(Gallery gallery, int32_t index, double tick);

bool target_is_left_behind(Gallery gallery, int32_t index, double tick);

// Whether its time or its path has run out, or the ride has left it behind.
bool target_has_left(Gallery gallery, int32_t index, double tick);

// Whether it is yet to be knocked down, now or when it appears.
bool target_remains(Gallery gallery, int32_t index);

// A key of assets/gallery/looks.json.
const char *target_look(Gallery gallery, int32_t index);

// The glass in front of a target whose set has a shield.
Disc target_shield(Gallery gallery, int32_t index);

// A post or a spoke stays when its target is down, until their set is hidden.
bool target_keeps_support(Gallery gallery, int32_t index);
// The post or the spoke of a target that is at `disc`.
Rod target_support(Gallery gallery, int32_t index, Disc disc, double tick);

#endif
