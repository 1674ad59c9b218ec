#include "stats.h"

#include <math.h>

#define POINTS_PER_KILL 10.0
#define POINTS_PER_BULLET 3.0
#define POINTS_PER_SECOND_ON_TARGET 25.0
#define FARTHEST_OFFSET_RADII 5.0F
#define MAX_ERROR_TOTAL 1e9F

enum {
    MAX_SHOTS = 100000000,
    MAX_WORTH = 1000000000,
};

double range_accuracy(const RangeStats *stats) {
    return stats->shots > 0 ? (double)stats->hits / stats->shots : 0.0;
}

static double points_of(const RangeStats *stats, const Drill *drill) {
    const double extra = stats->extra_worth / 100.0;
    if (drill_is_tracking(drill)) {
        return POINTS_PER_SECOND_ON_TARGET * (stats->hits + extra) / (double)TICKS_PER_SECOND;
    }
    return drill->family == FAMILY_SPRAY ? POINTS_PER_BULLET * (stats->hits + extra)
                                         : POINTS_PER_KILL * (stats->kills + extra);
}

// Fire is meant to stay on between targets that are worn down, so accuracy is not scored there.
int32_t range_score(const RangeStats *stats, const Drill *drill) {
    const bool scores_accuracy = drill_is_clicking(drill) || drill_is_tracking(drill);
    const double weight = scores_accuracy ? sqrt(range_accuracy(stats)) : 1.0;
    return (int32_t)lround(fmin(fmax(points_of(stats, drill), 0.0) * weight, DRILL_MAX_SCORE));
}

double range_reaction_seconds(const RangeStats *stats) {
    return stats->kills > 0 ? seconds_in(stats->ticks_to_kill) / stats->kills : 0.0;
}

double range_seconds_per_kill(const RangeStats *stats) {
    return stats->kills > 0 ? seconds_in(stats->last_kill_tick) / stats->kills : 0.0;
}

FlickDirection flick_direction(float right, float up) {
    if (fabsf(right) >= fabsf(up)) {
        return right < 0.0F ? FLICK_LEFT : FLICK_RIGHT;
    }
    return up < 0.0F ? FLICK_DOWN : FLICK_UP;
}

void range_stats_add_shot(RangeStats *stats, float right, float up) {
    if (stats->offset_count == MAX_SHOT_OFFSETS) {
        return;
    }
    const float excess = fmaxf(sqrtf(right * right + up * up) / FARTHEST_OFFSET_RADII, 1.0F);
    const float steps = (float)OFFSET_STEPS_PER_RADIUS / excess;
    stats->offsets[stats->offset_count++] =
        (ShotOffset){(int8_t)lroundf(right * steps), (int8_t)lroundf(up * steps)};
}

static void sync_errors(Archive *archive, const char *name, FlickErrors *errors, int32_t flicks) {
    archive_open(archive, name);
    archive_int(archive, "count", &errors->count, 0, flicks);
    archive_float(archive, "radii", &errors->radii, 0.0F, MAX_ERROR_TOTAL);
    archive_float(archive, "shares", &errors->shares, 0.0F, MAX_ERROR_TOTAL);
    archive_close(archive);
}

static void sync_flicks(Archive *archive, const char *name, FlickTotals *flicks) {
    archive_open(archive, name);
    archive_int(archive, "count", &flicks->count, 0, MAX_SHOTS);
    sync_errors(archive, "over", &flicks->over, flicks->count);
    sync_errors(archive, "under", &flicks->under, flicks->count);
    archive_close(archive);
}

void range_stats_sync(Archive *archive, RangeStats *stats) {
    static const char *const DIRECTIONS[FLICK_DIRECTION_COUNT] = {"left", "right", "up", "down"};
    archive_open(archive, "tally");
    archive_int(archive, "shots", &stats->shots, 0, MAX_SHOTS);
    archive_int(archive, "hits", &stats->hits, 0, stats->shots);
    archive_int(archive, "kills", &stats->kills, 0, stats->hits);
    archive_int(archive, "last_kill_tick", &stats->last_kill_tick, 0, RANGE_MAX_TICKS);
    archive_bool(archive, "paused", &stats->paused);
    if (archive->version >= 2) {
        archive_optional_int(archive, "head_hits", &stats->head_hits, 0, 0, stats->hits);
        archive_optional_int(archive, "escapes", &stats->escapes, 0, 0, MAX_SHOTS);
        archive_optional_int(archive, "ticks_to_kill", &stats->ticks_to_kill, 0, 0, MAX_SHOTS);
        archive_optional_int(archive, "extra_worth", &stats->extra_worth, 0, -MAX_WORTH, MAX_WORTH);
    }

    archive_open_list(archive, "pace", &stats->pace_count, 0, PACE_POINTS);
    for (int32_t i = 0; i < stats->pace_count; i++) {
        archive_int(archive, NULL, &stats->pace[i], 0, DRILL_MAX_SCORE);
    }
    archive_close(archive);

    archive_int(archive, "landing_count", &stats->offset_count, 0, MAX_SHOT_OFFSETS);
    archive_bytes(archive, "landings", (uint8_t *)stats->offsets,
                  (size_t)stats->offset_count * sizeof(ShotOffset));
    for (size_t direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        sync_flicks(archive, DIRECTIONS[direction], &stats->flicks[direction]);
    }
    archive_close(archive);
}
