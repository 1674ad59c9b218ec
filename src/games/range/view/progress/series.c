#include "series.h"

#include <string.h>

Origin history_row_origin(const RangeHistoryRow *row) {
    const Phrase id = phrase("%.*s", (int)strcspn(row->mode, ","), row->mode);
    if (text_matches(id.text, IMPORTED_MODE)) {
        return ORIGIN_IMPORTED;
    }
    return text_matches(id.text, RANGE_MODE_IDS[RANGE_CUSTOM_MODE]) ? ORIGIN_OWN : ORIGIN_BUILT_IN;
}

Series series_of_mode(const RunHistory *history, int32_t mode) {
    const Drill *drill = catalogue_drill(mode);
    return (Series){history,
                    drill,
                    phrase("%s", drill->name),
                    phrase("%s", RANGE_MODE_IDS[mode]),
                    ORIGIN_BUILT_IN,
                    catalogue_hash(mode)};
}

Series series_of_run(const RunHistory *history, const Run *run) {
    const Drill *drill = range_drill(run);
    const Variant variant = range_state(run)->variant;
    return (Series){history,
                    drill,
                    variant_title(drill->name, variant),
                    variant_title(RANGE_MODE_IDS[run->mode], variant),
                    run_is_custom(run) ? ORIGIN_OWN : ORIGIN_BUILT_IN,
                    drill_hash(drill)};
}

Series series_of_row(const RunHistory *history, const RangeHistoryRow *row, const Run *run) {
    static const Drill UNKNOWN;
    const Series in_play = series_of_run(history, run);
    const int32_t mode = catalogue_find(row->mode);
    if (series_includes(&in_play, row)) {
        return in_play;
    }
    if (mode >= 0 && mode != RANGE_CUSTOM_MODE) {
        return series_of_mode(history, mode);
    }
    return (Series){history,
                    &UNKNOWN,
                    phrase("%s", row->drill),
                    phrase("%s", row->mode),
                    history_row_origin(row),
                    row->version};
}

// Any but a built-in drill counts as the same if either its name or its rules match.
bool series_includes(const Series *series, const RangeHistoryRow *entry) {
    return text_matches(entry->mode, series->mode_id.text) &&
           (series->origin == ORIGIN_BUILT_IN || entry->version == series->version ||
            text_matches(entry->drill, series->name.text));
}

const RangeHistoryRow *series_best(const Series *series, uint64_t except) {
    const RangeHistoryRow *best = NULL;
    for (size_t i = 0; i < series->history->count; i++) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (entry->version == series->version && (best == NULL || entry->score > best->score) &&
            entry->header.run_id != except && series_includes(series, entry)) {
            best = entry;
        }
    }
    return best;
}

size_t series_latest(const Series *series, size_t skipped, const RangeHistoryRow **latest,
                     size_t capacity) {
    size_t found = 0;
    for (size_t i = series->history->count; i-- > 0 && found < skipped + capacity;) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (series_includes(series, entry) && found++ >= skipped) {
            latest[found - 1 - skipped] = entry;
        }
    }
    return found > skipped ? found - skipped : 0;
}
