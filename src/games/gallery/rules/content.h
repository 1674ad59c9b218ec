// The gallery's levels and tuning values, as assets/gallery/tour.json gives them.
//
// Lengths are in the room's own units, about a metre. The floor is y = 0, and the player looks
// along -z at the targets.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_CONTENT_H
#define BOARDWALK_GAMES_GALLERY_RULES_CONTENT_H

#include "boardwalk/sim/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_TARGETS = 16,
    MAX_NUMBER = 9, // The tour's targets are numbered, so a level has no more than this.
    MAX_PATH_POINTS = 8,
    MAX_PILLARS = 5,
    MAX_LAYOUTS = 8,
    MIN_LEVELS = 6, // Each of these has a mode of its own.
    MAX_LEVELS = 8,
    MAX_ROUND_PLANS = 16,
    MAX_ROUND = 9999,
};

typedef enum Ring {
    RING_OUTER,
    RING_MIDDLE,
    RING_BULL,
    RING_COUNT,
} Ring;

typedef enum Mount {
    MOUNT_POST,  // Stands at its one point.
    MOUNT_CORDS, // Hangs, and laps its path if that has more than one point.
    MOUNT_WHEEL,
    // Only in Endless.
    MOUNT_WAVES,  // A duck, which surfaces at one wall and dives at the other.
    MOUNT_BARREL, // Pops up out of a barrel, once a lap. Its one point is the barrel's top.
    MOUNT_SHIELD, // The gold one, which hangs behind glass.
    MOUNT_COUNT,
} Mount;

// A round pane, upright.
typedef struct ShieldPlan {
    vec3s centre;
    float radius;
    float facing_degrees;
} ShieldPlan;

typedef struct TargetPlan {
    Mount mount;
    float radius;
    float facing_degrees; // Turned towards +x from facing the player.
    vec3s path[MAX_PATH_POINTS];
    int32_t path_length;
    float lap_seconds;
    float wheel_degrees; // Which spoke it rides on.
    float lap_share;     // A duck's place in the row, from 0 to 1.
    ShieldPlan shield;
} TargetPlan;

typedef struct Layout {
    char name[24];
    TargetPlan targets[MAX_TARGETS];
    int32_t target_count;
} Layout;

// As tall as the room. `from` and `to` are the middle of its foot.
typedef struct PillarPlan {
    float radius;
    vec3s from;
    vec3s to;
    float sets_off_seconds;
    float travel_seconds;
} PillarPlan;

typedef enum Goal {
    GOAL_ANY_ORDER,
    GOAL_IN_ORDER,
    GOAL_SCORE, // Targets come back, and the end of the clock wins the level.
} Goal;

typedef struct Level {
    char name[32];
    char objective[128];
    int32_t layout;
    Goal goal;
    bool pillars;
    bool clock_waits_for_hit;
    int32_t seconds;
    // For GOAL_SCORE these are for the base time, and grow with any bonus time.
    int32_t silver_points;
    int32_t gold_points;
} Level;

typedef struct Tuning {
    float walk_speed;
    float launch_speed;
    float gravity;
    float air_drag;     // Share of the horizontal speed lost in a second.
    float rolling_drag; // The same, on the ground.
    float room_restitution;
    float prop_restitution;
    float bounce_grip; // Share of the sideways speed kept in a bounce.
    float click_gap_seconds;
    float repeat_delay_seconds; // From a click to the first shot of held fire.
    float repeat_gap_seconds;
    float ricochet_seconds; // How long a ball has after a bounce before it counts as a miss.
    float rearm_seconds;
    float wheel_lap_seconds;
    int32_t ring_points[RING_COUNT];
    int32_t hits_per_multiplier;
    int32_t max_multiplier;
    int32_t accuracy_points; // For a level without a miss.
} Tuning;

// How many of Endless's places one round fills.
typedef struct RoundPlan {
    char name[32];
    char hint[64];
    int32_t counts[MOUNT_COUNT];
    int32_t bombs; // Each takes the place of a target other than the gold one.
} RoundPlan;

// A value that moves evenly from the first round to Endless.last_round, and then stays.
typedef struct Ramp {
    float first;
    float last;
} Ramp;

typedef struct Endless {
    Level level; // Only its name, objective and seconds are given.
    Layout places;
    // In order, and after that by chance from the last `shuffled_plans` of them.
    RoundPlan plans[MAX_ROUND_PLANS];
    int32_t plan_count;
    int32_t shuffled_plans;
    int32_t last_round;
    Ramp pace;
    Ramp size;
    // What a hit buys in the first round. By the last it is nothing, so every game ends.
    float hit_seconds;
    float gold_seconds;
    float bomb_seconds;
    int32_t gold_points;
    int32_t silver_round;
    int32_t gold_round;
} Endless;

typedef struct GalleryContent {
    Tuning tuning;
    Layout layouts[MAX_LAYOUTS];
    int32_t layout_count;
    PillarPlan pillars[MAX_PILLARS];
    int32_t pillar_count;
    Level levels[MAX_LEVELS];
    int32_t level_count;
    Endless endless;
} GalleryContent;

void content_sync(Archive *archive, GalleryContent *content);

// How many of its targets have that mount.
int32_t layout_count(const Layout *layout, Mount mount);

// To the nearest tick.
int32_t ticks_in(float seconds);

#endif
