// Play after the clock has run out, for a player who has asked for no time limit. It wins no time
// bonus, and it ends by itself once it has nothing more to give.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_OVERTIME_H
#define BOARDWALK_GALLERY_RULES_LEVELS_OVERTIME_H

#include "../state.h"

// Whether play would go on if the clock ran out now.
bool overtime_would_follow(Gallery gallery);

// Once a tick, while the clock is at zero. Returns whether play goes on.
bool overtime_advance(World world);

#endif
