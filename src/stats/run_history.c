#include "boardwalk/stats/run_history.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/clock.h"

#include <stdlib.h>
#include <string.h>

RunHistory run_history_create(const HistoryFormat *format) {
    return (RunHistory){.format = format};
}

void run_history_clear(RunHistory *history) {
    free(history->entries);
    *history = run_history_create(history->format);
}

static void *entry_at(const RunHistory *history, size_t index) {
    return history->entries + index * history->format->entry_size;
}

const void *run_history_entry(const RunHistory *history, size_t index) {
    return entry_at(history, index);
}

const void *run_history_find(const RunHistory *history, uint64_t run_id) {
    for (size_t i = history->count; i-- > 0;) {
        const HistoryHeader *header = entry_at(history, i);
        if (header->run_id == run_id) {
            return header;
        }
    }
    return NULL;
}

static void *add_zeroed(RunHistory *history) {
    const size_t size = history->format->entry_size;
    history->entries =
        memory_reserve(history->entries, &history->capacity, history->count + 1, size);
    return memset(entry_at(history, history->count++), 0, size);
}

void run_history_append(RunHistory *history, const void *entry) {
    memcpy(add_zeroed(history), entry, history->format->entry_size);
}

void run_history_append_all(RunHistory *history, const RunHistory *other) {
    for (size_t i = 0; i < other->count; i++) {
        run_history_append(history, run_history_entry(other, i));
    }
}

bool run_history_takes(const Run *run) {
    return run->rules->history != NULL && run_stage(run) == RUN_OVER && run->party.count == 0;
}

void run_history_add(RunHistory *history, const Run *run) {
    if (!run_history_takes(run) || run_history_find(history, run->id) != NULL) {
        return;
    }
    HistoryHeader *header = add_zeroed(history);
    history->format->fill(run, header);
    header->run_id = run->id;
    const Phrase date = clock_date((uint64_t)(clock_calendar() / SECOND), DATE_ISO);
    text_format(header->date, sizeof header->date, "%s", date.text);
}

// A run's id is the time at which it began.
static int compare_run_ids(const void *first, const void *second) {
    const HistoryHeader *one = first;
    const HistoryHeader *other = second;
    return (one->run_id > other->run_id) - (one->run_id < other->run_id);
}

bool run_history_has(const RunHistory *history, uint64_t run_id) {
    return history->count > 0 &&
           bsearch(&(HistoryHeader){.run_id = run_id}, history->entries, history->count,
                   history->format->entry_size, compare_run_ids) != NULL;
}

void run_history_sort(RunHistory *history) {
    size_t in_order = 1;
    while (in_order < history->count &&
           compare_run_ids(entry_at(history, in_order - 1), entry_at(history, in_order)) < 0) {
        in_order++;
    }
    if (in_order >= history->count) {
        return;
    }
    qsort(history->entries, history->count, history->format->entry_size, compare_run_ids);
    size_t kept = 1;
    for (size_t i = 1; i < history->count; i++) {
        if (compare_run_ids(entry_at(history, i), entry_at(history, kept - 1)) != 0 &&
            kept++ != i) {
            memcpy(entry_at(history, kept - 1), entry_at(history, i), history->format->entry_size);
        }
    }
    history->count = kept;
}
