#include "targets.h"

#include "yaw_pitch.h"

#include <math.h>

// So that a target does not turn on both axes at once.
#define CLIMB_LEG_STRETCH 1.4F
// A new target should lie within this many spacings of the one that it replaces.
#define FARTHEST_STEP 2.5F
#define CROWDING_COST 4.0F

enum {
    CANDIDATES = 64,
    FULL_BAG = (1 << LEG_LENGTHS) - 1,
};

// A leg is the time between two turns. The lengths are evenly spread and drawn from a shuffle bag,
// so every run has the same mix.
static int32_t random_leg_ticks(const Drill *drill, RangeState *state, float stretch) {
    if (state->legs_drawn == FULL_BAG) {
        state->legs_drawn = 0;
    }
    int32_t leg = 0;
    do {
        leg = random_below(&state->random, LEG_LENGTHS);
    } while ((state->legs_drawn & 1 << leg) != 0);
    state->legs_drawn |= 1 << leg;

    const float spread = drill->longest_leg_seconds - drill->shortest_leg_seconds;
    const float seconds = drill->shortest_leg_seconds + spread * (float)leg / (LEG_LENGTHS - 1);
    return (int32_t)lroundf(seconds * stretch * (float)TICKS_PER_SECOND);
}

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

// It turns at the end of its leg, or just in time to stop at the edge of the field.
static void move_on_axis(const Drill *drill, RangeState *state, Axis axis, AxisMotion *motion) {
    const float turn_seconds = fmaxf(drill->turn_seconds, TICK_SECONDS);
    const float acceleration = 2.0F * axis.speed / turn_seconds;
    const float room = axis.reach - (motion->is_increasing ? motion->position : -motion->position);
    const float onward = fmaxf(motion->is_increasing ? motion->velocity : -motion->velocity, 0.0F);
    if (motion->leg_ticks_left == 0 || onward * onward >= 2.0F * acceleration * room) {
        motion->is_increasing = !motion->is_increasing;
        motion->leg_ticks_left = random_leg_ticks(drill, state, axis.stretch);
    } else {
        motion->leg_ticks_left--;
    }
    const float push = (motion->is_increasing ? acceleration : -acceleration) * TICK_SECONDS;
    motion->velocity = glm_clamp(motion->velocity + push, -axis.speed, axis.speed);
    motion->previous = motion->position;
    motion->position =
        glm_clamp(motion->position + motion->velocity * TICK_SECONDS, -axis.reach, axis.reach);
}

void range_targets_move(const Drill *drill, RangeState *state) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        if (drill->speed > 0.0F) {
            move_on_axis(drill, state, sideways(drill), &state->targets[i].yaw);
        }
        if (drill->climb > 0.0F) {
            move_on_axis(drill, state, upward(drill), &state->targets[i].pitch);
        }
    }
}

// The penalty for a position's distance from `last` and from the first `count` targets.
static float cost_of(const Drill *drill, const RangeState *state, int32_t count, YawPitch last,
                     YawPitch place) {
    const float step = yaw_pitch_length(yaw_pitch_offset(last, place));
    float nearest = step;
    for (int32_t i = 0; i < count; i++) {
        const YawPitch other = yaw_pitch_of_target(&state->targets[i], 1.0F);
        nearest = fminf(nearest, yaw_pitch_length(yaw_pitch_offset(other, place)));
    }
    const float slack = nearest - drill->spacing;
    return fmaxf(slack, -CROWDING_COST * slack) +
           fmaxf(step - FARTHEST_STEP * drill->spacing, 0.0F);
}

static float random_near(Random *random, float last, float spacing, float reach) {
    const float span = (FARTHEST_STEP + 1.0F) * spacing;
    return random_between(random, fmaxf(last - span, -reach), fminf(last + span, reach));
}

static YawPitch choose_place(const Drill *drill, RangeState *state, int32_t count, YawPitch last) {
    YawPitch best = last;
    float least_cost = INFINITY;
    for (int32_t i = 0; i < CANDIDATES; i++) {
        YawPitch place;
        place.yaw = random_near(&state->random, last.yaw, drill->spacing, sideways(drill).reach);
        place.pitch = random_near(&state->random, last.pitch, drill->spacing, upward(drill).reach);
        const float cost = cost_of(drill, state, count, last, place);
        if (cost < least_cost) {
            least_cost = cost;
            best = place;
        }
    }
    return best;
}

static AxisMotion start_motion(const Drill *drill, RangeState *state, Axis axis, float position) {
    AxisMotion motion = {.position = position, .previous = position};
    if (axis.speed > 0.0F) {
        motion.is_increasing = random_below(&state->random, 2) == 1;
        motion.leg_ticks_left = random_leg_ticks(drill, state, axis.stretch);
    }
    return motion;
}

static void place_target(const Drill *drill, RangeState *state, int32_t index, YawPitch place) {
    RangeTarget *target = &state->targets[index];
    *target = (RangeTarget){.born_tick = state->tick};
    target->yaw = start_motion(drill, state, sideways(drill), place.yaw);
    target->pitch = start_motion(drill, state, upward(drill), place.pitch);
}

// A target to track starts under the crosshair. Any others start clear of it.
void range_targets_spawn(const Drill *drill, RangeState *state) {
    const YawPitch ahead = {0};
    for (int32_t i = 0; i < drill->target_count; i++) {
        place_target(drill, state, i,
                     drill_is_tracking(drill) ? ahead : choose_place(drill, state, i, ahead));
    }
}

void range_targets_respawn(const Drill *drill, RangeState *state, int32_t index) {
    const YawPitch last = yaw_pitch_of_target(&state->targets[index], 1.0F);
    place_target(drill, state, index, choose_place(drill, state, drill->target_count, last));
}
