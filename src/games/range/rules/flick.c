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
    target->approach = (Approach){.line = line, .farthest = -bearing_length(line)};
}

void flick_begin(const Drill *drill, RangeState *state, Aim aim) {
    state->stroke = (Stroke){.sampled = aim};
    for (int32_t i = 0; i < drill->target_count; i++) {
        flick_notice(&state->targets[i], aim);
    }
}

// Along the flick's line, in degrees. Negative is short of the centre.
static float distance_past(const RangeTarget *target, Click sight) {
    const Bearing line = target->approach.line;
    const Bearing error =
        bearing_step(bearing_of_target(target, click_fraction(sight)), bearing_of_aim(sight.aim));
    return (error.yaw * line.yaw + error.pitch * line.pitch) / fmaxf(bearing_length(line), 1e-3F);
}

static bool stroke_has_ended(Stroke *stroke, Aim aim) {
    const float step =
        bearing_length(bearing_step(bearing_of_aim(stroke->sampled), bearing_of_aim(aim)));
    stroke->sampled = aim;
    stroke->longest_step = fmaxf(stroke->longest_step, step);
    return step < RESTING_SHARE * stroke->longest_step;
}

void flick_follow(const Drill *drill, RangeState *state) {
    const bool at_rest =
        state->tick % STROKE_SAMPLE_TICKS == 0 && stroke_has_ended(&state->stroke, state->aim);
    for (int32_t i = 0; i < drill->target_count; i++) {
        Approach *approach = &state->targets[i].approach;
        const float past = distance_past(&state->targets[i], (Click){state->aim, UINT8_MAX});
        approach->farthest = fmaxf(approach->farthest, past);
        if (at_rest && !approach->stopped &&
            past > (LEAST_STROKE_SHARE - 1.0F) * bearing_length(approach->line)) {
            approach->stopped = true;
            approach->stopped_at = past;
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
    if (length < SHORTEST_FLICK_RADII * drill->radius ||
        past < (LEAST_STROKE_SHARE - 1.0F) * length) {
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
