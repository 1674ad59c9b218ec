// Motions under gravity.

#include "motion_type.h"

#define MAX_THROW_SPEED 30.0F
// A tossed target is lost this far below where its set stands.
#define LOST_BELOW 0.5F

static void sync_throw(Archive *archive, Motion *motion) {
    archive_optional_vector(archive, "velocity", &motion->velocity, MAX_THROW_SPEED);
    archive_optional_vector(archive, "spread", &motion->spread, MAX_THROW_SPEED);
}

static void sync_toss(Archive *archive, Motion *motion) {
    sync_throw(archive, motion);
    archive_optional_float(archive, "gravity", &motion->gravity, 4.0F, -20.0F, 20.0F);
}

static vec3s toss_offset(const Mover *mover) {
    const float seconds = mover_seconds(mover);
    return vector_step(glms_vec3_scale(mover->target->velocity, seconds), GLMS_YUP,
                       -mover->set->motion.gravity * seconds * seconds / 2.0F);
}

// Judged only on its way out, so that it may be thrown in from outside the room.
static bool has_fallen_or_flown(const Mover *mover) {
    const Block bounds = gallery_stage(mover->gallery)->room.bounds;
    const vec3s place = glms_vec3_add(mover->target->origin, toss_offset(mover));
    const vec3s velocity = vector_step(mover->target->velocity, GLMS_YUP,
                                       -mover->set->motion.gravity * mover_seconds(mover));
    bool has_left = velocity.y < 0.0F && place.y < mover->set->formation.at.y - LOST_BELOW;
    for (size_t axis = 0; axis < 3; axis++) {
        has_left |= velocity.raw[axis] > 0.0F && place.raw[axis] > bounds.high.raw[axis];
        has_left |= velocity.raw[axis] < 0.0F && place.raw[axis] < bounds.low.raw[axis];
    }
    return has_left;
}

const MotionType TOSS_MOTION = {
    .name = "toss", .sync = sync_toss, .offset = toss_offset, .has_left = has_fallen_or_flown};

static void sync_rigid(Archive *archive, Motion *motion) {
    sync_throw(archive, motion);
    archive_optional_float(archive, "mass", &motion->mass, 0.5F, 0.1F, 20.0F);
}

// A body that has been taken away leaves its last position in the origin.
static vec3s rigid_offset(const Mover *mover) {
    if (!mover->target->has_body) {
        return GLMS_VEC3_ZERO;
    }
    const GalleryState *state = mover->gallery.state;
    const RigidBody *body = &state->bodies.bodies[mover->target->body];
    return vector_step(glms_vec3_sub(body->position, mover->target->origin), body->velocity,
                       (float)(mover->tick - state->tick) * TICK_SECONDS);
}

const MotionType RIGID_MOTION = {.name = "rigid", .sync = sync_rigid, .offset = rigid_offset};

static void sync_drop(Archive *archive, Motion *motion) {
    archive_float(archive, "height", &motion->reach, 0.1F, 30.0F);
    archive_float(archive, "seconds", &motion->seconds, 0.2F, 10.0F);
}

// It hangs until it is hit.
static vec3s drop_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const Target *target = mover->target;
    const float seconds = (float)(mover->tick - target->hit_tick) * TICK_SECONDS;
    const float share = target->down ? 1.0F : glm_clamp_zo(seconds / motion->seconds);
    return vector(0.0F, target->hits > 0 ? -motion->reach * share * share : 0.0F, 0.0F);
}

const MotionType DROP_MOTION = {.name = "drop", .sync = sync_drop, .offset = drop_offset};
