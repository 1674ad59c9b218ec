// A shell game's shuffle: two of the set at a time trade places. SetState.sequence seeds which.

#include "../targets/spawn.h"
#include "motion_type.h"

#include "boardwalk/base/integer.h"

// Shares of a radius, by which the two give way to each other.
#define SWERVE_DEPTH 1.0F
#define SWERVE_HEIGHT 0.9F

enum {
    MAX_SWAPS = 40,
};

static void sync_swap(Archive *archive, Motion *motion) {
    archive_int(archive, "swaps", &motion->swaps, 1, MAX_SWAPS);
    archive_float(archive, "seconds", &motion->seconds, 0.1F, 10.0F);
    archive_optional_float(archive, "after", &motion->after, 0.0F, 0.0F, MAX_STAGE_SECONDS);
}

float motion_swaps_made(const Motion *motion, float seconds) {
    return glm_clamp((seconds - motion->after) / motion->seconds, 0.0F, (float)motion->swaps);
}

// Where the next swap takes whatever is in `slot`.
static int32_t slot_after_swap(Random *random, int32_t count, int32_t slot) {
    const int32_t first = random_below(random, count);
    const int32_t second = (first + 1 + random_below(random, int_max(count - 1, 1))) % count;
    if (slot == first) {
        return second;
    }
    return slot == second ? first : slot;
}

static vec3s swap_offset(const Mover *mover) {
    const TargetSet *set = mover->set;
    const float made = motion_swaps_made(&set->motion, mover_seconds(mover));
    Random random = {mover->set_state->sequence};
    int32_t from = mover->ordinal;
    for (int32_t i = 0; i < (int32_t)made; i++) {
        from = slot_after_swap(&random, set->count, from);
    }
    const int32_t to = slot_after_swap(&random, set->count, from);
    const float share = glm_smooth(made - floorf(made));
    const float swerve = to == from ? 0.0F : 4.0F * share * (1.0F - share) * mover->radius;
    const vec3s aside =
        to > from ? vector(0.0F, SWERVE_HEIGHT, -SWERVE_DEPTH) : vector(0.0F, 0.0F, SWERVE_DEPTH);
    const vec3s place = vector_between(spawn_place(set, from), spawn_place(set, to), share);
    return vector_step(glms_vec3_sub(place, spawn_place(set, mover->ordinal)), aside, swerve);
}

static void draw_sequence(World world, int32_t index) {
    SetState *shuffle = &world.state->sets[index];
    if (shuffle->sequence == 0) {
        shuffle->sequence = random_next(&world.state->random);
    }
}

const MotionType SWAP_MOTION = {
    .name = "swap", .sync = sync_swap, .offset = swap_offset, .advance = draw_sequence};
