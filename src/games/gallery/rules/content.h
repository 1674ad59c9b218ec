// The gallery's levels and tuning values, as assets/gallery/tour.json gives them.
//
// Lengths are in the room's own units, about a metre. The floor is y = 0, and the player looks
// along -z at the targets.
#ifndef BOARDWALK_GALLERY_RULES_CONTENT_H
#define BOARDWALK_GALLERY_RULES_CONTENT_H

#include "boardwalk/core/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_TARGETS = 9,
    MAX_PATH_POINTS = 8,
    MAX_PILLARS = 5,
    MAX_LAYOUTS = 8,
    MIN_LEVELS = 6, // Each of these has a mode of its own.
    MAX_LEVELS = 8,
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
} Mount;

typedef struct TargetPlan {
    Mount mount;
    float radius;
    float facing_degrees; // Turned towards +x from facing the player.
    vec3s path[MAX_PATH_POINTS];
    int32_t path_length;
    float lap_seconds;
    float wheel_degrees; // Which spoke it rides on.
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

typedef struct GalleryContent {
    Tuning tuning;
    Layout layouts[MAX_LAYOUTS];
    int32_t layout_count;
    PillarPlan pillars[MAX_PILLARS];
    int32_t pillar_count;
    Level levels[MAX_LEVELS];
    int32_t level_count;
} GalleryContent;

void content_sync(Archive *archive, GalleryContent *content);

// To the nearest tick.
int32_t ticks_in(float seconds);

#endif
