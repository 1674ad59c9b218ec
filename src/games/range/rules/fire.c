#include "fire.h"

#include "flick.h"
#include "strike.h"
#include "world/motion.h"
#include "world/walker.h"
#include "yaw_pitch.h"

#include "boardwalk/base/integer.h"

// An adaptive drill's size changes by about this share for each shot, and for each tick of a beam.
#define SHOT_ADAPTATION 0.1F
#define TICK_ADAPTATION 0.002F
#define LEAST_LATE_WORTH 0.1F

enum {
    // A frame is drawn, on average, half way between two ticks.
    MID_TICK = UINT8_MAX / 2,
    SAMPLES_PER_RUN = 480,
    RISING_SHOTS = 8,
    RELOAD_TICKS = TICKS_PER_SECOND,
    AUTOMATIC_CLICK_TICKS = TICKS_PER_SECOND / 4,
    RECOVERY_TICKS = 2 * TICKS_PER_SECOND / 5,
};

// The damage of one hit on a ball or a head. A figure needs finer steps, for its other parts.
static int32_t full_hit(const Drill *drill) {
    return drill_has_figures(drill) ? 100 : 1;
}

static float worth_of(const Drill *drill, Part part) {
    const float body = drill->figure.body_worth;
    return (const float[]){1.0F, body, body / 2.0F, 0.0F}[part];
}

static int32_t full_health(const Drill *drill) {
    const float rate = drill->family == FAMILY_SPRAY ? drill->gun.rate : (float)TICKS_PER_SECOND;
    return full_hit(drill) * int_max((int32_t)lroundf(drill->health_seconds * rate), 1);
}

float fire_health_left(const Drill *drill, const RangeTarget *target) {
    return fmaxf(1.0F - (float)target->damage / (float)full_health(drill), 0.0F);
}

// A weighted staircase, whose steps down and up balance at the drill's success rate.
static void adapt(RangeState *state, bool succeeded, float step) {
    const float goal = (float)state->drill.adaptive_percent / 100.0F;
    if (goal > 0.0F) {
        const float factor = 1.0F + step * (succeeded ? goal - 1.0F : goal);
        state->scale = glm_clamp(state->scale * factor, SMALLEST_SCALE, LARGEST_SCALE);
    }
}

// For each kill or hit that scores. A target of half the size is worth twice as much.
static void score_worth(RangeState *state, float worth) {
    state->stats.extra_worth += (int32_t)lroundf(100.0F * (worth / state->scale - 1.0F));
}

static void plot_shot(RangeState *state, int32_t target, Click sight) {
    const YawPitch miss = yaw_pitch_aim_error(&state->targets[target], sight);
    const float radius = range_radius(state);
    range_stats_add_shot(&state->stats, miss.yaw / radius, miss.pitch / radius);
}

static uint32_t kill_target(RangeState *state, int32_t index, RangeEvents *events) {
    const RangeTarget *target = &state->targets[index];
    state->stats.kills++;
    state->stats.last_kill_tick = state->tick;
    state->walker.x_at_kill = state->walker.position.x;
    if (state->drill.life_seconds > 0.0F) {
        state->stats.ticks_to_kill += int_max(state->tick - target->born_tick, 0);
    }
    if (state->drill.family != FAMILY_SPRAY) {
        score_worth(state, fmaxf(motion_life_left(state, target), LEAST_LATE_WORTH));
    }
    events->kills[events->kill_count++] = yaw_pitch_of_target(target, 1.0F);
    return 1U << index;
}

// Counts a shot, whether or not it struck anything. Returns the bit of a target that it killed.
static uint32_t land(RangeState *state, Strike strike, float adaptation, RangeEvents *events) {
    const Drill *drill = &state->drill;
    const float worth = worth_of(drill, strike.part);
    uint32_t killed = 0;
    state->stats.shots++;
    state->stats.hits += strike.target != NO_TARGET;
    state->stats.head_hits += strike.part == PART_HEAD && drill_has_figures(drill);
    if (strike.target != NO_TARGET && (drill_is_tracking(drill) || drill->family == FAMILY_SPRAY)) {
        score_worth(state, worth);
    }
    if (strike.target != NO_TARGET && !drill_is_tracking(drill)) {
        int32_t *damage = &state->targets[strike.target].damage;
        *damage += (int32_t)lroundf(worth * (float)full_hit(drill));
        killed = *damage >= full_health(drill) ? kill_target(state, strike.target, events) : 0;
    }
    adapt(state, strike.part == PART_HEAD, adaptation);
    return killed;
}

// A shot on the run goes anywhere in a ring, so that luck never puts it under the crosshair.
static Click deflect(RangeState *state, Click sight, YawPitch recoil, RangeEvents *events) {
    const float spread = walker_spread(state);
    if (spread > 0.0F) {
        const Angle way = angle_from_turns(random_between(&state->random, 0.0F, 1.0F));
        const float far = spread * random_between(&state->random, 0.4F, 1.0F);
        recoil = (YawPitch){recoil.yaw + far * angle_cos(way), recoil.pitch + far * angle_sin(way)};
    }
    sight.aim = yaw_pitch_turn(sight.aim, recoil);
    events->has_stray = spread > 0.0F || state->drill.family == FAMILY_SPRAY;
    events->stray = sight.aim;
    return sight;
}

