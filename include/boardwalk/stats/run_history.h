// Every finished run of a game that keeps a history. The game says what an entry holds, and the
// save module keeps the entries as the rows of a spreadsheet.
#ifndef BOARDWALK_STATS_RUN_HISTORY_H
#define BOARDWALK_STATS_RUN_HISTORY_H

#include "boardwalk/sim/run.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A number that the run has nothing to say about.
#define HISTORY_BLANK INT32_MIN

enum {
    HISTORY_MAX_COLUMNS = 48,
    HISTORY_REPLAYS_KEPT = 100, // Of the latest entries.
};

// The first member of every entry.
typedef struct HistoryStamp {
    uint64_t run_id;
    char date[32]; // As it is written, since a spreadsheet may respell it.
} HistoryStamp;

typedef enum ColumnKind {
    COLUMN_TEXT,    // An array of char.
    COLUMN_DATE,    // The same, which a spreadsheet is meant to take for a date.
    COLUMN_ID,      // A uint64_t.
    COLUMN_FLAG,    // A bool.
    COLUMN_NUMBER,  // An int32_t, in units of its last decimal.
    COLUMN_NUMBERS, // An array of int32_t, of which any at the end may be blank.
} ColumnKind;

typedef struct Column {
    const char *name;
    ColumnKind kind;
    size_t offset;
    size_t size;
    int32_t decimals;
    bool required; // A row without it is no entry.
} Column;

#define COLUMN_AT(type, member) .offset = offsetof(type, member), .size = sizeof((type *)0)->member

typedef struct HistoryFormat {
    const Column *columns; // Beside those of the stamp. Ends with one that has no name.
    size_t entry_size;
    // Fills in all of a zeroed entry but its stamp, for a run that is over.
    void (*fill)(const Run *run, void *entry);
    // If the entry was played on a player's file, fills in the score, mark, figures and file name
    // of a zeroed record, and returns the file's CustomFile.table_hash. Otherwise zero.
    uint64_t (*recall)(const void *entry, Record *record);
} HistoryFormat;

// Oldest first.
typedef struct RunHistory {
    const HistoryFormat *form;
    uint8_t *entries;
    size_t count;
    size_t capacity;
} RunHistory;

// `form` is NULL for a game that keeps none, whose journal stays empty.
RunHistory run_history_create(const HistoryFormat *form);
// Leaves it empty, and still usable.
void run_history_clear(RunHistory *history);

const void *run_history_entry(const RunHistory *history, size_t index);
// NULL if the run has no entry.
const void *run_history_find(const RunHistory *history, uint64_t run_id);
void run_history_append(RunHistory *history, const void *entry);
void run_history_append_all(RunHistory *history, const RunHistory *other);

// Adds the run's entry, if it is over and has none.
void run_history_note(RunHistory *history, const Run *run, const char *date);

// Puts the entries in the order in which their runs began, and keeps one for each.
void run_history_tidy(RunHistory *history);

#endif
