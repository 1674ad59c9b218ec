#include "growth.h"

#include "spawn.h"

#include "boardwalk/base/integer.h"

// A giant is easy enough to hit, and would cover its own parts.
#define LARGEST_RADIUS 1.0F

// Of the distance between two neighbours. Their rims may overlap a little.
#define SHARE_OF_GAP 0.55F

// At a corner, two targets are nearer to each other than they are along their path.
#define LOOP_SHARE 0.75F

// Between targets that follow each other round a circle.
static float gap_on_circle(const TargetSet *set) {
    const Motion *motion = &set->motion;
    if (set->count < 2 || (motion->kind != MOTION_ORBIT && motion->kind != MOTION_WHEEL)) {
        return INFINITY;
    }
    const double turns = motion->spacing != 0.0F ? motion->spacing : 1.0 / set->count;
    return 2.0F * motion->reach * fabsf(angle_sin(angle_from_turns(turns / 2.0)));
}

// The same round a loop.
static float gap_on_loop(const TargetSet *set) {
    const Motion *motion = &set->motion;
    if (set->count < 2 || motion->kind != MOTION_LOOP || motion->spacing == 0.0F) {
        return INFINITY;
    }
    float length = 0.0F;
    for (int32_t i = 0; i < motion->path_length; i++) {
        length += glms_vec3_distance(motion->path[i], motion->path[(i + 1) % motion->path_length]);
    }
    return LOOP_SHARE * length * fabsf(motion->spacing);
}

static bool stands_from_the_start(const TargetSet *set) {
    return set->motion.kind == MOTION_STILL && set->carrier.sets == 0 && !set->timing.waits &&
           set->timing.start == 0.0F && set_scores(set);
}

// Whether the places of the two sets say how far apart their targets are.
static bool keep_their_distance(const TargetSet *set, const TargetSet *other) {
    return set == other ? set->motion.kind == MOTION_STILL || set->timing.every == 0.0F
                        : stands_from_the_start(set) && stands_from_the_start(other);
}

static int32_t count_places(const TargetSet *set) {
    return set->formation.shuffles ? set->formation.place_count : int_min(set->count, MAX_TARGETS);
}

// Those that share a place are parted by their timing or their motion.
static float gap_between(const TargetSet *set, const TargetSet *other) {
    float least = INFINITY;
    for (int32_t i = 0; i < count_places(set); i++) {
        for (int32_t j = 0; j < count_places(other); j++) {
            const float gap = glms_vec3_distance(spawn_place(set, i), spawn_place(other, j));
            least = gap > set->radius ? fminf(least, gap) : least;
        }
    }
    return least;
}

float growth_limit(const Stage *stage, const TargetSet *set) {
    if (!set_scores(set) || set_is_rigid(set)) {
        return 0.0F;
    }
    float gap = fminf(gap_on_circle(set), gap_on_loop(set));
    for (const TargetSet *other = stage->sets; other < stage->sets + stage->set_count; other++) {
        gap = keep_their_distance(set, other) ? fminf(gap, gap_between(set, other)) : gap;
    }
    return fminf(SHARE_OF_GAP * gap, LARGEST_RADIUS);
}
