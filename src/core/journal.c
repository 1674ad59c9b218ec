#include "boardwalk/core/journal.h"

#include "boardwalk/core/memory.h"

#include <stdlib.h>
#include <string.h>

Journal journal_create(const JournalForm *form) {
    return (Journal){.form = form};
}

void journal_clear(Journal *journal) {
    free(journal->entries);
    *journal = journal_create(journal->form);
}

static void *place_of(const Journal *journal, size_t index) {
    return journal->entries + index * journal->form->entry_size;
}

const void *journal_entry(const Journal *journal, size_t index) {
    return place_of(journal, index);
}

const void *journal_find(const Journal *journal, uint64_t run_id) {
    for (size_t i = journal->count; i-- > 0;) {
        const JournalStamp *stamp = place_of(journal, i);
        if (stamp->run_id == run_id) {
            return stamp;
        }
    }
    return NULL;
}

static void *add_zeroed(Journal *journal) {
    const size_t size = journal->form->entry_size;
    journal->entries =
        memory_reserve(journal->entries, &journal->capacity, journal->count + 1, size);
    return memset(place_of(journal, journal->count++), 0, size);
}

void journal_append(Journal *journal, const void *entry) {
    memcpy(add_zeroed(journal), entry, journal->form->entry_size);
}

void journal_append_all(Journal *journal, const Journal *other) {
    for (size_t i = 0; i < other->count; i++) {
        journal_append(journal, journal_entry(other, i));
    }
}

void journal_note(Journal *journal, const Run *run, const char *date) {
    if (journal->form == NULL || run_stage(run) != RUN_OVER ||
        journal_find(journal, run->id) != NULL) {
        return;
    }
    JournalStamp *stamp = add_zeroed(journal);
    journal->form->fill(run, stamp);
    stamp->run_id = run->id;
    text_format(stamp->date, sizeof stamp->date, "%s", date);
}

// A run's id is the time at which it began.
static int compare_ages(const void *first, const void *second) {
    const JournalStamp *one = first;
    const JournalStamp *other = second;
    return (one->run_id > other->run_id) - (one->run_id < other->run_id);
}

void journal_tidy(Journal *journal) {
    if (journal->count == 0) {
        return;
    }
    qsort(journal->entries, journal->count, journal->form->entry_size, compare_ages);
    size_t kept = 1;
    for (size_t i = 1; i < journal->count; i++) {
        if (compare_ages(place_of(journal, i), place_of(journal, kept - 1)) != 0) {
            memmove(place_of(journal, kept++), place_of(journal, i), journal->form->entry_size);
        }
    }
    journal->count = kept;
}
