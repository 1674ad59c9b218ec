// Motions that hide a target for part of each lap, behind something whose top is its origin.

#include "motion_type.h"

// Shares of a lap.
#define SWIM_SURFACING 0.07F
#define POP_UP_RISING 0.09F
#define POP_UP_STAY 0.7F

// Shares of a radius: how high a risen target's centre is above what hid it, and how far it sinks.
#define SWIM_RIDE 0.35F
#define POP_UP_RIDE 0.95F
#define SINKING 2.6F

static float height(const Mover *mover, float ride, float rise) {
    return mover->radius * (ride - SINKING * (1.0F - rise));
}

static void sync_swim(Archive *archive, Motion *motion) {
    archive_float(archive, "reach", &motion->reach, 0.1F, 30.0F);
    motion_sync_lap(archive, motion);
}

static float swim_rise(const Mover *mover) {
    const float share = mover_share_of_lap(mover);
    return glm_smooth(glm_clamp_zo(fminf(share, 1.0F - share) / SWIM_SURFACING));
}

// It surfaces on the left, and dives on the right.
static vec3s swim_offset(const Mover *mover) {
    return vector(mover->set->motion.reach * (2.0F * mover_share_of_lap(mover) - 1.0F),
                  height(mover, SWIM_RIDE, swim_rise(mover)), 0.0F);
}

const MotionType SWIM_MOTION = {
    .name = "swim", .sync = sync_swim, .offset = swim_offset, .rise = swim_rise};

static float pop_up_rise(const Mover *mover) {
    const float share = mover_share_of_lap(mover);
    return glm_smooth(glm_clamp_zo(fminf(share, POP_UP_STAY - share) / POP_UP_RISING));
}

static vec3s pop_up_offset(const Mover *mover) {
    return vector(0.0F, height(mover, POP_UP_RIDE, pop_up_rise(mover)), 0.0F);
}

const MotionType POP_UP_MOTION = {
    .name = "pop_up", .sync = motion_sync_lap, .offset = pop_up_offset, .rise = pop_up_rise};
