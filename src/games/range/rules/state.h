// A run of the range: its content, its state, and the commands and events around it.
#ifndef BOARDWALK_GAMES_RANGE_RULES_STATE_H
#define BOARDWALK_GAMES_RANGE_RULES_STATE_H

#include "stats.h"

#include "boardwalk/sim/click.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"

enum {
    // A built-in drill's mode is its family times DRILL_LEVELS, plus its level counted from 0.
    BUILT_IN_DRILLS = FAMILY_COUNT * DRILL_LEVELS,
    RANGE_CUSTOM_MODE = BUILT_IN_DRILLS,
    RANGE_MAX_CLICKS = 16,
    LEG_LENGTHS = 8,
};

typedef struct RangeContent {
    Drill drills[BUILT_IN_DRILLS + 1]; // By mode.
    int32_t drill_count;               // The last is there only in RANGE_CUSTOM_MODE.
} RangeContent;

// A direction from the eye, or an offset between two, in degrees to the right and upward.
typedef struct YawPitch {
    float yaw;
    float pitch;
} YawPitch;

// A target's travel along one axis.
typedef struct AxisMotion {
    float position;
    float previous; // A tick ago.
    float velocity;
    bool is_increasing; // The direction in which it is accelerating.
    int32_t leg_ticks_left;
} AxisMotion;

// How the present flick has gone, supposing that it is meant for one target.
typedef struct FlickProgress {
    YawPitch line; // From the aim to the target, when the flick began.
    // These three are how far the aim was past its centre, along that line. Negative is short.
    float farthest;
    float sampled;
    float stopped_at; // When the first stroke ended.
    bool stopped;
    float longest_step; // Between two samples.
} FlickProgress;

typedef struct RangeTarget {
    AxisMotion yaw;
    AxisMotion pitch;
    int32_t damage_ticks;
    int32_t born_tick;
    FlickProgress flick;
} RangeTarget;

typedef struct RangeState {
    int32_t mode;
    Random random;
    int32_t tick; // The run is over at DRILL_TICKS.
    Aim aim;
    int32_t legs_drawn; // A bit for each length of leg that is out of the bag.
    RangeTarget targets[DRILL_MAX_TARGETS];
    RangeStats stats;
} RangeState;

typedef struct RangeCommand {
    bool halts; // Play is stopping. The aim and the clicks count, and no time passes.
    Aim aim;
    bool fire_held;
    Click clicks[RANGE_MAX_CLICKS];
    int32_t click_count;
} RangeCommand;

typedef struct RangeEvents {
    bool ticked;
    bool firing;    // Held fire was on in this tick.
    bool touching;  // And on a target.
    int32_t misses; // Of clicks.
    YawPitch kills[DRILL_MAX_TARGETS];
    int32_t kill_count;
} RangeEvents;

// The indices of Record.stats.
typedef enum RangeRecordStat {
    RANGE_STAT_ACCURACY, // In thousandths.
    RANGE_STAT_KILLS,
} RangeRecordStat;

static inline const RangeContent *range_content(const Run *run) {
    return run->content;
}

static inline const RangeState *range_state(const Run *run) {
    return run->state;
}

// The one that is being played.
static inline const Drill *range_drill(const Run *run) {
    return &range_content(run)->drills[range_state(run)->mode];
}

// By mode. Ends with NULL.
extern const char *const RANGE_MODE_IDS[];

// For the Rules table: they are a RangeContent and a RangeState.
void range_state_sync(Archive *archive, const void *loaded, void *saved);

#endif
