// Where a bot walks when it has nothing to shoot. It knows the places where targets may be, as one
// who has played the stage before, but not which of them the seed has chosen.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_WALK_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_WALK_H

#include "sight.h"

typedef struct Walk {
    uint32_t searched[MAX_SETS]; // A bit for each of a set's places.
    bool has_waypoint;
    vec3s waypoint;
    int32_t next_plan_tick;
} Walk;

// Once a glance. It heads for the nearest place with a view of a target or of a hiding place.
void walk_plan(Walk *walk, const Sight *sight, Gallery gallery, bool has_shot);

#endif
