// Everything that a ball can hit, at one moment of a level. `tick` may fall between two ticks.
#ifndef BOARDWALK_GALLERY_RULES_PHYSICS_COLLIDERS_H
#define BOARDWALK_GALLERY_RULES_PHYSICS_COLLIDERS_H

#include "../targets/motion.h"

enum {
    MAX_RODS = MAX_TARGETS + 1,
    MAX_BLOCKS = MAX_TARGETS + 4, // Barrels, the counter, the wheel's board and the waves.
};

typedef struct Colliders {
    Disc targets[MAX_TARGETS];
    bool solid[MAX_TARGETS];
    int32_t target_count;
    Rod rods[MAX_RODS];
    int32_t rod_count;
    Pillar pillars[MAX_PILLARS];
    int32_t pillar_count;
    Block blocks[MAX_BLOCKS];
    int32_t block_count;
    int32_t gold; // The target behind the shield. Without one in the round, -1.
    Disc shield;
    bool shield_solid;
} Colliders;

Colliders colliders_at(Gallery gallery, double tick);
#endif
