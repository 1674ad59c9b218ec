// What a level asks for, and stopping its clock.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_GOAL_H
#define BOARDWALK_GALLERY_RULES_LEVELS_GOAL_H

#include "../state.h"

// Whether the level cannot be cleared until this target is down or has gone.
bool goal_requires(Gallery gallery, int32_t target);
int32_t goal_targets_left(Gallery gallery);

// Of a stage that has lives.
int32_t goal_lives_left(Gallery gallery);
bool goal_is_out_of_lives(Gallery gallery);

// Ends play. A level that is cleared pays for what it has left.
void goal_stop_clock(World world, bool cleared);

#endif
