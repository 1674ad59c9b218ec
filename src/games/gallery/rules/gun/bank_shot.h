// The bank shot: where on a side wall to aim, so that the ball comes off it, passes behind a
// target's shield and strikes the target. The place moves as the player walks.
#ifndef BOARDWALK_GALLERY_RULES_GUN_BANK_SHOT_H
#define BOARDWALK_GALLERY_RULES_GUN_BANK_SHOT_H

#include "../state.h"

// `spot` lies in the plane where a ball's centre turns, and faces the eye. False if the shield is
// in the way of a bank from here.
bool bank_shot_spot(Gallery gallery, int32_t target, double tick, vec3s eye, Disc *spot);

#endif
