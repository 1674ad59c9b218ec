// Motions about a hub, which is the target's origin.

#include "../levels/pace.h"
#include "motion_type.h"

#define MAX_REACH 30.0F
// Of a free wheel. The hub weighs as much as this many targets, and loses this share of its speed
// in a second.
#define HUB_INERTIA 1.5F
#define HUB_DRAG 0.12F
#define WHEEL_GRAVITY 5.0F
#define FLIP_SECONDS 0.2F

// From the top, and clockwise as the player sees it.
static vec3s on_upright_circle(double turns, float reach) {
    const Angle spoke = angle_from_turns(turns);
    return vector(reach * angle_sin(spoke), reach * angle_cos(spoke), 0.0F);
}

static void sync_reach(Archive *archive, Motion *motion) {
    archive_float(archive, "radius", &motion->reach, 0.1F, MAX_REACH);
}

static void sync_orbit(Archive *archive, Motion *motion) {
    sync_reach(archive, motion);
    motion_sync_lap(archive, motion);
    archive_optional_float(archive, "degrees", &motion->degrees, 0.0F, 0.0F, 360.0F);
    archive_optional_bool(archive, "level", &motion->is_level);
}

static double spoke_turns(int32_t ordinal, const TargetSet *set) {
    return (double)ordinal / set->count;
}

// The set's targets are spaced evenly, unless it has a spacing of its own.
static vec3s orbit_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const double apart = motion->spacing == 0.0F ? spoke_turns(mover->ordinal, mover->set) : 0.0;
    const vec3s point =
        on_upright_circle(mover_laps(mover) + motion->degrees / 360.0 + apart, motion->reach);
    return motion->is_level ? vector(point.x, 0.0F, -point.y) : point;
}

const MotionType ORBIT_MOTION = {.name = "orbit", .sync = sync_orbit, .offset = orbit_offset};

static void sync_swing(Archive *archive, Motion *motion) {
    sync_reach(archive, motion);
    motion_sync_lap(archive, motion);
    archive_optional_float(archive, "degrees", &motion->degrees, 35.0F, 1.0F, 170.0F);
}

static vec3s swing_offset(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const float degrees = motion->degrees * angle_sin(angle_from_turns(mover_laps(mover)));
    return on_upright_circle(0.5 + degrees / 360.0, motion->reach);
}

const MotionType SWING_MOTION = {.name = "swing", .sync = sync_swing, .offset = swing_offset};

static vec3s wheel_offset(const Mover *mover) {
    const SetState *wheel = mover->set_state;
    const double ahead = (mover->tick - mover->gallery.state->tick) / (double)TICKS_PER_SECOND;
    return on_upright_circle(wheel->turns + wheel->turns_per_second * ahead +
                                 spoke_turns(mover->ordinal, mover->set),
                             mover->set->motion.reach);
}

// A Texas star: the targets that still stand weigh it round.
static void advance_wheel(World world, int32_t index) {
    const TargetSet *set = &world_stage(world)->sets[index];
    SetState *wheel = &world.state->sets[index];
    float lever = 0.0F;
    float inertia = HUB_INERTIA;
    for (int32_t i = 0; i < set->count; i++) {
        if (target_is_standing(&world.state->targets[set->first + i])) {
            lever += angle_sin(angle_from_turns(wheel->turns + spoke_turns(i, set)));
            inertia += 1.0F;
        }
    }
    const float pace = pace_speed(world_read(world));
    const float radians = WHEEL_GRAVITY * pace * pace * lever / (inertia * set->motion.reach);
    const float turns = wheel->turns + wheel->turns_per_second * TICK_SECONDS;
    wheel->turns = turns - floorf(turns);
    wheel->turns_per_second = glm_clamp(wheel->turns_per_second * (1.0F - HUB_DRAG * TICK_SECONDS) +
                                            radians / (2.0F * GLM_PIf) * TICK_SECONDS,
                                        -MAX_TURNS_PER_SECOND, MAX_TURNS_PER_SECOND);
}

const MotionType WHEEL_MOTION = {
    .name = "wheel", .sync = sync_reach, .offset = wheel_offset, .advance = advance_wheel};

// From 0 on the left to 1 on the right. One that rearms is back just as it stands again.
static float flipped_share(const Mover *mover) {
    const Target *target = mover->target;
    if (!target->down || target->presence == PRESENCE_GONE) {
        return target->down ? 1.0F : 0.0F;
    }
    const float since = (float)(mover->tick - target->hit_tick) * TICK_SECONDS;
    const float rearm = mover->set->timing.rearm;
    return glm_clamp_zo((rearm > 0.0F ? fminf(since, rearm - since) : since) / FLIP_SECONDS);
}

// A paddle of a duelling tree, which swings round the back of its hub.
static vec3s flip_offset(const Mover *mover) {
    const vec3s point =
        on_upright_circle(0.5 * glm_smooth(flipped_share(mover)) - 0.25, mover->set->motion.reach);
    return vector(point.x, 0.0F, -point.y);
}

const MotionType FLIP_MOTION = {.name = "flip", .sync = sync_reach, .offset = flip_offset};
