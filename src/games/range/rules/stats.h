// What a run of a drill has measured so far.
#ifndef BOARDWALK_RANGE_RULES_STATS_H
#define BOARDWALK_RANGE_RULES_STATS_H

#include "drill/drill.h"

#include "boardwalk/sim/rules.h"

enum {
    RANGE_MAX_TICKS = VARIANT_MAX_SECONDS * TICKS_PER_SECOND,
    PACE_POINTS = 60,
    MAX_SHOT_OFFSETS = 512,
    OFFSET_STEPS_PER_RADIUS = 25,
};

// Where a shot went, from the centre of the nearest target, in steps of its radius. One that was
// more than five radii out is brought in to five, in the same direction.
typedef struct ShotOffset {
    int8_t right;
    int8_t up;
} ShotOffset;

// The main direction of a flick.
typedef enum FlickDirection {
    FLICK_LEFT,
    FLICK_RIGHT,
    FLICK_UP,
    FLICK_DOWN,
    FLICK_DIRECTION_COUNT,
} FlickDirection;

// Flicks that erred in one way. The sizes are totals, measured from the target's centre.
typedef struct FlickErrors {
    int32_t count;
    float radii;
    float shares; // Of each flick's length: 0.1 is a tenth too far, or too short.
} FlickErrors;

typedef struct FlickTotals {
    int32_t count;     // The clean ones too.
    FlickErrors over;  // The aim passed the target's far edge, even if it then came back.
    FlickErrors under; // It stopped, or fired, short of the near edge.
} FlickTotals;

typedef struct RangeStats {
    // Clicks or bullets; or, for a beam, ticks of fire and those of them that were on a target.
    int32_t shots;
    int32_t hits;
    int32_t kills;
    int32_t head_hits; // On figures.
    int32_t escapes;
    int32_t last_kill_tick;
    int32_t ticks_to_kill; // The targets' ages at their kills, in all, where they can escape.
    // In hundredths: what the scoring kills or hits were worth beyond one each. It is below zero
    // for late kills and body shots, and above it for targets that have shrunk.
    int32_t extra_worth;
    bool paused;

    int32_t pace_count;
    int32_t pace[PACE_POINTS]; // The score at even steps through the run.

    // The first so many clicks; or samples of a beam, from all of the run.
    ShotOffset offsets[MAX_SHOT_OFFSETS];
    int32_t offset_count;

    FlickTotals flicks[FLICK_DIRECTION_COUNT]; // A tracking drill has none.
} RangeStats;

static inline int32_t range_pace_ticks(const Drill *drill) {
    return drill->seconds * TICKS_PER_SECOND / PACE_POINTS;
}

int32_t range_score(const RangeStats *stats, const Drill *drill);

// From 0 to 1, and 0 before the first shot.
double range_accuracy(const RangeStats *stats);

// The mean, or 0 before the first kill.
double range_seconds_per_kill(const RangeStats *stats);

// The same for the time from a target's appearing, where it can escape.
double range_reaction_seconds(const RangeStats *stats);

// By the longer of an offset's two parts.
FlickDirection flick_direction(float right, float up);

// Takes an offset in radii.
void range_stats_add_shot(RangeStats *stats, float right, float up);

void range_stats_sync(Archive *archive, RangeStats *stats);

#endif
