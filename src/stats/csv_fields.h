// One field of a journal's entry, as the text of a spreadsheet's cell. No locale has any say.

#ifndef BOARDWALK_STATS_CSV_FIELDS_H
#define BOARDWALK_STATS_CSV_FIELDS_H

#include "boardwalk/stats/run_history.h"

#include <stdbool.h>

typedef struct Cell {
    char text[1024];
} Cell;

// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe.
Cell cell_write(const Column *column, const void *entry, char decimal_mark);

// Takes either decimal mark. An empty cell is blank, or zero, unless the column is required.
bool cell_read(const Column *column, const char *text, void *entry);

#endif
