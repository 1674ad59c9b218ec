// Rows of fields as in RFC 4180, with any separator and any line ending.

#ifndef BOARDWALK_STATS_CSV_H
#define BOARDWALK_STATS_CSV_H

#include "boardwalk/base/memory.h"

#include <stdbool.h>

enum {
    CSV_MAX_FIELDS = 256,
};

typedef struct CsvReader {
    const char *at;
    const char *end;
    char separator;
    size_t lines_read;

    // The latest row.
    size_t line;
    bool has_open_quote; // It was then taken to end with its first line.
    size_t field_count;  // Any past CSV_MAX_FIELDS are counted, and read as empty.
    size_t starts[CSV_MAX_FIELDS];
    Bytes fields;
} CsvReader;

// `text` must outlive the reader. A byte-order mark is passed over.
CsvReader csv_open(const Bytes *text, char separator);
void csv_close(CsvReader *reader);

// Moves to the next row that is not blank. False at the end.
bool csv_next(CsvReader *reader);

// Without spaces at either end, unless they were quoted. Empty if the row has no such field.
const char *csv_field(const CsvReader *reader, size_t index);

// Appends one field, in quotes if any common separator would split it.
void csv_write(Bytes *text, const char *field, char separator);

#endif
