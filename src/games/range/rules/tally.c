#include "tally.h"

#include <math.h>

#define POINTS_PER_KILL 10.0
#define POINTS_PER_SECOND_ON_TARGET 25.0
#define FARTHEST_LANDING_RADII 5.0F
#define MAX_ERROR_TOTAL 1e9F

enum {
    MAX_SHOTS = 100000000,
};

double tally_accuracy(const RangeTally *tally) {
    return tally->shots > 0 ? (double)tally->hits / tally->shots : 0.0;
}

// Fire is meant to stay on between the targets of a switching drill, so there accuracy is free.
// Its targets heal, so that spraying downs none.
int32_t tally_score(const RangeTally *tally, const Drill *drill) {
    const double points = drill_is_tracking(drill)
                              ? POINTS_PER_SECOND_ON_TARGET * tally->hits / (double)TICKS_PER_SECOND
                              : POINTS_PER_KILL * tally->kills;
    const double weight = drill->family == FAMILY_SWITCHING ? 1.0 : sqrt(tally_accuracy(tally));
    return (int32_t)lround(fmin(points * weight, DRILL_MAX_SCORE));
}

double tally_seconds_per_kill(const RangeTally *tally) {
    return tally->kills > 0 ? seconds_in(tally->last_kill_tick) / tally->kills : 0.0;
}

void tally_add_landing(RangeTally *tally, float right, float up) {
    if (tally->landing_count == TALLY_MAX_LANDINGS) {
        return;
    }
    const float excess = fmaxf(sqrtf(right * right + up * up) / FARTHEST_LANDING_RADII, 1.0F);
    const float steps = (float)LANDING_STEPS_PER_RADIUS / excess;
    tally->landings[tally->landing_count++] =
        (Landing){(int8_t)lroundf(right * steps), (int8_t)lroundf(up * steps)};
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

void tally_sync(Archive *archive, RangeTally *tally) {
    static const char *const WAYS[FLICK_WAY_COUNT] = {"left", "right", "up", "down"};
    archive_open(archive, "tally");
    archive_int(archive, "shots", &tally->shots, 0, MAX_SHOTS);
    archive_int(archive, "hits", &tally->hits, 0, tally->shots);
    archive_int(archive, "kills", &tally->kills, 0, tally->hits);
    archive_int(archive, "last_kill_tick", &tally->last_kill_tick, 0, DRILL_TICKS);
    archive_bool(archive, "paused", &tally->paused);

    archive_open_list(archive, "pace", &tally->seconds, 0, DRILL_SECONDS);
    for (int32_t i = 0; i < tally->seconds; i++) {
        archive_int(archive, NULL, &tally->pace[i], 0, DRILL_MAX_SCORE);
    }
    archive_close(archive);

    archive_int(archive, "landing_count", &tally->landing_count, 0, TALLY_MAX_LANDINGS);
    archive_bytes(archive, "landings", (uint8_t *)tally->landings,
                  (size_t)tally->landing_count * sizeof(Landing));
    for (size_t way = 0; way < FLICK_WAY_COUNT; way++) {
        sync_flicks(archive, WAYS[way], &tally->flicks[way]);
    }
    archive_close(archive);
}
