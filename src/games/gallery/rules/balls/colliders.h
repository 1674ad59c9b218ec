// What moves and can be struck by a ball, at one moment of a level.
#ifndef BOARDWALK_GALLERY_RULES_BALLS_COLLIDERS_H
#define BOARDWALK_GALLERY_RULES_BALLS_COLLIDERS_H

#include "../state.h"

// A target, or its shield.
typedef struct TargetDisc {
    int32_t target;
    Disc disc;
} TargetDisc;

typedef struct Colliders {
    TargetDisc targets[MAX_TARGETS]; // Only the solid ones.
    int32_t target_count;
    TargetDisc shields[MAX_SHIELDS];
    int32_t shield_count;
    Rod rods[MAX_TARGETS + MAX_PROPS];
    int32_t rod_count;
    Pillar pillars[MAX_PROPS];
    int32_t pillar_count;
} Colliders;

// `tick` may fall between two ticks, or lie ahead.
void colliders_at(Gallery gallery, double tick, Colliders *colliders);

// Of a prop that is a pillar.
Pillar pillar_at(const PropDef *prop, double tick);

#endif
