// The built-in drills. Each is a mode of the range, and a file in assets/range/drills/.
#ifndef BOARDWALK_RANGE_RULES_DRILL_CATALOGUE_H
#define BOARDWALK_RANGE_RULES_DRILL_CATALOGUE_H

#include "drill.h"

enum {
    // The first modes are three levels of each of five families. Daily challenges are among them.
    CLASSIC_FAMILIES = 5,
    CLASSIC_DRILLS = CLASSIC_FAMILIES * DRILL_LEVELS,
    BUILT_IN_DRILLS = 48,
    RANGE_FINDER_MODE = BUILT_IN_DRILLS,
    RANGE_CUSTOM_MODE,
};

// By mode. Ends with NULL.
extern const char *const RANGE_MODE_IDS[];

// For any mode but the custom one.
const Drill *catalogue_drill(int32_t mode);
uint64_t catalogue_hash(int32_t mode);

// The mode that has this id, or -1.
int32_t catalogue_find(const char *id);

#endif
