// The bank shot: where on a side wall to aim, so that the ball comes off it, passes behind the
// shield and strikes the gold target. The place moves as the player walks.

#ifndef BOARDWALK_GAMES_GALLERY_RULES_BANK_H
#define BOARDWALK_GAMES_GALLERY_RULES_BANK_H

#include "course.h"

// The spot to aim at, which lies in the plane where a ball's centre turns and faces the eye.
// False if no gold target stands, or if the shield is in the way of a bank from here.
bool bank_spot(const Tuning *tuning, const Course *course, vec3s eye, Disc *spot);

#endif
