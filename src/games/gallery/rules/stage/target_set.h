// One entry of a stage's "targets": a set of like targets. Each is a shape, a motion and an effect,
// with a place in a formation and a time at which it appears. docs/stages.md describes every field.
#ifndef BOARDWALK_GALLERY_RULES_STAGE_TARGET_SET_H
#define BOARDWALK_GALLERY_RULES_STAGE_TARGET_SET_H

#include "room.h"

enum {
    MAX_SETS = 40, // Each has a bit of Group.sets.
    MAX_TARGETS = 160,
    MAX_PATH_POINTS = 12,
    MAX_PLACES = 24,
    MAX_NUMBER = 9, // The highest that a target bears.
    MAX_TARGET_HITS = 200,
    MAX_TARGET_POINTS = 10000,
};

#define MAX_STAGE_SECONDS 600.0F

// The sets that share a name. Zeroed is none.
typedef struct Group {
    char name[NAME_SIZE];
    uint64_t sets; // A bit for each. It is worked out from the name.
} Group;

// What a mistake takes away.
typedef struct Cost {
    int32_t points;
    float seconds;
    int32_t lives;
} Cost;

typedef enum Shape {
    SHAPE_DISC, // Upright.
    SHAPE_SPHERE,
    SHAPE_PEG, // A sphere that only a falling ball can hit, and that keeps the ball.
    // These two are always rigid bodies.
    SHAPE_CYLINDER,
    SHAPE_BOX,
} Shape;

// What holds a target. Balls strike posts and spokes.
typedef enum Support {
    SUPPORT_NONE,
    SUPPORT_POST,
    SUPPORT_CORD,
    SUPPORT_SPOKE,
    SUPPORT_STICK,
} Support;

// Each has a row in motions/motions.c.
typedef enum MotionKind {
    MOTION_STILL,
    MOTION_LOOP,
    MOTION_PASS,
    MOTION_HOP,
    MOTION_DRIVEN,
    MOTION_SWAP,
    MOTION_ORBIT,
    MOTION_SWING,
    MOTION_SWIM,
    MOTION_POP_UP,
    MOTION_TOSS,
    MOTION_WHEEL,
    MOTION_FLIP,
    MOTION_DROP,
    MOTION_RIGID,
    MOTION_COUNT,
} MotionKind;

// Each kind uses only some of the fields.
typedef struct Motion {
    MotionKind kind;
    vec3s path[MAX_PATH_POINTS];
    int32_t path_length;
    float seconds; // Of a lap.
    float phase;   // Where in the lap the first target begins, from 0 to 1.
    float spacing; // How much further on each next one does.
    bool reversed;
    int32_t swaps;
    float after; // Seconds before the first swap.
    float reach;
    float degrees;
    bool is_level; // An orbit about the vertical.
    vec3s velocity;
    vec3s spread; // The most by which the seed changes the velocity.
    float gravity;
    float mass;
} Motion;

// Each has a row in effects/effects.c.
typedef enum EffectKind {
    EFFECT_SCORE,
    EFFECT_NONE,
    EFFECT_PENALTY,
    EFFECT_ORDER,
    EFFECT_PAIR,
    EFFECT_SUM,
    EFFECT_PICK,
    EFFECT_ECHO,
    EFFECT_FOLLOW,
    EFFECT_JUGGLE,
    EFFECT_EXPLODE,
    EFFECT_TOPPLE,
    EFFECT_CRUSH,
    EFFECT_COUNT,
} EffectKind;

typedef struct Effect {
    EffectKind kind;
    int32_t points; // Zero scores by the ring that is struck.
    int32_t growth; // Added to the points by each earlier hit.
    int32_t hits;   // To knock it down.
    float shrink;   // The share of its size that it has lost by the last of them.
    float seconds;  // Won by knocking it down.
    int32_t ammo;
    Group releases; // Waiting targets, which appear where it was hit.
    int32_t release_count;
    // Each kind uses only some of these.
    int32_t rounds; // Zero is until the bell.
    bool is_hidden;
    float lift;
    float blast;
    bool must_fall;
    float below;
} Effect;

// What a target is while it is shut.
typedef enum ShutKind {
    SHUT_BLOCKS,
    SHUT_VANISHES,
    SHUT_PENALTY,
} ShutKind;

// A target that is shut and open by turns. Zeroed is always open.
typedef struct Cycle {
    float shut_seconds;
    float open_seconds;
    ShutKind shut_kind;
    bool once; // It escapes when it shuts again.
} Cycle;

// An upright disc of glass, which leaves only a shot off a wall. Zeroed is none.
typedef struct Shield {
    vec3s centre;
    float radius;
    float facing_degrees;
} Shield;

typedef struct Formation {
    vec3s at;
    vec3s step;      // From one target to the next.
    int32_t columns; // If not zero, a new row begins after this many.
    vec3s row_step;
    int32_t pyramid; // If not zero, the rows of a stack that is centred on `at`.
    vec3s places[MAX_PLACES];
    int32_t place_count;
    bool shuffles; // Each appears at a place that is free, chosen by the seed.
    vec3s scatter;
    bool either_side; // The seed may mirror it, from right to left.
} Formation;

// In seconds. A zero never takes effect.
typedef struct Timing {
    bool waits; // For a trigger to show it, or a hit to release it.
    float start;
    float every;  // From one target to the next.
    float within; // A distance: it appears only when the player is that near.
    float stay;   // Then it escapes.
    float again;  // It appears afresh, this long after it is down or has escaped.
    float rearm;  // It stays in place when it is down, and stands again after this.
    bool random_phase;
} Timing;

typedef struct TargetSet {
    Group group;
    char look[NAME_SIZE]; // A key of assets/gallery/looks.json.
    Shape shape;
    float radius;
    float largest_radius; // To which an assist may grow it. It is worked out.
    vec3s size;           // Of a cylinder or a box.
    bool has_facing;      // Otherwise a disc turns to the player.
    float facing_degrees; // Towards +x from facing +z.
    Support support;
    Shield shield;

    int32_t count;
    int32_t first; // The index of its first target in the stage. It is worked out.
    Formation formation;
    Timing timing;

    Motion motion;
    vec3s sway;
    float sway_seconds;
    Group carrier; // Its targets move with those of that group's first set, taken in turn.
    bool rides;    // It moves with the player.

    Effect effect;
    Cycle cycle;
    bool is_optional;
    int32_t decoys; // How many of the set the seed turns into decoys, which must not be hit.
    char decoy_look[NAME_SIZE];
    Cost escape;
} TargetSet;

static inline bool group_has(const Group *group, int32_t set) {
    return (group->sets >> set & 1U) != 0;
}

// The group must have a set.
static inline int32_t group_first(const Group *group) {
    int32_t set = 0;
    while (!group_has(group, set)) {
        set++;
    }
    return set;
}

static inline bool set_scores(const TargetSet *set) {
    return set->effect.kind != EFFECT_NONE && set->effect.kind != EFFECT_PENALTY;
}

// Whether it has targets that must be hit to clear the stage.
static inline bool set_is_required(const TargetSet *set) {
    return set_scores(set) && !set->is_optional && set->decoys < set->count;
}

static inline bool set_is_rigid(const TargetSet *set) {
    return set->motion.kind == MOTION_RIGID;
}

static inline bool set_has_shield(const TargetSet *set) {
    return set->shield.radius > 0.0F;
}

#endif
