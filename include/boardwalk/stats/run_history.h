// An entry for every finished run of a game that keeps a history.
#ifndef BOARDWALK_STATS_RUN_HISTORY_H
#define BOARDWALK_STATS_RUN_HISTORY_H

#include "boardwalk/sim/history_format.h"

enum {
    HISTORY_REPLAYS_KEPT = 100, // Of the latest entries.
};

// Oldest first.
typedef struct RunHistory {
    const HistoryFormat *format;
    uint8_t *entries;
    size_t count;
    size_t capacity;
} RunHistory;

// `format` is NULL for a game that keeps no history, which then stays empty.
RunHistory run_history_create(const HistoryFormat *format);
// Leaves it empty, and still usable.
void run_history_clear(RunHistory *history);

const void *run_history_entry(const RunHistory *history, size_t index);
// NULL if the run has no entry.
const void *run_history_find(const RunHistory *history, uint64_t run_id);
// The same question, answered quickly of a history that is sorted.
bool run_history_has(const RunHistory *history, uint64_t run_id);
void run_history_append(RunHistory *history, const void *entry);
void run_history_append_all(RunHistory *history, const RunHistory *other);

// Whether the run is over, and of a game that keeps a history, and not a party's.
bool run_history_takes(const Run *run);

// Adds such a run's entry under the present date, if it has none.
void run_history_add(RunHistory *history, const Run *run);

// Puts the entries in the order in which their runs began, and keeps one for each.
void run_history_sort(RunHistory *history);

#endif
