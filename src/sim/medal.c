#include "boardwalk/sim/medal.h"

#include "boardwalk/base/translate.h"

#include <stddef.h>

const char *const MEDAL_IDS[MEDAL_COUNT + 1] = {"none", "bronze", "silver", "gold", NULL};

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {TR_NOOP_IN("medal", "None"), TR_NOOP("Bronze"),
                                                   TR_NOOP("Silver"), TR_NOOP("Gold")};
    return tr(NAMES[medal]);
}

const char *medal_title(Medal medal) {
    static const char *const TITLES[MEDAL_COUNT] = {TR_NOOP("No medal"), TR_NOOP("Bronze medal"),
                                                    TR_NOOP("Silver medal"), TR_NOOP("Gold medal")};
    return tr(TITLES[medal]);
}

Medal medal_better(Medal first, Medal second) {
    return first > second ? first : second;
}

Medal medal_for(int32_t amount, const int32_t least[MEDAL_GOLD]) {
    return (Medal)((amount >= least[0]) + (amount >= least[1]) + (amount >= least[2]));
}
