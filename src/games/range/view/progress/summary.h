// What the lists of drills show of the history. It takes one pass, which is made again only when
// the history has grown.
#ifndef BOARDWALK_RANGE_VIEW_PROGRESS_SUMMARY_H
#define BOARDWALK_RANGE_VIEW_PROGRESS_SUMMARY_H

#include "series.h"

enum {
    MAX_SERIES = 4096, // The latest played.
    SERIES_SLOTS = 2 * MAX_SERIES,
    NO_ROW = -1,
};

// The rows are places in the history.
typedef struct SeriesSummary {
    int32_t latest_row;
    int32_t best_row; // Of the version that was played last.
    int32_t runs;
} SeriesSummary;

typedef struct Summary {
    bool is_made;
    size_t runs;
    SeriesSummary series[MAX_SERIES]; // The latest played first.
    int32_t series_count;
    int32_t best_rows[BUILT_IN_DRILLS]; // Of each as it is now, or NO_ROW.
    int32_t slots[SERIES_SLOTS];        // A hash table of places in `series`, counted from 1.
} Summary;

void summary_update(Summary *summary, const RunHistory *history);

#endif
