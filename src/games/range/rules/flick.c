#include "flick.h"

#include "bearing.h"

#include <math.h>

#define SHORTEST_FLICK_RADII 2.5F
// A stroke has ended when the hand has slowed to this share of its greatest speed.
#define RESTING_SHARE 0.25F
// A stroke that covers less of the way than this is a twitch, or was meant for another target.
#define LEAST_STROKE_SHARE 0.4F

enum {
    // The hand's speed is taken over this long, since slow frames bring the mouse in bursts.
    STROKE_SAMPLE_TICKS = 6,
};

void flick_notice(RangeTarget *target, Aim aim) {
    const Bearing line = bearing_step(bearing_of_aim(aim), bearing_of_target(target, 1.0F));
    const float past = -bearing_length(line);
    target->approach = (Approach){.line = line, .farthest = past, .sampled = past};
}

void flick_begin(const Drill *drill, RangeState *state, Aim aim) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        flick_notice(&state->targets[i], aim);
    }
}

// Along the flick's line, in degrees. Negative is short of the centre.
static float distance_past(const RangeTarget *target, Click sight) {
    const Bearing line = target->approach.line;
    const Bearing error = bearing_of_miss(target, sight);
    return (error.yaw * line.yaw + error.pitch * line.pitch) / fmaxf(bearing_length(line), 1e-3F);
}

static bool is_under_way(const Approach *approach, float past) {
    return past > (LEAST_STROKE_SHARE - 1.0F) * bearing_length(approach->line);
}

// It is the gain on the target that counts, since a hand that follows one is never still.
static void sample_stroke(Approach *approach, float past) {
    const float step = past - approach->sampled;
    approach->sampled = past;
    approach->longest_step = fmaxf(approach->longest_step, step);
    if (step < RESTING_SHARE * approach->longest_step && is_under_way(approach, past)) {
        approach->stopped = true;
        approach->stopped_at = past;
    }
}

void flick_follow(const Drill *drill, RangeState *state) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        Approach *approach = &state->targets[i].approach;
        const float past = distance_past(&state->targets[i], (Click){state->aim, UINT8_MAX});
        approach->farthest = fmaxf(approach->farthest, past);
        if (state->tick % STROKE_SAMPLE_TICKS == 0 && !approach->stopped) {
            sample_stroke(approach, past);
        }
    }
}

static FlickWay way_of(Bearing line) {
    if (fabsf(line.yaw) >= fabsf(line.pitch)) {
        return line.yaw < 0.0F ? FLICK_LEFT : FLICK_RIGHT;
    }
    return line.pitch < 0.0F ? FLICK_DOWN : FLICK_UP;
}

static void add_error(FlickErrors *errors, float degrees, float radius, float length) {
    errors->count++;
    errors->radii += degrees / radius;
    errors->shares += degrees / length;
}

void flick_end(const Drill *drill, RangeState *state, int32_t target, Click click) {
    const Approach *approach = &state->targets[target].approach;
    const float length = bearing_length(approach->line);
    const float past = distance_past(&state->targets[target], click);
    if (length < SHORTEST_FLICK_RADII * drill->radius || !is_under_way(approach, past)) {
        return;
    }
    const float farthest = fmaxf(approach->farthest, past);
    const float shortfall = approach->stopped ? -approach->stopped_at : -past;
    FlickTotals *totals = &state->tally.flicks[way_of(approach->line)];
    totals->count++;
    if (farthest > drill->radius) {
        add_error(&totals->over, farthest, drill->radius, length);
    } else if (shortfall > drill->radius) {
        add_error(&totals->under, shortfall, drill->radius, length);
    }
}
