// Lines of sight and of fire, as a player judges them.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_LINE_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_LINE_H

#include "../../rules/state.h"

typedef struct Shot {
    int32_t target;
    vec3s mark; // Where the crosshair goes.
    double arrival_tick;
} Shot;

// Whether the straight line stays `clearance` away from all scenery.
bool line_is_open(Gallery gallery, vec3s from, vec3s to, float clearance);

// How far a ball flies before it counts as a miss.
float line_range(const GunDef *gun);

// Whether the ball would get to its target, and pass every decoy by `caution` or more.
bool line_is_clear(Gallery gallery, Shot shot, float caution);

#endif
