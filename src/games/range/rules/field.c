#include "field.h"

#include "bearing.h"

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

// Legs come in evenly spread lengths from a shuffled bag, so every run has the same mix of them.
static int32_t draw_leg(const Drill *drill, RangeState *state, float stretch) {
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
static void glide_on(const Drill *drill, RangeState *state, Axis axis, Glide *glide) {
    const float turn_seconds = fmaxf(drill->turn_seconds, TICK_SECONDS);
    const float acceleration = 2.0F * axis.speed / turn_seconds;
    const float room = axis.reach - (glide->rising ? glide->position : -glide->position);
    const float onward = fmaxf(glide->rising ? glide->velocity : -glide->velocity, 0.0F);
    if (glide->leg_ticks_left == 0 || onward * onward >= 2.0F * acceleration * room) {
        glide->rising = !glide->rising;
        glide->leg_ticks_left = draw_leg(drill, state, axis.stretch);
    } else {
        glide->leg_ticks_left--;
    }
    const float push = (glide->rising ? acceleration : -acceleration) * TICK_SECONDS;
    glide->velocity = glm_clamp(glide->velocity + push, -axis.speed, axis.speed);
    glide->previous = glide->position;
    glide->position =
        glm_clamp(glide->position + glide->velocity * TICK_SECONDS, -axis.reach, axis.reach);
}

void field_move(const Drill *drill, RangeState *state) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        if (drill->speed > 0.0F) {
            glide_on(drill, state, sideways(drill), &state->targets[i].yaw);
        }
        if (drill->climb > 0.0F) {
            glide_on(drill, state, upward(drill), &state->targets[i].pitch);
        }
    }
}

// How badly a place keeps the spacing from `last` and from the first `count` targets.
static float cost_of(const Drill *drill, const RangeState *state, int32_t count, Bearing last,
                     Bearing place) {
    const float step = bearing_length(bearing_step(last, place));
    float nearest = step;
    for (int32_t i = 0; i < count; i++) {
        const Bearing other = bearing_of_target(&state->targets[i], 1.0F);
        nearest = fminf(nearest, bearing_length(bearing_step(other, place)));
    }
    const float slack = nearest - drill->spacing;
    return fmaxf(slack, -CROWDING_COST * slack) +
           fmaxf(step - FARTHEST_STEP * drill->spacing, 0.0F);
}

static float draw_near(Random *random, float last, float spacing, float reach) {
    const float span = (FARTHEST_STEP + 1.0F) * spacing;
    return random_between(random, fmaxf(last - span, -reach), fminf(last + span, reach));
}

static Bearing choose_place(const Drill *drill, RangeState *state, int32_t count, Bearing last) {
    Bearing best = last;
    float least_cost = INFINITY;
    for (int32_t i = 0; i < CANDIDATES; i++) {
        Bearing place;
        place.yaw = draw_near(&state->random, last.yaw, drill->spacing, sideways(drill).reach);
        place.pitch = draw_near(&state->random, last.pitch, drill->spacing, upward(drill).reach);
        const float cost = cost_of(drill, state, count, last, place);
        if (cost < least_cost) {
            least_cost = cost;
            best = place;
        }
    }
    return best;
}

static Glide set_off(const Drill *drill, RangeState *state, Axis axis, float position) {
    Glide glide = {.position = position, .previous = position};
    if (axis.speed > 0.0F) {
        glide.rising = random_below(&state->random, 2) == 1;
        glide.leg_ticks_left = draw_leg(drill, state, axis.stretch);
    }
    return glide;
}

static void place_target(const Drill *drill, RangeState *state, int32_t index, Bearing place) {
    RangeTarget *target = &state->targets[index];
    *target = (RangeTarget){.born_tick = state->tick};
    target->yaw = set_off(drill, state, sideways(drill), place.yaw);
    target->pitch = set_off(drill, state, upward(drill), place.pitch);
}

// A target to track starts under the crosshair. Any others start clear of it.
void field_set_up(const Drill *drill, RangeState *state) {
    const Bearing ahead = {0};
    for (int32_t i = 0; i < drill->target_count; i++) {
        place_target(drill, state, i,
                     drill_is_tracking(drill) ? ahead : choose_place(drill, state, i, ahead));
    }
}

void field_replace(const Drill *drill, RangeState *state, int32_t index) {
    const Bearing last = bearing_of_target(&state->targets[index], 1.0F);
    place_target(drill, state, index, choose_place(drill, state, drill->target_count, last));
}
