#include "fire.h"

#include "flick.h"
#include "yaw_pitch.h"

#include <math.h>

enum {
    NO_TARGET = -1,
    TICKS_PER_SAMPLE = 15,
    // A frame is drawn, on average, half way between two ticks.
    MID_TICK = UINT8_MAX / 2,
};

static int32_t nearest_target(const Drill *drill, const RangeState *state, Click sight,
                              uint32_t killed) {
    int32_t nearest = NO_TARGET;
    float least = INFINITY;
    for (int32_t i = 0; i < drill->target_count; i++) {
        const float distance = yaw_pitch_length(yaw_pitch_aim_error(&state->targets[i], sight));
        if ((killed >> i & 1U) == 0 && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_on(const Drill *drill, const RangeTarget *target, Click sight) {
    return yaw_pitch_is_hit(yaw_pitch_of_target(target, click_fraction(sight)), drill->radius,
                            sight.aim);
}

static void record_shot(const Drill *drill, RangeState *state, int32_t target, Click sight) {
    const YawPitch miss = yaw_pitch_aim_error(&state->targets[target], sight);
    range_stats_add_shot(&state->stats, miss.yaw / drill->radius, miss.pitch / drill->radius);
}

static uint32_t kill_target(RangeState *state, int32_t target, RangeEvents *events) {
    state->stats.kills++;
    state->stats.last_kill_tick = state->tick;
    events->kills[events->kill_count++] = yaw_pitch_of_target(&state->targets[target], 1.0F);
    return 1U << target;
}

uint32_t fire_clicks(const Drill *drill, RangeState *state, const RangeCommand *command,
                     RangeEvents *events) {
    uint32_t killed = 0;
    for (int32_t i = 0; i < command->click_count; i++) {
        const Click click = command->clicks[i];
        const int32_t target = nearest_target(drill, state, click, killed);
        state->stats.shots++;
        if (target != NO_TARGET) {
            record_shot(drill, state, target, click);
            flick_end(drill, state, target, click);
        }
        if (target != NO_TARGET && is_on(drill, &state->targets[target], click)) {
            state->stats.hits++;
            killed |= kill_target(state, target, events);
        } else {
            events->misses++;
        }
        flick_begin(drill, state, click.aim);
    }
    return killed;
}

static int32_t health_ticks(const Drill *drill) {
    return (int32_t)lroundf(drill->health_seconds * (float)TICKS_PER_SECOND);
}

float fire_health_left(const Drill *drill, const RangeTarget *target) {
    return fmaxf(1.0F - (float)target->damage_ticks / (float)health_ticks(drill), 0.0F);
}

// A target that is let go heals at half the rate at which it was hurt.
static uint32_t apply_damage(const Drill *drill, RangeState *state, int32_t touched,
                             RangeEvents *events) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        int32_t *damage = &state->targets[i].damage_ticks;
        *damage -= i != touched && *damage > 0 && state->tick % 2 == 0;
    }
    if (touched == NO_TARGET || ++state->targets[touched].damage_ticks < health_ticks(drill)) {
        return 0;
    }
    flick_end(drill, state, touched, (Click){state->aim, MID_TICK});
    flick_begin(drill, state, state->aim);
    return kill_target(state, touched, events);
}

// Where targets cross, the beam stays with the one that it has hurt most.
static int32_t touched_target(const Drill *drill, const RangeState *state, Click sight) {
    int32_t touched = NO_TARGET;
    for (int32_t i = 0; i < drill->target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        if (is_on(drill, target, sight) &&
            (touched == NO_TARGET || target->damage_ticks > state->targets[touched].damage_ticks)) {
            touched = i;
        }
    }
    return touched;
}

uint32_t fire_beam(const Drill *drill, RangeState *state, bool firing, RangeEvents *events) {
    const Click sight = {state->aim, MID_TICK};
    const int32_t touched = firing ? touched_target(drill, state, sight) : NO_TARGET;
    events->firing = firing;
    events->touching = touched != NO_TARGET;
    state->stats.shots += events->firing;
    state->stats.hits += events->touching;
    if (firing && state->stats.shots % TICKS_PER_SAMPLE == 0) {
        record_shot(drill, state, nearest_target(drill, state, sight, 0), sight);
    }
    return drill_is_tracking(drill) ? 0 : apply_damage(drill, state, touched, events);
}
