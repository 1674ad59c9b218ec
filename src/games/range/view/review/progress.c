#include "progress.h"

#include <math.h>

enum {
    RUNS_LATELY = 10, // Of each family.
};

Series series_of(const RunHistory *history, const Run *run, int32_t mode) {
    const Drill *drill = &range_content(run)->drills[mode];
    return (Series){history, drill, run->rules->mode_ids[mode], mode == RANGE_CUSTOM_MODE,
                    drill_hash(drill)};
}

static bool is_named_among(const char *name, const RangeEntry *const *entries, size_t count) {
    size_t index = 0;
    while (index < count && !text_matches(entries[index]->drill, name)) {
        index++;
    }
    return index < count;
}

size_t progress_unloaded(const RunHistory *history, const Run *run, const RangeEntry **latest,
                         size_t capacity) {
    const RangeContent *content = range_content(run);
    const Drill *loaded =
        content->drill_count > RANGE_CUSTOM_MODE ? &content->drills[RANGE_CUSTOM_MODE] : NULL;
    size_t count = 0;
    for (size_t i = history->count; i-- > 0 && count < capacity;) {
        const RangeEntry *entry = range_entry(history, i);
        if (text_matches(entry->mode, run->rules->mode_ids[RANGE_CUSTOM_MODE]) &&
            (loaded == NULL || !text_matches(entry->drill, loaded->name)) &&
            !is_named_among(entry->drill, latest, count)) {
            latest[count++] = entry;
        }
    }
    return count;
}

Series series_of_unloaded(const RunHistory *history, const RangeEntry *latest, Drill *stand_in) {
    *stand_in = (Drill){0};
    text_format(stand_in->name, sizeof stand_in->name, "%s", latest->drill);
    return (Series){history, stand_in, latest->mode, true, latest->version};
}

// A drill of the player's stays the same one while either its name or its rules do.
bool series_includes(const Series *series, const RangeEntry *entry) {
    return text_matches(entry->mode, series->mode_id) &&
           (!series->is_custom || entry->version == series->version ||
            text_matches(entry->drill, series->drill->name));
}

static bool is_current(const Series *series, const RangeEntry *entry) {
    return entry->version == series->version && series_includes(series, entry);
}

const RangeEntry *series_best(const Series *series, const Run *except) {
    const RangeEntry *best = NULL;
    for (size_t i = 0; i < series->history->count; i++) {
        const RangeEntry *entry = range_entry(series->history, i);
        if (is_current(series, entry) && (except == NULL || entry->header.run_id != except->id) &&
            (best == NULL || entry->score > best->score)) {
            best = entry;
        }
    }
    return best;
}

size_t series_latest(const Series *series, const RangeEntry **latest, size_t capacity) {
    size_t count = 0;
    for (size_t i = series->history->count; i-- > 0 && count < capacity;) {
        if (series_includes(series, range_entry(series->history, i))) {
            latest[count++] = range_entry(series->history, i);
        }
    }
    return count;
}

typedef struct Standing {
    int32_t runs;
    float reach; // The largest share of a drill's ranks that a run has earned.
    int32_t next_level;
} Standing;

static void count_run(Standing *standing, const Drill *drill, int32_t level, int32_t score) {
    const int32_t earned = drill_ranks_earned(drill, score);
    const float reach = earned > 0 ? (float)earned / (float)drill->rank_count : 0.0F;
    standing->runs++;
    if (reach > standing->reach) {
        standing->reach = reach;
        standing->next_level = level + (earned == drill->rank_count && level + 1 < DRILL_LEVELS);
    }
}

static Standing standing_in(const RunHistory *history, const Run *run, int32_t family) {
    Series levels[DRILL_LEVELS];
    for (int32_t level = 0; level < DRILL_LEVELS; level++) {
        levels[level] = series_of(history, run, family * DRILL_LEVELS + level);
    }
    Standing standing = {0};
    for (size_t i = history->count; i-- > 0 && standing.runs < RUNS_LATELY;) {
        const RangeEntry *entry = range_entry(history, i);
        for (int32_t level = 0; level < DRILL_LEVELS; level++) {
            if (is_current(&levels[level], entry)) {
                count_run(&standing, levels[level].drill, level, entry->score);
            }
        }
    }
    return standing;
}

int32_t progress_suggest(const RunHistory *history, const Run *run) {
    int32_t mode = 0;
    float weakest = INFINITY;
    for (int32_t family = 0; family < FAMILY_COUNT; family++) {
        const Standing standing = standing_in(history, run, family);
        const float strength = standing.runs > 0 ? standing.reach : -1.0F;
        if (strength < weakest) {
            weakest = strength;
            mode = family * DRILL_LEVELS + standing.next_level;
        }
    }
    return mode;
}
