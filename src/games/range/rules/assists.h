// The assists that change the rules. Each tick's command carries them, and the state keeps them.
#ifndef BOARDWALK_RANGE_RULES_ASSISTS_H
#define BOARDWALK_RANGE_RULES_ASSISTS_H

#include "boardwalk/sim/assists.h"

// Zeroed is none.
typedef struct RangeAssists {
    int32_t extra_size_percent;
    int32_t aim_tenths; // Of a degree.
    bool fires_by_itself;
    bool targets_wait; // They outstay their life.
} RangeAssists;

enum {
    MOST_EXTRA_SIZE_PERCENT = 100,
    MOST_AIM_TENTHS = 100,
    RANGE_ASSIST_CODES = 4 * (MOST_EXTRA_SIZE_PERCENT + 1) * (MOST_AIM_TENTHS + 1),
};

// Those of the player's that are in `bearing`.
RangeAssists range_assists_from(const Assists *assists, AssistSet bearing);

// As one number below RANGE_ASSIST_CODES, which is zero for none.
int32_t range_assists_encode(RangeAssists assists);
RangeAssists range_assists_decode(int32_t code);

// What the targets' size is multiplied by.
static inline float range_assists_size(RangeAssists assists) {
    return 1.0F + (float)assists.extra_size_percent / 100.0F;
}

// None is left out, even of a hash, which is therefore that of a run from before there were any.
void range_assists_sync(Archive *archive, RangeAssists *assists);

#endif
