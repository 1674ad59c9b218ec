#include "motion.h"

#include "cover.h"
#include "figure.h"

// So that a target does not turn on both axes at once.
#define CLIMB_LEG_STRETCH 1.4F

enum {
    FULL_BAG = (1 << BAG_SIZE) - 1,
};

// One direction of a drill's motion.
typedef struct Axis {
    float reach; // From the middle of the field.
    float speed;
    float stretch;
} Axis;

static Axis sideways(const Drill *drill) {
    return (Axis){drill->width / 2.0F, drill->speed, 1.0F};
}

static Axis upward(const Drill *drill) {
    return (Axis){drill->height / 2.0F, drill->climb, CLIMB_LEG_STRETCH};
}

float motion_draw_seconds(Random *random, int32_t *drawn, float shortest, float longest) {
    *drawn = *drawn == FULL_BAG ? 0 : *drawn;
    int32_t choice = 0;
    do {
        choice = random_below(random, BAG_SIZE);
    } while ((*drawn & 1 << choice) != 0);
    *drawn |= 1 << choice;
    return shortest + (longest - shortest) * (float)choice / (BAG_SIZE - 1);
}

// A leg is the time between two turns.
static int32_t draw_leg_ticks(RangeState *state, Axis axis) {
    const Drill *drill = &state->drill;
    return ticks_in(motion_draw_seconds(&state->random, &state->legs_drawn,
                                        drill->shortest_leg_seconds, drill->longest_leg_seconds) *
                    axis.stretch);
}

static AxisMotion start_on_axis(RangeState *state, Axis axis, float position) {
    AxisMotion motion = {.position = position, .previous = position};
    if (axis.speed > 0.0F) {
        motion.is_increasing = random_below(&state->random, 2) == 1;
        motion.leg_ticks_left = draw_leg_ticks(state, axis);
    }
    return motion;
}

void motion_start(RangeState *state, RangeTarget *target, YawPitch place) {
    target->yaw = start_on_axis(state, sideways(&state->drill), place.yaw);
    target->pitch = start_on_axis(state, upward(&state->drill), place.pitch);
}

static float acceleration_of(const Drill *drill, Axis axis) {
    return 2.0F * axis.speed / fmaxf(drill->turn_seconds, TICK_SECONDS);
}

// It turns at the end of its leg, or just in time to stop at the edge. Returns whether it did.
static bool steer(RangeState *state, Axis axis, AxisMotion *motion) {
    const float acceleration = acceleration_of(&state->drill, axis);
    const float room = axis.reach - (motion->is_increasing ? motion->position : -motion->position);
    const float onward = fmaxf(motion->is_increasing ? motion->velocity : -motion->velocity, 0.0F);
    const bool turns = motion->leg_ticks_left == 0 || onward * onward >= 2.0F * acceleration * room;
    if (turns) {
        motion->is_increasing = !motion->is_increasing;
        motion->leg_ticks_left = draw_leg_ticks(state, axis);
    } else {
        motion->leg_ticks_left--;
    }
    const float push = (motion->is_increasing ? acceleration : -acceleration) * TICK_SECONDS;
    motion->velocity = glm_clamp(motion->velocity + push, -axis.speed, axis.speed);
    return turns;
}

static void ease_velocity(const Drill *drill, AxisMotion *motion, float goal) {
    const float most = acceleration_of(drill, sideways(drill)) * TICK_SECONDS;
    motion->velocity += glm_clamp(goal - motion->velocity, -most, most);
}

static void travel(AxisMotion *motion, float reach) {
    motion->previous = motion->position;
    motion->position = glm_clamp(motion->position + motion->velocity * TICK_SECONDS, -reach, reach);
}

static void strafe(RangeState *state, RangeTarget *target) {
    const Drill *drill = &state->drill;
    if (target->stop_ticks > 0) {
        target->stop_ticks--;
        ease_velocity(drill, &target->yaw, 0.0F);
    } else if (steer(state, sideways(drill), &target->yaw)) {
        target->stop_ticks = ticks_in(drill->stop_seconds);
        if (drill_has_figures(drill)) {
            figure_turn(state, target);
        }
    }
    travel(&target->yaw, sideways(drill).reach);
}

static bool is_due_to_leave(const RangeState *state, const RangeTarget *target) {
    return motion_life_left(state, target) == 0.0F && !state->assists.targets_wait;
}

// It runs out, stops, and at the end of its life runs back. Returns whether it is hidden again.
static bool peek(RangeState *state, RangeTarget *target) {
    const Drill *drill = &state->drill;
    const bool retreats = is_due_to_leave(state, target);
    const float goal =
        retreats ? cover_yaw_behind(drill, target->screen, GLMS_VEC3_ZERO, 0.0F) : target->peek_yaw;
    const float gap = goal - target->yaw.position;
    const float braking = sqrtf(acceleration_of(drill, sideways(drill)) * fabsf(gap));
    const float speed = fminf(fminf(drill->speed, braking), fabsf(gap) / TICK_SECONDS);
    ease_velocity(drill, &target->yaw, copysignf(speed, gap));
    travel(&target->yaw, DRILL_MAX_WIDTH);
    if (state->tick == target->born_tick + 1) {
        figure_turn(state, target);
    }
    return retreats && fabsf(gap) < drill_radius(drill);
}

float motion_life_left(const RangeState *state, const RangeTarget *target) {
    const float life = state->drill.life_seconds;
    const float age = (float)(state->tick - target->born_tick) * TICK_SECONDS;
    return life > 0.0F ? glm_clamp_zo(1.0F - age / life) : 1.0F;
}

bool motion_advance(RangeState *state, RangeTarget *target) {
    const Drill *drill = &state->drill;
    bool has_escaped = is_due_to_leave(state, target);
    if (drill_has_peeks(drill)) {
        has_escaped = peek(state, target);
    } else if (drill->speed > 0.0F) {
        strafe(state, target);
    }
    if (drill_has_figures(drill)) {
        figure_move_head(drill, target);
    } else if (drill->climb > 0.0F) {
        steer(state, upward(drill), &target->pitch);
        travel(&target->pitch, upward(drill).reach);
    }
    return has_escaped;
}
