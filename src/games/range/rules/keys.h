// The numbers of a drill: one table, for its file, its save and its hash.
#ifndef BOARDWALK_GAMES_RANGE_RULES_KEYS_H
#define BOARDWALK_GAMES_RANGE_RULES_KEYS_H

#include "drill.h"

#define DRILL_MAX_WIDTH 120.0F
#define DRILL_MAX_HEIGHT 40.0F
#define DRILL_MAX_SPEED 200.0F
#define DRILL_MAX_SECONDS 10.0F

enum {
    DRILL_KEY_COUNT = 11,
};

typedef struct DrillKey {
    const char *section;
    const char *name;
    size_t offset; // In a Drill, of a float; or of an int32_t if it is whole.
    float min;
    float max;
    uint32_t families; // A bit for each that needs it. The others may not have it.
    bool is_whole;
} DrillKey;

extern const DrillKey DRILL_KEYS[DRILL_KEY_COUNT];

static inline bool drill_key_applies(const DrillKey *key, Family family) {
    return (key->families >> family & 1U) != 0;
}

static inline void *drill_key_field(const DrillKey *key, Drill *drill) {
    return (char *)drill + key->offset;
}

#endif
