// A target as the level file defines it: its size, its mount, and the mount's parameters.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_TARGET_DEF_H
#define BOARDWALK_GALLERY_RULES_TARGETS_TARGET_DEF_H

#include "boardwalk/sim/archive.h"

enum {
    MAX_TARGETS = 16,
    MAX_PATH_POINTS = 8,
};

// No coordinate in the level file is further from zero.
#define POSITION_LIMIT 12.0F

// What holds a target, and so how it moves. Add a new one at the end, and to MOUNT_NAMES. The
// compiler then points to each switch that must handle it.
typedef enum Mount {
    MOUNT_POST,  // Stands at its one point.
    MOUNT_CORDS, // Hangs, and laps its path if that has more than one point.
    MOUNT_WHEEL,
    MOUNT_WAVES,  // A duck, which surfaces at one wall and dives at the other.
    MOUNT_BARREL, // Pops up out of a barrel, once a lap. Its one point is the barrel's top.
    MOUNT_SHIELD, // The gold one, which hangs behind glass.
    MOUNT_COUNT,
} Mount;

// An upright disc of glass.
typedef struct ShieldDef {
    vec3s centre;
    float radius;
    float facing_degrees;
} ShieldDef;

typedef struct TargetDef {
    Mount mount;
    float radius;
    float facing_degrees; // Turned towards +x from facing the player.
    vec3s path[MAX_PATH_POINTS];
    int32_t path_length;
    float lap_seconds;
    float wheel_degrees; // Which spoke it rides on.
    float lap_share;     // A duck's place in the row, from 0 to 1.
    ShieldDef shield;
} TargetDef;

typedef struct Layout {
    char name[24];
    TargetDef targets[MAX_TARGETS];
    int32_t target_count;
} Layout;

// As the level file spells them. Ends with NULL.
extern const char *const MOUNT_NAMES[MOUNT_COUNT + 1];

// It is drawn as a sprite, and is hidden for part of each lap.
static inline bool mount_pops_up(Mount mount) {
    return mount == MOUNT_WAVES || mount == MOUNT_BARREL;
}

// How many of its targets have that mount.
int32_t layout_count(const Layout *layout, Mount mount);

void layout_sync_targets(Archive *archive, const char *name, Layout *layout, int32_t most);

#endif
