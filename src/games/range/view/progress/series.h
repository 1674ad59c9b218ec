// The runs of one drill in the history.
#ifndef BOARDWALK_RANGE_VIEW_PROGRESS_SERIES_H
#define BOARDWALK_RANGE_VIEW_PROGRESS_SERIES_H

#include "../../rules/history_row.h"
#include "../../rules/state.h"

#include "boardwalk/stats/run_history.h"

static inline const RangeHistoryRow *range_history_row(const RunHistory *history, size_t index) {
    return run_history_entry(history, index);
}

typedef enum Origin {
    ORIGIN_BUILT_IN,
    ORIGIN_OWN,
    ORIGIN_IMPORTED,
} Origin;

// Each variant of a drill is a series of its own.
typedef struct Series {
    const RunHistory *history;
    const Drill *drill; // For its ranks. A blank one stands in for a drill that is not at hand.
    Phrase name;        // In English, as its rows have it.
    Phrase mode_id;
    Origin origin;
    uint64_t version; // Of the drill as it is now, or as it was last played.
} Series;

Origin history_row_origin(const RangeHistoryRow *row);

// Of a built-in drill as it is now, whose catalogue_hash() the caller has at hand.
static inline bool history_row_is_of(const RangeHistoryRow *row, int32_t mode, uint64_t hash) {
    return row->version == hash && text_matches(row->mode, RANGE_MODE_IDS[mode]);
}

static inline bool series_has_bot_ranks(const Series *series) {
    return series->origin == ORIGIN_BUILT_IN && series->drill->rank_count > 0;
}

Series series_of_mode(const RunHistory *history, int32_t mode);
Series series_of_run(const RunHistory *history, const Run *run);

// The one that the row is in. It has ranks if its drill is a built-in one, or is the run's.
Series series_of_row(const RunHistory *history, const RangeHistoryRow *row, const Run *run);

// In any version of the drill.
bool series_includes(const Series *series, const RangeHistoryRow *entry);

// Of the present version, leaving out the run with that id. NULL if there is none.
const RangeHistoryRow *series_best(const Series *series, uint64_t except);

// Fills `latest`, newest first, with runs of any version, after passing over the `skipped` newest.
// Returns how many.
size_t series_latest(const Series *series, size_t skipped, const RangeHistoryRow **latest,
                     size_t capacity);

// On a fault that the latest runs have in common. Empty unless several agree.
Phrase advice_for(const Series *series);

#endif
