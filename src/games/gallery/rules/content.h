// All that a gallery run is played on: its stages, in order, and how they are scored.
#ifndef BOARDWALK_GALLERY_RULES_CONTENT_H
#define BOARDWALK_GALLERY_RULES_CONTENT_H

#include "boardwalk/sim/rules.h"
#include "stage/stage.h"

enum {
    TOUR_LEVELS = 6, // Each has a mode of its own.
    MAX_LEVELS = 12,
    MAX_POOLS = 8,
    MAX_ROUND_DEFS = 16,
    MAX_ROUND = 9999,
};

// The indices of Rules.mode_ids. Each level that is played alone has one, from MODE_SINGLE up.
typedef enum Mode {
    MODE_MIDWAY,
    MODE_MIX,
    MODE_VERSUS,
    MODE_COOP,
    MODE_CLASSIC,
    MODE_ENDLESS,
    MODE_SINGLE,
    MODE_CUSTOM = MODE_SINGLE + TOUR_LEVELS,
} Mode;

typedef enum Ring {
    RING_OUTER,
    RING_MIDDLE,
    RING_BULL,
    RING_COUNT,
} Ring;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

// Ends with NULL.
extern const char *const DIFFICULTY_IDS[DIFFICULTY_COUNT + 1];

// Multiples of what a stage gives.
typedef struct Handicap {
    float speed;
    float size;
    float ammo;
} Handicap;

// How co-op grows harder with the group.
typedef struct GroupScale {
    Handicap handicap;
    float goal; // A multiple of the points for each medal.
} GroupScale;

// The fixed view of a party: its middle, and the least that it shows, in degrees.
typedef struct Framing {
    float yaw;
    float pitch;
    float width;
    float height;
} Framing;

typedef struct Tuning {
    float walk_speed;
    int32_t ring_points[RING_COUNT];
    int32_t max_multiplier;
    // A hit is worth this much more if it comes at once, and nothing more after `quick_seconds`.
    int32_t quick_percent;
    float quick_seconds;
    // For a level without a miss: so many points, and this share of its points from hits.
    int32_t accuracy_points;
    int32_t accuracy_percent;
    // For each one that is left when a level is cleared.
    int32_t second_points;
    int32_t ammo_points;
    int32_t life_points;
    int32_t mix_lives;
    Handicap handicaps[DIFFICULTY_COUNT];
    GroupScale groups[MAX_PLAYERS + 1]; // By the number of players.
} Tuning;

// The places that a round of Endless draws from.
typedef struct Pool {
    Group group;
    bool moves_together;
} Pool;

typedef struct RoundDef {
    char name[NAME_SIZE];
    char hint[64];
    int32_t counts[MAX_POOLS]; // How many places of each pool it fills.
    int32_t bombs;             // Each replaces a target that is not optional.
} RoundDef;

// A value that changes linearly from the first round to Endless.last_round, and then stays.
typedef struct Ramp {
    float first;
    float last;
} Ramp;

typedef struct Endless {
    Stage
        stage; // The time that its targets win falls to zero by the last round, so every game ends.
    Pool pools[MAX_POOLS];
    int32_t pool_count;
    // Played in order, and then drawn at random from the last `shuffled_count` of them.
    RoundDef round_defs[MAX_ROUND_DEFS];
    int32_t round_def_count;
    int32_t shuffled_count;
    int32_t last_round;
    Ramp speed;
    Ramp size;
    int32_t silver_round;
    int32_t gold_round;
} Endless;

typedef struct GalleryContent {
    Tuning tuning;
    Stage levels[MAX_LEVELS];
    int32_t level_count;
    bool has_framings; // They come with a party.
    Framing framings[MAX_LEVELS];
    bool has_endless; // It comes with the Classic tour.
    Endless endless;
} GalleryContent;

static inline bool mode_is_party(int32_t mode) {
    return mode == MODE_VERSUS || mode == MODE_COOP;
}

#endif
