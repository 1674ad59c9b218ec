#include "boardwalk/stats/run_history.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

RunHistory run_history_create(const HistoryFormat *format) {
    return (RunHistory){.form = format};
}

void run_history_clear(RunHistory *history) {
    free(history->entries);
    *history = run_history_create(history->form);
}

static void *place_of(const RunHistory *history, size_t index) {
    return history->entries + index * history->form->entry_size;
}

const void *run_history_entry(const RunHistory *history, size_t index) {
    return place_of(history, index);
}

const void *run_history_find(const RunHistory *history, uint64_t run_id) {
    for (size_t i = history->count; i-- > 0;) {
        const HistoryHeader *header = place_of(history, i);
        if (header->run_id == run_id) {
            return header;
        }
    }
    return NULL;
}

static void *add_zeroed(RunHistory *history) {
    const size_t size = history->form->entry_size;
    history->entries =
        memory_reserve(history->entries, &history->capacity, history->count + 1, size);
    return memset(place_of(history, history->count++), 0, size);
}

void run_history_append(RunHistory *history, const void *entry) {
    memcpy(add_zeroed(history), entry, history->form->entry_size);
}

void run_history_append_all(RunHistory *history, const RunHistory *other) {
    for (size_t i = 0; i < other->count; i++) {
        run_history_append(history, run_history_entry(other, i));
    }
}

void run_history_note(RunHistory *history, const Run *run, const char *date) {
    if (history->form == NULL || run_stage(run) != RUN_OVER ||
        run_history_find(history, run->id) != NULL) {
        return;
    }
    HistoryHeader *header = add_zeroed(history);
    history->form->fill(run, header);
    header->run_id = run->id;
    text_format(header->date, sizeof header->date, "%s", date);
}

// A run's id is the time at which it began.
static int compare_ages(const void *first, const void *second) {
    const HistoryHeader *one = first;
    const HistoryHeader *other = second;
    return (one->run_id > other->run_id) - (one->run_id < other->run_id);
}

void run_history_tidy(RunHistory *history) {
    if (history->count == 0) {
        return;
    }
    qsort(history->entries, history->count, history->form->entry_size, compare_ages);
    size_t kept = 1;
    for (size_t i = 1; i < history->count; i++) {
        if (compare_ages(place_of(history, i), place_of(history, kept - 1)) != 0) {
            memmove(place_of(history, kept++), place_of(history, i), history->form->entry_size);
        }
    }
    history->count = kept;
}
