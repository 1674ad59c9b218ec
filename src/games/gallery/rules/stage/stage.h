// A stage: targets, triggers and a goal, in a venue. docs/stages.md describes every field.
#ifndef BOARDWALK_GALLERY_RULES_STAGE_STAGE_H
#define BOARDWALK_GALLERY_RULES_STAGE_STAGE_H

#include "gun_def.h"
#include "target_set.h"

#include "boardwalk/sim/medal.h"
#include "boardwalk/sim/records.h"

enum {
    // In characters.
    STAGE_NAME_LENGTH = 63,
    SAYING_LENGTH = 63,
    HINT_LENGTH = 127,
    CLUE_LENGTH = 95,

    MAX_SHIELDS = 8,
    MAX_PROPS = 20,
    MAX_TRIGGERS = 32,
    MAX_RIGID_TARGETS = 70, // With the solids, props and walls, these fill a RigidWorld.
    MAX_AMMO = 999,
    MAX_LIVES = 9,
    MAX_MEDAL_POINTS = 1000000,
};

#define BARREL_RADIUS 0.48F

typedef enum PropKind {
    // These fill their block.
    PROP_KIND_SHELF,
    PROP_KIND_TABLE,
    PROP_KIND_WALL,
    PROP_KIND_WAVES,
    PROP_KIND_GLASS,
    PROP_KIND_BARREL, // It stands on the floor, with its top at `to`.
    PROP_KIND_POST,
    PROP_KIND_PILLAR, // As tall as the room. Its foot slides `from` one place `to` another.
} PropKind;

// Furniture, which balls and bodies strike.
typedef struct PropDef {
    PropKind kind;
    Block block;
    vec3s from;
    vec3s to;
    float radius;
    float start_seconds;
    float travel_seconds;
} PropDef;

typedef enum Condition {
    WHEN_TIME,
    WHEN_HIT,
    WHEN_DOWN,
    WHEN_CLEARED,
    WHEN_ESCAPED,
    WHEN_AIMED,
    WHEN_STREAK,
    WHEN_SCORE,
} Condition;

// What a prompt teaches, in the words of the device in hand.
typedef enum Lesson {
    LESSON_UNCHANGED,
    LESSON_NOTHING,
    LESSON_AIM,
    LESSON_FIRE,
    LESSON_WALK,
} Lesson;

typedef struct Trigger {
    Condition when;
    Group group;
    int32_t count;        // Zero, for WHEN_DOWN, is all of the group.
    float before_seconds; // If not zero, it lapses then.
    bool flawless;        // It lapses at the first miss or penalty.
    float after_seconds;
    bool repeats;

    Group show;
    Group hide;
    char say[TEXT_SIZE(SAYING_LENGTH)];
    Lesson teach;
    int32_t points;
    float seconds;
    int32_t ammo;
    float dark; // Negative leaves it as it is.
    bool finds_secret;
    bool wins;
} Trigger;

typedef enum Goal {
    GOAL_CLEAR, // It ends early, once nothing is left that must be hit.
    GOAL_SCORE, // It lasts until the bell.
} Goal;

typedef struct Stage {
    char id[FILE_NAME_SIZE]; // Its file's name, without the extension.
    char name[TEXT_SIZE(STAGE_NAME_LENGTH)];
    char hint[TEXT_SIZE(HINT_LENGTH)];
    char mechanic[NAME_SIZE];
    char secret[TEXT_SIZE(CLUE_LENGTH)]; // A clue to it.

    VenueId venue;
    Room room;
    GunId gun_id;
    GunDef gun;

    Goal goal;
    int32_t seconds;
    bool clock_waits_for_hit;
    int32_t medal_points[MEDAL_COUNT]; // For GOAL_SCORE they grow with any bonus time.
    // Zero is no limit.
    int32_t ammo;
    int32_t lives;
    Cost penalty;
    bool shuffles; // The seed numbers the targets, and sets where and which way each sets off.
    float dark;    // From 0 to 1. It changes only what is seen.

    bool has_start; // Otherwise the room's is used.
    vec3s start;
    float pitch_degrees;
    bool walks;
    bool has_ride;
    float ride_from_z;
    float ride_to_z;

    TargetSet sets[MAX_SETS];
    int32_t set_count;
    PropDef props[MAX_PROPS];
    int32_t prop_count;
    Trigger triggers[MAX_TRIGGERS];
    int32_t trigger_count;

    // These are worked out from the sets.
    int32_t target_count;
    uint8_t set_of_target[MAX_TARGETS];
    int32_t rigid_count;
} Stage;

static inline int32_t stage_count_targets(const Stage *stage, const Group *group) {
    int32_t count = 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        count += group_has(group, i) ? stage->sets[i].count : 0;
    }
    return count;
}

static inline bool prop_is_block(const PropDef *prop) {
    return prop->kind <= PROP_KIND_BARREL;
}

// Of a prop that is a block.
static inline Block prop_block(const Stage *stage, const PropDef *prop) {
    if (prop->kind != PROP_KIND_BARREL) {
        return prop->block;
    }
    const vec3s top = prop->to;
    return (Block){vector(top.x - BARREL_RADIUS, stage->room.bounds.low.y, top.z - BARREL_RADIUS),
                   vector(top.x + BARREL_RADIUS, top.y, top.z + BARREL_RADIUS)};
}

#endif
