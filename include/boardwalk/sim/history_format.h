// What a game records of each finished run: a struct, and the spreadsheet column for each field.
#ifndef BOARDWALK_SIM_HISTORY_FORMAT_H
#define BOARDWALK_SIM_HISTORY_FORMAT_H

#include "boardwalk/sim/run.h"

// A number that the run has nothing to say about.
#define HISTORY_BLANK INT32_MIN

// The first member of every entry.
typedef struct HistoryHeader {
    uint64_t run_id;
    char date[32]; // As it is written, since a spreadsheet may reformat it.
} HistoryHeader;

typedef enum ColumnKind {
    COLUMN_TEXT,    // An array of char.
    COLUMN_DATE,    // The same, which a spreadsheet is meant to take for a date.
    COLUMN_ID,      // A uint64_t.
    COLUMN_FLAG,    // A bool.
    COLUMN_NUMBER,  // An int32_t, in units of its last decimal.
    COLUMN_SCORE,   // A double, with up to two decimals, which are written only if it has any.
    COLUMN_NUMBERS, // An array of int32_t, of which any at the end may be blank.
    // An int32_t of bits, written as the names of those that are set. A file that lacks the column
    // gains it with the first row that has any.
    COLUMN_SET,
} ColumnKind;

typedef struct Column {
    const char *name;
    ColumnKind kind;
    int32_t decimals;
    size_t offset;
    size_t size;
    const char *const *names; // Of a set's bits, from the lowest. Ends with NULL.
    bool required;            // A row without it is skipped.
} Column;

#define COLUMN_AT(type, member) .offset = offsetof(type, member), .size = sizeof((type *)0)->member

// A run of another aim trainer. Any count may be HISTORY_BLANK.
typedef struct ImportedRun {
    HistoryHeader header;
    Phrase scenario;
    uint64_t scenario_hash;
    double score;
    int32_t kills;
    int32_t hits;
    int32_t misses;
} ImportedRun;

enum {
    HISTORY_DETAIL_SIZE = 504,
};

// What is kept of a run beside its row, and read only when that run is opened.
typedef struct HistoryDetail {
    uint8_t bytes[HISTORY_DETAIL_SIZE];
} HistoryDetail;

typedef struct HistoryFormat {
    const Column *columns; // Beside those of the header. Ends with one that has no name.
    size_t entry_size;
    // Fills in all of a zeroed entry but its header, for a run that is over.
    void (*fill)(const Run *run, void *entry);
    // If the entry was played on a player's file, fills in the score, assisted flag, stats and
    // file name of a zeroed record, and returns its CustomFile.table_hash. Otherwise zero.
    uint64_t (*recall)(const void *entry, Record *record);
    // Optional, and each is given zeros.
    void (*fill_detail)(const Run *run, HistoryDetail *detail);
    void (*fill_imported)(const ImportedRun *run, void *entry);
} HistoryFormat;

#endif
