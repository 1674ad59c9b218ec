// Each drill's runs in the history, and which drill to practise next.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PROGRESS_H
#define BOARDWALK_RANGE_VIEW_PAGES_PROGRESS_H

#include "../../rules/history_row.h"
#include "../../rules/state.h"

#include "boardwalk/stats/run_history.h"

static inline const RangeHistoryRow *range_history_row(const RunHistory *history, size_t index) {
    return run_history_entry(history, index);
}

// The runs of one drill.
typedef struct Series {
    const RunHistory *history;
    const Drill *drill;
    const char *mode_id;
    bool is_custom;
    uint64_t version; // Of the drill as it is now.
} Series;

// `mode` is one that the run's content has a drill for.
Series series_of(const RunHistory *history, const Run *run, int32_t mode);

// The latest run under each name of the player's own drills, newest first, but for the drill that
// is loaded. Returns how many.
size_t progress_unloaded(const RunHistory *history, const Run *run, const RangeHistoryRow **latest,
                         size_t capacity);

// For one of those. The series points to `placeholder`, which gets the drill's name and no ranks.
Series series_of_unloaded(const RunHistory *history, const RangeHistoryRow *latest,
                          Drill *placeholder);

// In any version of the drill.
bool series_includes(const Series *series, const RangeHistoryRow *entry);

// Of the present version, leaving out `except` if that is given. NULL if there is none.
const RangeHistoryRow *series_best(const Series *series, const Run *except);

// Fills `latest`, newest first, with runs of any version. Returns how many.
size_t series_latest(const Series *series, const RangeHistoryRow **latest, size_t capacity);

// The mode of today's drill: one in a family that is untried, or else in the one whose latest runs
// have reached the lowest rank.
int32_t progress_suggest(const RunHistory *history, const Run *run);

typedef struct Advice {
    char text[160];
} Advice;

// One sentence on a fault that the latest runs have in common. Empty unless several agree.
Advice advice_for(const Series *series);

#endif
