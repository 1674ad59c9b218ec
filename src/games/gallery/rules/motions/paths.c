// Motions along a list of points.

#include "../stage/spline.h"
#include "motion_type.h"

#include "boardwalk/base/integer.h"

#define HOP_SECONDS 0.2F
// About the time between two drops of a jet.
#define DRIVE_SECONDS 0.06F

static void sync_path(Archive *archive, Motion *motion) {
    archive_open_list(archive, "path", &motion->path_length, 2, MAX_PATH_POINTS);
    for (int32_t i = 0; i < motion->path_length; i++) {
        archive_vector(archive, NULL, &motion->path[i], POSITION_LIMIT);
    }
    archive_close(archive);
}

static void sync_loop(Archive *archive, Motion *motion) {
    sync_path(archive, motion);
    motion_sync_lap(archive, motion);
}

// Round and round, at one speed.
static vec3s loop_offset(const Mover *mover) {
    const vec3s *path = mover->set->motion.path;
    const int32_t count = mover->set->motion.path_length;
    float legs[MAX_PATH_POINTS];
    float length = 0.0F;
    for (int32_t i = 0; i < count; i++) {
        legs[i] = glms_vec3_norm(glms_vec3_sub(path[(i + 1) % count], path[i]));
        length += legs[i];
    }
    float to_go = mover_share_of_lap(mover) * length;
    for (int32_t i = 0; i < count; i++) {
        if (to_go < legs[i]) {
            return vector_between(path[i], path[(i + 1) % count], to_go / legs[i]);
        }
        to_go -= legs[i];
    }
    return path[0];
}

const MotionType LOOP_MOTION = {.name = "loop", .sync = sync_loop, .offset = loop_offset};

static void sync_pass(Archive *archive, Motion *motion) {
    sync_path(archive, motion);
    archive_float(archive, "seconds", &motion->seconds, 0.2F, 120.0F);
}

// Once, on a smooth curve. Each leg takes the same time.
static vec3s pass_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    return spline_point(motion->path, motion->path_length,
                        mover_seconds(mover) / motion->seconds * (float)(motion->path_length - 1));
}

static bool has_passed(const Mover *mover) {
    return mover_seconds(mover) >= mover->set->motion.seconds;
}

const MotionType PASS_MOTION = {
    .name = "pass", .sync = sync_pass, .offset = pass_offset, .has_left = has_passed};

// On to the next point at each hit.
static vec3s hop_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const int32_t hops = mover->target->hits - mover->target->down;
    const float seconds = (float)(mover->tick - mover->target->hit_tick) * TICK_SECONDS;
    const float share = mover->target->down ? 1.0F : glm_clamp_zo(seconds / HOP_SECONDS);
    return vector_between(motion->path[int_max(hops - 1, 0) % motion->path_length],
                          motion->path[int_max(hops, 0) % motion->path_length], glm_smooth(share));
}

const MotionType HOP_MOTION = {.name = "hop", .sync = sync_path, .offset = hop_offset};

// Each hit pushes it along a smooth curve, and the last takes it to the end.
static vec3s driven_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const float seconds = (float)(mover->tick - mover->target->hit_tick) * TICK_SECONDS;
    const float pushes = (float)(mover->target->hits - 1) + glm_clamp_zo(seconds / DRIVE_SECONDS);
    return spline_point(motion->path, motion->path_length,
                        pushes / (float)mover->set->effect.hits * (float)(motion->path_length - 1));
}

const MotionType DRIVEN_MOTION = {.name = "driven", .sync = sync_path, .offset = driven_offset};
