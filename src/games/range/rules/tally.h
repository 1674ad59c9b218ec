// What a run of a drill has measured so far.
#ifndef BOARDWALK_GAMES_RANGE_RULES_TALLY_H
#define BOARDWALK_GAMES_RANGE_RULES_TALLY_H

#include "drill.h"

#include "boardwalk/sim/rules.h"

enum {
    DRILL_SECONDS = 60,
    DRILL_TICKS = DRILL_SECONDS * TICKS_PER_SECOND,
    TALLY_MAX_LANDINGS = 512,
    LANDING_STEPS_PER_RADIUS = 25,
};

// Where a shot went, from the centre of the nearest target, in steps of its radius. One that was
// more than five radii out is brought in to five, in the same direction.
typedef struct Landing {
    int8_t right;
    int8_t up;
} Landing;

// The way that a flick mostly went.
typedef enum FlickWay {
    FLICK_LEFT,
    FLICK_RIGHT,
    FLICK_UP,
    FLICK_DOWN,
    FLICK_WAY_COUNT,
} FlickWay;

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

typedef struct RangeTally {
    // Clicks; or, where fire is held, ticks of fire and those of them that were on a target.
    int32_t shots;
    int32_t hits;
    int32_t kills;
    int32_t last_kill_tick;
    bool paused;

    int32_t seconds;             // Whole ones played.
    int32_t pace[DRILL_SECONDS]; // The score at the end of each.

    // The first so many clicks; or eight samples a second of held fire.
    Landing landings[TALLY_MAX_LANDINGS];
    int32_t landing_count;

    FlickTotals flicks[FLICK_WAY_COUNT]; // A tracking drill has none.
} RangeTally;

int32_t tally_score(const RangeTally *tally, const Drill *drill);

// From 0 to 1, and 0 before the first shot.
double tally_accuracy(const RangeTally *tally);

// The mean, or 0 before the first kill.
double tally_seconds_per_kill(const RangeTally *tally);

// Takes an offset in radii.
void tally_add_landing(RangeTally *tally, float right, float up);

void tally_sync(Archive *archive, RangeTally *tally);

#endif
