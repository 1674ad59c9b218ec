// What the run history keeps of one finished run: a row of stats/range.csv.
#ifndef BOARDWALK_RANGE_RULES_HISTORY_ROW_H
#define BOARDWALK_RANGE_RULES_HISTORY_ROW_H

#include "stats.h"

#include "boardwalk/sim/history_format.h"
#include "boardwalk/sim/scoreboard.h"

// The `mode` of a run that was imported.
#define IMPORTED_MODE "kovaaks"

enum {
    PLOTTED_SHOTS = (HISTORY_DETAIL_SIZE - 1) / sizeof(ShotOffset),
    FAMILY_ID_SIZE = 16,
    TITLE_SIZE = DRILL_NAME_SIZE + sizeof ", much smaller, much slower, adaptive, 3600 s",
};

// A run's HistoryDetail: its shots, or an even sample of them.
typedef struct ShotPlot {
    uint8_t count;
    ShotOffset offsets[PLOTTED_SHOTS];
} ShotPlot;

typedef struct FlickCounts {
    int32_t all;
    int32_t over;
    int32_t under;
} FlickCounts;

// Any number but the score may be HISTORY_BLANK.
typedef struct RangeHistoryRow {
    HistoryHeader header;
    uint64_t version; // drill_hash()
    double score;     // Ours are whole.
    // All of its text is English. These two end with any variant: "Gulls, smaller".
    char mode[MODE_ID_SIZE];
    char drill[TITLE_SIZE];
    char family[FAMILY_ID_SIZE];
    char rank[RANK_NAME_SIZE];
    bool paused;
    int32_t level;
    int32_t accuracy_thousandths;
    int32_t kills;
    int32_t milliseconds_per_kill;
    int32_t hundredths_right; // Of a radius: where the shots landed on average.
    int32_t hundredths_up;
    AssistSet assists;
    FlickCounts flicks[FLICK_DIRECTION_COUNT];
    int32_t pace[PACE_POINTS];
} RangeHistoryRow;

// Within what a drill can score, though a spreadsheet may have put anything in the file.
int32_t history_row_points(const RangeHistoryRow *row);

extern const HistoryFormat RANGE_HISTORY_FORMAT;

#endif
