// What the run history keeps of one finished run: a row of stats/range.csv.
#ifndef BOARDWALK_RANGE_RULES_HISTORY_ROW_H
#define BOARDWALK_RANGE_RULES_HISTORY_ROW_H

#include "stats.h"

#include "boardwalk/sim/history_format.h"

typedef struct FlickCounts {
    int32_t all;
    int32_t over;
    int32_t under;
} FlickCounts;

// Any number but the score may be HISTORY_BLANK.
typedef struct RangeHistoryRow {
    HistoryHeader header;
    char drill[DRILL_NAME_SIZE];
    char mode[RANK_NAME_SIZE];
    char family[RANK_NAME_SIZE];
    char rank[RANK_NAME_SIZE];
    uint64_t version; // drill_hash()
    int32_t level;
    int32_t score;
    int32_t accuracy_thousandths;
    int32_t kills;
    int32_t milliseconds_per_kill;
    int32_t hundredths_right; // Of a radius: where the shots landed on average.
    int32_t hundredths_up;
    bool paused;
    FlickCounts flicks[FLICK_DIRECTION_COUNT];
    int32_t pace[DRILL_SECONDS];
} RangeHistoryRow;

extern const HistoryFormat RANGE_HISTORY_FORMAT;

#endif
