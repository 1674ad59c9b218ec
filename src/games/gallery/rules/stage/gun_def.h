// A kind of gun and its balls, as assets/gallery/guns.json gives it.
#ifndef BOARDWALK_GALLERY_RULES_STAGE_GUN_DEF_H
#define BOARDWALK_GALLERY_RULES_STAGE_GUN_DEF_H

#include "boardwalk/sim/archive.h"

enum {
    MAX_BALLS = 16,
};

typedef enum GunId {
    GUN_CORK,
    GUN_RIFLE,
    GUN_RINGS,
    GUN_WATER,
    GUN_CANNON,
    GUN_CLASSIC, // A cork gun that never overheats, and whose balls stay in the room.
    GUN_COUNT,
} GunId;

// Ends with NULL.
extern const char *const GUN_IDS[GUN_COUNT + 1];

typedef struct GunDef {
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
    int32_t ball_count;     // In play at once. One more replaces the oldest.
    int32_t hits_per_multiplier;
    float ball_mass;
    float shock; // How far round it a ball throws bodies, when it first strikes one.
    // Zero is for ever.
    float flight_seconds; // A ball that has struck nothing by then is a miss.
    float ball_seconds;   // And by then it is gone.
    bool splashes;        // A ball ends at the first thing that it strikes.
    bool pierces;         // A ball goes on through a target that it knocks down.
    // Heat runs from 0 to 1, at which the gun stops until it has cooled.
    float shot_heat;
    float hit_cooling;
    float cooling_per_second;
    float overheat_seconds;
} GunDef;

void gun_def_sync(Archive *archive, const char *name, GunDef *gun);

// The fields that describe a ball's flight and the rate of fire, in the open object.
void gun_def_sync_basics(Archive *archive, GunDef *gun);

bool gun_def_load(GunDef *gun, GunId id, Error *error);

#endif
