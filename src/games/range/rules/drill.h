// A drill: what its INI file says, as plain values. Angles are in degrees, as the player sees them.
#ifndef BOARDWALK_GAMES_RANGE_RULES_DRILL_H
#define BOARDWALK_GAMES_RANGE_RULES_DRILL_H

#include "boardwalk/base/source.h"
#include "boardwalk/sim/archive.h"

enum {
    DRILL_LEVELS = 3,
    DRILL_MAX_TARGETS = 8,
    DRILL_MAX_RANKS = 8,
    DRILL_MAX_SCORE = 1000000,
    DRILL_NAME_SIZE = 64,
    DRILL_ABOUT_SIZE = 96,
    RANK_NAME_SIZE = 24,
};

typedef enum Family {
    FAMILY_STATIC,
    FAMILY_DYNAMIC,
    FAMILY_SMOOTH,
    FAMILY_REACTIVE,
    FAMILY_SWITCHING,
    FAMILY_COUNT,
} Family;

// By Family, ending with NULL: "static", as a file spells it.
extern const char *const FAMILY_IDS[];
// By Family: "Static clicking".
extern const char *const FAMILY_NAMES[FAMILY_COUNT];

typedef struct Rank {
    char name[RANK_NAME_SIZE];
    int32_t score; // The least that earns it.
} Rank;

typedef struct Drill {
    char name[DRILL_NAME_SIZE];
    char about[DRILL_ABOUT_SIZE]; // One line, or empty.
    Family family;
    int32_t level; // From 1.

    int32_t target_count;
    float radius;
    float health_seconds; // Of unbroken fire, to down a target in a switching drill.

    // The targets' centres keep to this field, which lies straight ahead.
    float width;
    float height;
    float spacing; // Between a new target and its nearest neighbour.

    float speed; // Sideways, in degrees a second.
    float climb; // Up and down.
    float shortest_leg_seconds;
    float longest_leg_seconds;
    float turn_seconds; // From full speed one way to full speed the other.

    Rank ranks[DRILL_MAX_RANKS]; // Lowest first.
    int32_t rank_count;
} Drill;

// Each click is a shot. In the other families, fire is held and every tick of it is a shot.
static inline bool drill_is_clicking(const Drill *drill) {
    return drill->family == FAMILY_STATIC || drill->family == FAMILY_DYNAMIC;
}

// There is one target, which never goes down.
static inline bool drill_is_tracking(const Drill *drill) {
    return drill->family == FAMILY_SMOOTH || drill->family == FAMILY_REACTIVE;
}

// A failure names the file, and the line where there is one to blame.
bool drill_load(Drill *drill, const Source *source, Error *error);

// Of all that bears on a score. Comments, layout, names, the level and the ranks do not.
uint64_t drill_hash(const Drill *drill);

// How many ranks a score earns: 0 for none, and otherwise it holds `ranks[count - 1]`.
int32_t drill_ranks_earned(const Drill *drill, int32_t score);

// The highest rank that a score earns, or "Unranked".
const char *drill_rank_name(const Drill *drill, int32_t score);

void drill_sync(Archive *archive, const char *name, Drill *drill);

#endif
