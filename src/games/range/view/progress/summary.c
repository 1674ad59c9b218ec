#include "summary.h"

#include <ctype.h>
#include <string.h>

// Only ASCII counts, so that names which match but for their letter case hash alike.
static uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        const unsigned char byte = (unsigned char)*text;
        hash = byte < 0x80 ? (hash ^ (uint32_t)tolower(byte)) * 16777619U : hash;
    }
    return hash;
}

// NULL if it is new, and there is no room for it.
static SeriesSummary *find_series(Summary *summary, const RunHistory *history, int32_t index) {
    const RangeHistoryRow *row = range_history_row(history, (size_t)index);
    uint32_t slot = hash_text(hash_text(2166136261U, row->mode), row->drill) % SERIES_SLOTS;
    for (; summary->slots[slot] != 0; slot = (slot + 1) % SERIES_SLOTS) {
        SeriesSummary *series = &summary->series[summary->slots[slot] - 1];
        const RangeHistoryRow *other = range_history_row(history, (size_t)series->latest_row);
        if (text_matches(row->mode, other->mode) && text_matches(row->drill, other->drill)) {
            return series;
        }
    }
    if (summary->series_count == MAX_SERIES) {
        return NULL;
    }
    summary->slots[slot] = ++summary->series_count;
    summary->series[summary->series_count - 1] = (SeriesSummary){index, index, 0};
    return &summary->series[summary->series_count - 1];
}

static void keep_better(const RunHistory *history, int32_t *best, int32_t index) {
    if (*best == NO_ROW || range_history_row(history, (size_t)index)->score >=
                               range_history_row(history, (size_t)*best)->score) {
        *best = index;
    }
}

void summary_update(Summary *summary, const RunHistory *history) {
    if (summary->is_made && summary->runs == history->count) {
        return;
    }
    uint64_t hashes[BUILT_IN_DRILLS];
    memset(summary, 0, sizeof *summary);
    summary->is_made = true;
    summary->runs = history->count;
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        summary->best_rows[mode] = NO_ROW;
        hashes[mode] = catalogue_hash(mode);
    }
    for (int32_t index = (int32_t)history->count - 1; index >= 0; index--) {
        const RangeHistoryRow *row = range_history_row(history, (size_t)index);
        SeriesSummary *series = find_series(summary, history, index);
        if (series != NULL) {
            series->runs++;
        }
        if (series != NULL &&
            row->version == range_history_row(history, (size_t)series->latest_row)->version) {
            keep_better(history, &series->best_row, index);
        }
        for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
            if (history_row_is_of(row, mode, hashes[mode])) {
                keep_better(history, &summary->best_rows[mode], index);
            }
        }
    }
}
