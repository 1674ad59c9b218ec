// A drill: what its INI file says, as plain values. Angles are in degrees, as the player sees them.
#ifndef BOARDWALK_RANGE_RULES_DRILL_DRILL_H
#define BOARDWALK_RANGE_RULES_DRILL_DRILL_H

#include "boardwalk/base/source.h"
#include "boardwalk/sim/archive.h"

#define DRILL_MAX_WIDTH 120.0F
#define DRILL_MAX_HEIGHT 40.0F
#define DRILL_MAX_SPEED 200.0F
#define DRILL_MAX_SECONDS 10.0F

enum {
    DRILL_KEY_COUNT = 11,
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
    float health_seconds; // Of unbroken fire, to kill a target in a switching drill.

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

// One number of a drill. The same table serves its file, its save and its hash.
typedef struct DrillKey {
    const char *section;
    const char *name;
    size_t offset; // In a Drill, of a float or an int32_t.
    float min;
    float max;
    uint32_t families; // A bit for each that needs it. The others may not have it.
    bool is_int;
} DrillKey;

extern const DrillKey DRILL_KEYS[DRILL_KEY_COUNT];

static inline bool drill_key_applies(const DrillKey *key, Family family) {
    return (key->families >> family & 1U) != 0;
}

static inline void *drill_key_field(const DrillKey *key, Drill *drill) {
    return (char *)drill + key->offset;
}

// Each click is a shot. In the other families, fire is held and every tick of it is a shot.
static inline bool drill_is_clicking(const Drill *drill) {
    return drill->family == FAMILY_STATIC || drill->family == FAMILY_DYNAMIC;
}

// There is one target, which cannot be killed.
static inline bool drill_is_tracking(const Drill *drill) {
    return drill->family == FAMILY_SMOOTH || drill->family == FAMILY_REACTIVE;
}

// A failure names the file, and the line if one is at fault.
bool drill_load(Drill *drill, const Source *source, Error *error);

// A hash of everything that affects a score. Comments, layout, names, the level and ranks do not.
uint64_t drill_hash(const Drill *drill);

// How many ranks a score earns: 0 for none, and otherwise it holds `ranks[count - 1]`.
int32_t drill_ranks_earned(const Drill *drill, int32_t score);

// The highest rank that a score earns, or "Unranked".
const char *drill_rank_name(const Drill *drill, int32_t score);

void drill_sync(Archive *archive, const char *name, Drill *drill);

#endif
