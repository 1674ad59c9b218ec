#include "progress.h"

#include <math.h>

enum {
    RUNS_LATELY = 10, // Of each family.
};

Series series_of(const RunHistory *history, const Run *run, int32_t mode) {
    const Drill *drill = &range_content(run)->drills[mode];
    return (Series){history, drill, RANGE_MODE_IDS[mode], mode == RANGE_CUSTOM_MODE,
                    drill_hash(drill)};
}

static bool is_named_among(const char *name, const RangeHistoryRow *const *entries, size_t count) {
    size_t index = 0;
    while (index < count && !text_matches(entries[index]->drill, name)) {
        index++;
    }
    return index < count;
}

size_t progress_unloaded(const RunHistory *history, const Run *run, const RangeHistoryRow **latest,
                         size_t capacity) {
    const RangeContent *content = range_content(run);
    const Drill *loaded =
        content->drill_count > RANGE_CUSTOM_MODE ? &content->drills[RANGE_CUSTOM_MODE] : NULL;
    size_t count = 0;
    for (size_t i = history->count; i-- > 0 && count < capacity;) {
        const RangeHistoryRow *entry = range_history_row(history, i);
        if (text_matches(entry->mode, RANGE_MODE_IDS[RANGE_CUSTOM_MODE]) &&
            (loaded == NULL || !text_matches(entry->drill, loaded->name)) &&
            !is_named_among(entry->drill, latest, count)) {
            latest[count++] = entry;
        }
    }
    return count;
}

Series series_of_unloaded(const RunHistory *history, const RangeHistoryRow *latest,
                          Drill *placeholder) {
    *placeholder = (Drill){0};
    text_format(placeholder->name, sizeof placeholder->name, "%s", latest->drill);
    return (Series){history, placeholder, latest->mode, true, latest->version};
}

// A custom drill counts as the same drill if either its name or its rules match.
bool series_includes(const Series *series, const RangeHistoryRow *entry) {
    return text_matches(entry->mode, series->mode_id) &&
           (!series->is_custom || entry->version == series->version ||
            text_matches(entry->drill, series->drill->name));
}

static bool is_current(const Series *series, const RangeHistoryRow *entry) {
    return entry->version == series->version && series_includes(series, entry);
}

const RangeHistoryRow *series_best(const Series *series, const Run *except) {
    const RangeHistoryRow *best = NULL;
    for (size_t i = 0; i < series->history->count; i++) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (is_current(series, entry) && (except == NULL || entry->header.run_id != except->id) &&
            (best == NULL || entry->score > best->score)) {
            best = entry;
        }
    }
    return best;
}

size_t series_latest(const Series *series, const RangeHistoryRow **latest, size_t capacity) {
    size_t count = 0;
    for (size_t i = series->history->count; i-- > 0 && count < capacity;) {
        if (series_includes(series, range_history_row(series->history, i))) {
            latest[count++] = range_history_row(series->history, i);
        }
    }
    return count;
}

typedef struct FamilyProgress {
    int32_t runs;
    float reach; // The largest share of a drill's ranks that a run has earned.
    int32_t next_level;
} FamilyProgress;

static void count_run(FamilyProgress *progress, const Drill *drill, int32_t level, int32_t score) {
    const int32_t earned = drill_ranks_earned(drill, score);
    const float reach = earned > 0 ? (float)earned / (float)drill->rank_count : 0.0F;
    progress->runs++;
    if (reach > progress->reach) {
        progress->reach = reach;
        progress->next_level = level + (earned == drill->rank_count && level + 1 < DRILL_LEVELS);
    }
}

static FamilyProgress family_progress(const RunHistory *history, const Run *run, int32_t family) {
    Series levels[DRILL_LEVELS];
    for (int32_t level = 0; level < DRILL_LEVELS; level++) {
        levels[level] = series_of(history, run, family * DRILL_LEVELS + level);
    }
    FamilyProgress progress = {0};
    for (size_t i = history->count; i-- > 0 && progress.runs < RUNS_LATELY;) {
        const RangeHistoryRow *entry = range_history_row(history, i);
        for (int32_t level = 0; level < DRILL_LEVELS; level++) {
            if (is_current(&levels[level], entry)) {
                count_run(&progress, levels[level].drill, level, entry->score);
            }
        }
    }
    return progress;
}

int32_t progress_suggest(const RunHistory *history, const Run *run) {
    int32_t mode = 0;
    float weakest = INFINITY;
    for (int32_t family = 0; family < FAMILY_COUNT; family++) {
        const FamilyProgress progress = family_progress(history, run, family);
        const float strength = progress.runs > 0 ? progress.reach : -1.0F;
        if (strength < weakest) {
            weakest = strength;
            mode = family * DRILL_LEVELS + progress.next_level;
        }
    }
    return mode;
}
