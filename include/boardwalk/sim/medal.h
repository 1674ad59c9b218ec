// The three grades of a result.
#ifndef BOARDWALK_SIM_MEDAL_H
#define BOARDWALK_SIM_MEDAL_H

#include <stdint.h>

typedef enum Medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT,
} Medal;

// Ends with NULL.
extern const char *const MEDAL_IDS[MEDAL_COUNT + 1];

// For the screen: "Gold", and "Gold medal".
const char *medal_name(Medal medal);
const char *medal_title(Medal medal);

Medal medal_better(Medal first, Medal second);

// `least` has what bronze, silver and gold take.
Medal medal_for(int32_t amount, const int32_t least[MEDAL_GOLD]);

#endif
