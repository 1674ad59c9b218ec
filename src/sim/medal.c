#include "boardwalk/sim/medal.h"

#include <stddef.h>

const char *const MEDAL_IDS[MEDAL_COUNT + 1] = {"none", "bronze", "silver", "gold", NULL};

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {"No", "Bronze", "Silver", "Gold"};
    return NAMES[medal];
}

Medal medal_better(Medal first, Medal second) {
    return first > second ? first : second;
}

Medal medal_for(int32_t amount, const int32_t least[MEDAL_GOLD]) {
    return (Medal)((amount >= least[0]) + (amount >= least[1]) + (amount >= least[2]));
}
