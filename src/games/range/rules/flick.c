#include "flick.h"

#include "yaw_pitch.h"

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

void flick_begin_for(RangeTarget *target, Aim aim) {
    const YawPitch line = yaw_pitch_offset(yaw_pitch_of_aim(aim), yaw_pitch_seen(target, 1.0F));
    const float past = -yaw_pitch_length(line);
    target->flick = (FlickProgress){.line = line, .farthest = past, .sampled = past};
}

void flick_begin(RangeState *state, Aim aim) {
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        flick_begin_for(&state->targets[i], aim);
    }
}

// Along the flick's line, in degrees. Negative is short of the centre.
static float distance_past(const RangeTarget *target, Click sight) {
    const YawPitch line = target->flick.line;
    const YawPitch error = yaw_pitch_aim_error(target, sight);
    return (error.yaw * line.yaw + error.pitch * line.pitch) / fmaxf(yaw_pitch_length(line), 1e-3F);
}

static bool is_under_way(const FlickProgress *flick, float past) {
    return past > (LEAST_STROKE_SHARE - 1.0F) * yaw_pitch_length(flick->line);
}

// Speed is measured relative to the target, since a hand that follows a moving one never stops.
static void sample_stroke(FlickProgress *flick, float past) {
    const float step = past - flick->sampled;
    flick->sampled = past;
    flick->longest_step = fmaxf(flick->longest_step, step);
    if (step < RESTING_SHARE * flick->longest_step && is_under_way(flick, past)) {
        flick->stopped = true;
        flick->stopped_at = past;
    }
}

void flick_follow(RangeState *state) {
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        FlickProgress *flick = &state->targets[i].flick;
        const float past = distance_past(&state->targets[i], (Click){state->aim, UINT8_MAX});
        flick->farthest = fmaxf(flick->farthest, past);
        if (state->tick % STROKE_SAMPLE_TICKS == 0 && !flick->stopped) {
            sample_stroke(flick, past);
        }
    }
}

static void add_error(FlickErrors *errors, float degrees, float radius, float length) {
    errors->count++;
    errors->radii += degrees / radius;
    errors->shares += degrees / length;
}

void flick_end(RangeState *state, int32_t target, Click click) {
    const FlickProgress *flick = &state->targets[target].flick;
    const float radius = range_radius(state);
    const float length = yaw_pitch_length(flick->line);
    const float past = distance_past(&state->targets[target], click);
    if (length < SHORTEST_FLICK_RADII * radius || !is_under_way(flick, past)) {
        return;
    }
    const float farthest = fmaxf(flick->farthest, past);
    const float shortfall = flick->stopped ? -flick->stopped_at : -past;
    FlickTotals *totals = &state->stats.flicks[flick_direction(flick->line.yaw, flick->line.pitch)];
    totals->count++;
    if (farthest > radius) {
        add_error(&totals->over, farthest, radius, length);
    } else if (shortfall > radius) {
        add_error(&totals->under, shortfall, radius, length);
    }
}