// A click or a bullet.
static uint32_t shoot(RangeState *state, Click shot, uint32_t killed, RangeEvents *events) {
    const Strike strike = strike_find(state, shot, killed);
    const int32_t nearest = strike_nearest(state, shot, killed);
    if (nearest != NO_TARGET) {
        plot_shot(state, nearest, shot);
    }
    const uint32_t downed = land(state, strike, SHOT_ADAPTATION, events);
    events->misses += strike.target == NO_TARGET;
    events->wounds += strike.target != NO_TARGET && downed == 0;
    return downed;
}

static uint32_t take_click(RangeState *state, Click click, uint32_t killed, RangeEvents *events) {
    const int32_t meant = strike_nearest(state, click, killed);
    if (meant != NO_TARGET) {
        flick_end(state, meant, click);
    }
    const uint32_t downed =
        shoot(state, deflect(state, click, (YawPitch){0}, events), killed, events);
    finder_count_shot(&state->finder, state->tick, downed != 0);
    flick_begin(state, click.aim);
    return downed;
}

// It waits for a shot that will hit, and so for a walker to stop.
static bool fires_by_itself(const RangeState *state, Click shot, uint32_t killed) {
    return state->assists.fires_by_itself && walker_spread(state) == 0.0F &&
           strike_find(state, shot, killed).target != NO_TARGET;
}

uint32_t fire_clicks(RangeState *state, const RangeCommand *command, RangeEvents *events) {
    uint32_t killed = 0;
    for (int32_t i = 0; i < command->click_count; i++) {
        killed |= take_click(state, command->clicks[i], killed, events);
    }
    if (command->halts) {
        return killed;
    }
    const Click sight = {state->aim, UINT8_MAX};
    state->gun.ticks_to_shot -= state->gun.ticks_to_shot > 0;
    if (state->gun.ticks_to_shot == 0 && fires_by_itself(state, sight, killed)) {
        state->gun.ticks_to_shot = AUTOMATIC_CLICK_TICKS;
        killed |= take_click(state, sight, killed, events);
    }
    return killed;
}

YawPitch fire_recoil(const GunRules *gun, int32_t shot) {
    const float risen = glm_smoothstep(0.0F, RISING_SHOTS, (float)shot);
    const float turns = (float)int_max(shot - RISING_SHOTS + 2, 0) / (float)gun->swing_shots;
    return (YawPitch){gun->sway * angle_sin(angle_from_turns(turns)), gun->rise * risen};
}

// The pattern starts over after a reload, or a short rest.
static uint32_t spray(RangeState *state, bool firing, RangeEvents *events) {
    const GunRules *rules = &state->drill.gun;
    Gun *gun = &state->gun;
    gun->ticks_to_shot -= gun->ticks_to_shot > 0;
    gun->ticks_since_shot += gun->ticks_since_shot < RECOVERY_TICKS;
    gun->shots = gun->ticks_since_shot < RECOVERY_TICKS ? gun->shots : 0;
    const YawPitch recoil = fire_recoil(rules, gun->shots);
    const Click next = {yaw_pitch_turn(state->aim, recoil), MID_TICK};
    if (gun->ticks_to_shot > 0 || !(firing || fires_by_itself(state, next, 0))) {
        return 0;
    }
    const Click shot = deflect(state, (Click){state->aim, MID_TICK}, recoil, events);
    events->reloads = gun->shots + 1 >= rules->rounds;
    *gun = events->reloads
               ? (Gun){.ticks_to_shot = RELOAD_TICKS}
               : (Gun){gun->shots + 1, (int32_t)lroundf((float)TICKS_PER_SECOND / rules->rate), 0};
    return shoot(state, shot, 0, events);
}

// A target that is let go heals at half the rate at which it was hurt.
static void heal(RangeState *state, int32_t touched) {
    for (int32_t i = 0; i < state->drill.target_count && state->tick % 2 == 0; i++) {
        int32_t *damage = &state->targets[i].damage;
        *damage = i != touched ? int_max(*damage - full_hit(&state->drill), 0) : *damage;
    }
}

static uint32_t beam(RangeState *state, bool is_held, RangeEvents *events) {
    const Click sight = {state->aim, MID_TICK};
    const bool firing = is_held || fires_by_itself(state, sight, 0);
    const Strike strike = firing ? strike_find(state, sight, 0) : (Strike){NO_TARGET, PART_NONE};
    const int32_t ticks_per_sample =
        1 + (state->drill.seconds * TICKS_PER_SECOND - 1) / SAMPLES_PER_RUN;
    events->firing = firing;
    events->touching = strike.target != NO_TARGET;
    heal(state, strike.target);
    if (!firing) {
        return 0;
    }
    const int32_t nearest = strike_nearest(state, sight, 0);
    if ((state->stats.shots + 1) % ticks_per_sample == 0 && nearest != NO_TARGET) {
        plot_shot(state, nearest, sight);
    }
    const uint32_t killed = land(state, strike, TICK_ADAPTATION, events);
    if (killed != 0) {
        flick_end(state, strike.target, sight);
        flick_begin(state, state->aim);
    }
    return killed;
}

uint32_t fire_held(RangeState *state, bool firing, RangeEvents *events) {
    return state->drill.family == FAMILY_SPRAY ? spray(state, firing, events)
                                               : beam(state, firing, events);
}

void fire_count_escape(RangeState *state, RangeEvents *events) {
    state->stats.escapes++;
    events->escaped = true;
    adapt(state, false, SHOT_ADAPTATION);
}
