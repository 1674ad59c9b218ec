// The bank shot: where on a side wall to aim, so that the ball comes off it, passes behind the
// shield and strikes the gold target. The place moves as the player walks.

#ifndef BOARDWALK_GALLERY_RULES_GUN_BANK_SHOT_H
#define BOARDWALK_GALLERY_RULES_GUN_BANK_SHOT_H

#include "../physics/colliders.h"

// The spot to aim at, which lies in the plane where a ball's centre turns and faces the eye.
// False if no gold target stands, or if the shield is in the way of a bank from here.
bool bank_shot_spot(const Tuning *tuning, const Colliders *colliders, vec3s eye, Disc *spot);

#endif
