// Balls in play, and all that they strike.
#ifndef BOARDWALK_GALLERY_RULES_BALLS_BALLS_H
#define BOARDWALK_GALLERY_RULES_BALLS_BALLS_H

#include "../state.h"

// Moves every ball from the state's tick to the next.
void balls_advance(World world);

// After the tick has been counted: judges and removes the balls whose time is up.
void balls_expire(World world);

// Whether any may yet count as a hit or a miss.
bool balls_are_undecided(Gallery gallery);

#endif
