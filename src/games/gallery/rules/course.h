// Where everything in the room is, at any moment of a level. It follows from the time alone, so
// none of it is saved. `tick` may fall between two ticks.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_COURSE_H
#define BOARDWALK_GAMES_GALLERY_RULES_COURSE_H

#include "solids.h"
#include "state.h"

enum {
    MAX_RODS = MAX_TARGETS + 1,
    MAX_BLOCKS = MAX_TARGETS + 4, // Barrels, the counter, the wheel's board and the waves.
};

typedef struct Course {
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
} Course;

Course course_at(Gallery gallery, double tick);
Disc course_target(Gallery gallery, int32_t index, double tick);

// How far a duck or a pop-up is out of hiding, from 0 to 1. Any other target is always out.
float course_rise(Gallery gallery, int32_t index, double tick);

Disc course_disc(const TargetPlan *plan, vec3s centre);

// The post or spoke that holds a target which is not on cords. It stays when the target is gone.
Rod course_support(const TargetPlan *plan, Disc disc);

Rod course_wheel_stand(void);

#endif
