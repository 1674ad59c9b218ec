// One field of a history entry, as the text of a spreadsheet's cell. It is the same in every
// locale.

#ifndef BOARDWALK_STATS_CSV_FIELDS_H
#define BOARDWALK_STATS_CSV_FIELDS_H

#include "boardwalk/sim/history_format.h"

#include <stdbool.h>

typedef struct CsvField {
    char text[1024];
} CsvField;

// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe.
CsvField csv_field_write(const Column *column, const void *entry, char decimal_mark);

// Takes either decimal mark. An empty field is blank, or zero, unless the column is required.
bool csv_field_read(const Column *column, const char *text, void *entry);

#endif
