// A run of the range: its content, its state, and the commands and events around it.
//
// Places are in metres from where the player's eye begins, with y up and the targets towards -z.
#ifndef BOARDWALK_GAMES_RANGE_RULES_STATE_H
#define BOARDWALK_GAMES_RANGE_RULES_STATE_H

#include "assists.h"
#include "drill/catalogue.h"
#include "finder.h"
#include "stats.h"

#include "boardwalk/sim/click.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"

#define SMALLEST_SCALE 0.3F
#define LARGEST_SCALE 2.0F

enum {
    RANGE_MAX_CLICKS = 16,
    BAG_SIZE = 8,
    FULL_MOVE = 100,
};

// The drill that is played. A run of version 1 has all the classic drills, and then its own.
typedef struct RangeContent {
    Drill drills[CLASSIC_DRILLS + 1];
    int32_t drill_count;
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

typedef enum Stance {
    STANCE_STANDING,
    STANCE_CROUCHING,
    STANCE_JUMPING,
} Stance;

// A ball, or the head of a figure, whose body follows from it.
typedef struct RangeTarget {
    // From where the eye begins. `parallax` is how much less they are from where it is now.
    AxisMotion yaw;
    AxisMotion pitch;
    YawPitch parallax;
    int32_t damage; // In hits; for a figure, in hundredths of a hit on the head.
    int32_t born_tick;
    int32_t wait_ticks; // Until it appears.
    int32_t stop_ticks;
    Stance stance;
    int32_t screen; // The one that it hides behind, if the drill has any.
    float peek_yaw; // Where it steps out to.
    FlickProgress flick;
} RangeTarget;

typedef struct Walker {
    vec3s position;
    vec3s previous;
    vec3s velocity;
    float x_at_kill;
} Walker;

typedef struct Gun {
    int32_t shots;         // Of the present spray.
    int32_t ticks_to_shot; // Also of automatic fire, where each click is a shot.
    int32_t ticks_since_shot;
} Gun;

typedef struct RangeState {
    int32_t slot; // Of the drill in the content.
    Variant variant;
    Drill drill; // As it is played. It follows from those two, and is not saved.
    Random random;
    int32_t tick;
    Aim aim;
    // Two shuffle bags, with a bit for each length that is out.
    int32_t legs_drawn;
    int32_t waits_drawn;
    // Each grows at every turn of a figure, which crouches or jumps when it reaches 1.
    float crouch_due;
    float jump_due;
    float scale;          // Of the targets, in an adaptive drill.
    RangeAssists assists; // Of the latest tick.
    RangeTarget targets[DRILL_MAX_TARGETS];
    Walker walker;
    Gun gun;
    Finder finder;
    RangeStats stats;
} RangeState;

typedef struct RangeCommand {
    bool halts; // Play is stopping. The aim and the clicks count, and no time passes.
    Aim aim;
    bool fire_held;
    Click clicks[RANGE_MAX_CLICKS];
    int32_t click_count;
    int32_t move_right; // Up to FULL_MOVE either way.
    int32_t move_forward;
    int32_t sensitivity; // Only for the finder. See Finder.sensitivity.
    RangeAssists assists;
} RangeCommand;

typedef struct RangeEvents {
    bool ticked;
    bool firing;    // Held fire was on in this tick.
    bool touching;  // And on a target.
    int32_t misses; // Of clicks and bullets.
    int32_t wounds; // Those that hit, and did not kill.
    bool escaped;
    bool reloads;
    bool has_stray; // A shot left the crosshair, through recoil or running.
    Aim stray;
    YawPitch kills[DRILL_MAX_TARGETS];
    int32_t kill_count;
} RangeEvents;

// The indices of Record.stats.
typedef enum RangeRecordStat {
    RANGE_STAT_ACCURACY, // In thousandths.
    RANGE_STAT_KILLS,
} RangeRecordStat;

static inline const RangeState *range_state(const Run *run) {
    return run->state;
}

// As it is played, with its variant.
static inline const Drill *range_drill(const Run *run) {
    return &range_state(run)->drill;
}

// As its file has it.
static inline const Drill *range_base_drill(const Run *run) {
    return &((const RangeContent *)run->content)->drills[range_state(run)->slot];
}

static inline int32_t range_ticks_left(const RangeState *state) {
    return state->drill.seconds * TICKS_PER_SECOND - state->tick;
}

// Of a ball or a head, at present.
static inline float range_radius(const RangeState *state) {
    return drill_radius(&state->drill) * state->scale * range_assists_size(state->assists);
}

static inline bool range_target_is_up(const RangeTarget *target) {
    return target->wait_ticks == 0;
}

// For the Rules table: they are a RangeContent and a RangeState.
void range_state_sync(Archive *archive, const void *loaded, void *saved);

#endif
