#include "targets.h"

#include "../flick.h"
#include "../yaw_pitch.h"
#include "cover.h"
#include "figure.h"
#include "motion.h"
#include "walker.h"

// A new target should lie within this many spacings of the one that it replaces.
#define FARTHEST_STEP 2.5F
#define CROWDING_COST 4.0F
// In metres: how far past the edge of its screen a figure peeks, and how far from its middle it
// may wait for a walker.
#define SHORTEST_PEEK 0.35F
#define LONGEST_PEEK 0.95F
#define HIDING_SLACK 0.2F

enum {
    CANDIDATES = 64,
};

// The penalty for a position's distance from `last` and from the first `count` targets.
static float cost_of(const RangeState *state, int32_t count, YawPitch last, YawPitch place) {
    const float spacing = state->drill.spacing;
    const float step = yaw_pitch_length(yaw_pitch_offset(last, place));
    float nearest = step;
    for (int32_t i = 0; i < count; i++) {
        const YawPitch other = yaw_pitch_of_target(&state->targets[i], 1.0F);
        nearest = fminf(nearest, yaw_pitch_length(yaw_pitch_offset(other, place)));
    }
    const float slack = nearest - spacing;
    return fmaxf(slack, -CROWDING_COST * slack) + fmaxf(step - FARTHEST_STEP * spacing, 0.0F);
}

static float random_near(Random *random, float last, float spacing, float extent) {
    const float span = (FARTHEST_STEP + 1.0F) * spacing;
    const float reach = extent / 2.0F;
    return random_between(random, fmaxf(last - span, -reach), fminf(last + span, reach));
}

static YawPitch choose_place(RangeState *state, int32_t count, YawPitch last) {
    const Drill *drill = &state->drill;
    YawPitch best = last;
    float least_cost = INFINITY;
    for (int32_t i = 0; i < CANDIDATES; i++) {
        YawPitch place;
        place.yaw = random_near(&state->random, last.yaw, drill->spacing, drill->width);
        place.pitch = random_near(&state->random, last.pitch, drill->spacing, drill->height);
        const float cost = cost_of(state, count, last, place);
        if (cost < least_cost) {
            least_cost = cost;
            best = place;
        }
    }
    return best;
}

// One that none of the first `count` figures is behind, unless they have them all.
static int32_t choose_screen(RangeState *state, int32_t count, int32_t fallback) {
    const int32_t screens = state->drill.screen_count;
    uint32_t taken = 0;
    for (int32_t i = 0; i < count; i++) {
        taken |= 1U << state->targets[i].screen;
    }
    int32_t free_screens[DRILL_MAX_SCREENS];
    int32_t free_count = 0;
    for (int32_t screen = 0; screen < screens; screen++) {
        if ((taken >> screen & 1U) == 0) {
            free_screens[free_count++] = screen;
        }
    }
    return free_count > 0 ? free_screens[random_below(&state->random, free_count)] : fallback;
}

static YawPitch hide(RangeState *state, RangeTarget *target) {
    const Drill *drill = &state->drill;
    const vec3s eye = state->walker.position;
    if (drill_walks(drill)) {
        const float right = random_between(&state->random, -HIDING_SLACK, HIDING_SLACK);
        return (YawPitch){.yaw = cover_yaw_behind(drill, target->screen, eye, right)};
    }
    const float side = random_below(&state->random, 2) == 0 ? -1.0F : 1.0F;
    const float beyond = random_between(&state->random, SHORTEST_PEEK, LONGEST_PEEK);
    target->peek_yaw =
        cover_yaw_behind(drill, target->screen, eye, side * (SCREEN_WIDTH / 2.0F + beyond));
    return (YawPitch){.yaw = cover_yaw_behind(drill, target->screen, eye, 0.0F)};
}

static int32_t draw_wait_ticks(RangeState *state) {
    const Drill *drill = &state->drill;
    if (drill->longest_wait_seconds == 0.0F) {
        return drill->walk.stride > 0.0F;
    }
    const float seconds =
        motion_draw_seconds(&state->random, &state->waits_drawn, drill->shortest_wait_seconds,
                            drill->longest_wait_seconds);
    return 1 + (int32_t)(seconds * (float)TICKS_PER_SECOND);
}

static void find_parallax(const RangeState *state, RangeTarget *target) {
    if (drill_walks(&state->drill)) {
        const YawPitch place = yaw_pitch_of_target(target, 1.0F);
        const YawPitch seen = yaw_pitch_of_vector(
            glms_vec3_sub(figure_head(&state->drill, place), state->walker.position));
        target->parallax = (YawPitch){place.yaw - seen.yaw, place.pitch - seen.pitch};
    }
}

// It keeps clear of the first `count` targets. One to track starts under the crosshair.
static void place_target(RangeState *state, int32_t index, int32_t count) {
    const Drill *drill = &state->drill;
    const RangeTarget *old = &state->targets[index];
    RangeTarget target = {.born_tick = state->tick};
    YawPitch place = {0};
    if (drill->screen_count > 0) {
        target.screen = choose_screen(state, count, old->screen);
        place = hide(state, &target);
    } else if (!drill_is_tracking(drill)) {
        place = choose_place(state, count, yaw_pitch_of_target(old, 1.0F));
    }
    place.pitch = drill_has_figures(drill) ? 0.0F : place.pitch;
    motion_start(state, &target, place);
    target.wait_ticks = draw_wait_ticks(state);
    find_parallax(state, &target);
    flick_begin_for(&target, state->aim);
    state->targets[index] = target;
}

void range_targets_spawn(RangeState *state) {
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        place_target(state, i, i);
    }
}

void range_targets_respawn(RangeState *state, int32_t index) {
    place_target(state, index, state->drill.target_count);
}

static void await_turn(RangeState *state, RangeTarget *target) {
    target->wait_ticks -= target->wait_ticks > 1 || !walker_owes_stride(state);
    target->born_tick = state->tick;
    flick_begin_for(target, state->aim);
}

uint32_t range_targets_advance(RangeState *state) {
    uint32_t escaped = 0;
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        RangeTarget *target = &state->targets[i];
        if (range_target_is_up(target)) {
            escaped |= (uint32_t)motion_advance(state, target) << i;
        } else {
            await_turn(state, target);
        }
        find_parallax(state, target);
    }
    return escaped;
}

bool range_target_is_visible(const RangeState *state, const RangeTarget *target) {
    return range_target_is_up(target) &&
           !cover_blocks(&state->drill, state->walker.position,
                         yaw_pitch_direction(yaw_pitch_seen(target, 1.0F)));
}
