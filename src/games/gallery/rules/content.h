// The gallery's levels and tuning values, as assets/gallery/tour.json gives them.
//
// Lengths are in the room's own units, about a metre. The floor is y = 0, and the player looks
// along -z at the targets.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_CONTENT_H
#define BOARDWALK_GAMES_GALLERY_RULES_CONTENT_H

#include "targets/target_def.h"

enum {
    MAX_NUMBER = 9, // The tour's targets are numbered, so a level has no more than this.
    MAX_PILLARS = 5,
    MAX_LAYOUTS = 8,
    MIN_LEVELS = 6, // Each of these has a mode of its own.
    MAX_LEVELS = 8,
    MAX_ROUND_DEFS = 16,
    MAX_ROUND = 9999,
};

typedef enum Ring {
    RING_OUTER,
    RING_MIDDLE,
    RING_BULL,
    RING_COUNT,
} Ring;

// As tall as the room. `from` and `to` are the middle of its foot.
typedef struct PillarDef {
    float radius;
    vec3s from;
    vec3s to;
    float sets_off_seconds;
    float travel_seconds;
} PillarDef;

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

// One round of Endless: how many targets of each mount it spawns.
typedef struct RoundDef {
    char name[32];
    char hint[64];
    int32_t counts[MOUNT_COUNT];
    int32_t bombs; // Each replaces a target other than the gold one.
} RoundDef;

// A value that changes linearly from the first round to Endless.last_round, and then stays.
typedef struct Ramp {
    float first;
    float last;
} Ramp;

typedef struct Endless {
    Level level; // Only its name, objective and seconds are given.
    Layout layout;
    // Played in order, and then drawn at random from the last `shuffled_count` of them.
    RoundDef round_defs[MAX_ROUND_DEFS];
    int32_t round_def_count;
    int32_t shuffled_count;
    int32_t last_round;
    Ramp speed;
    Ramp size;
    // The time that a hit adds in the first round. It falls to zero by the last, so every game
    // ends.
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
    PillarDef pillars[MAX_PILLARS];
    int32_t pillar_count;
    Level levels[MAX_LEVELS];
    int32_t level_count;
    Endless endless;
} GalleryContent;

// For the Rules table: `saved` is a GalleryContent.
void gallery_content_sync(Archive *archive, void *saved);

// To the nearest tick.
int32_t ticks_in(float seconds);

#endif
