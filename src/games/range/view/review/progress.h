// What the journal says of each drill, and which to practise next.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PROGRESS_H
#define BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PROGRESS_H

#include "../../rules/entry.h"
#include "../../rules/practice.h"

#include "boardwalk/stats/run_history.h"

static inline const RangeEntry *range_entry(const RunHistory *history, size_t index) {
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
size_t progress_unloaded(const RunHistory *history, const Run *run, const RangeEntry **latest,
                         size_t capacity);

// For one of those. The series points to `stand_in`, which gets the drill's name and no ranks.
Series series_of_unloaded(const RunHistory *history, const RangeEntry *latest, Drill *stand_in);

// In any version of the drill.
bool series_includes(const Series *series, const RangeEntry *entry);

// Of the present version, leaving out `except` if that is given. NULL if there is none.
const RangeEntry *series_best(const Series *series, const Run *except);

// Fills `latest`, newest first, with runs of any version. Returns how many.
size_t series_latest(const Series *series, const RangeEntry **latest, size_t capacity);

// The mode of today's drill: one in a family that is untried, or else in the one whose latest runs
// have reached the lowest rank.
int32_t progress_suggest(const RunHistory *history, const Run *run);

#endif
