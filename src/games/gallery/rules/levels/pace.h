// How fast and how large targets are: by the difficulty, or in Endless by the round.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_PACE_H
#define BOARDWALK_GALLERY_RULES_LEVELS_PACE_H

#include "../state.h"

float pace_speed(Gallery gallery);
float pace_size(Gallery gallery);

// The ticks that a target wins, of the `seconds` that its set gives.
int32_t pace_ticks_won(Gallery gallery, float seconds);

// The ammunition that the level begins with. Zero is no limit.
int32_t pace_ammo(Gallery gallery);

// The points for a medal that takes so many from one player.
int32_t pace_goal(Gallery gallery, int32_t points);

#endif
