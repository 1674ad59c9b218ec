// A run history as the text of a CSV file, laid out as we write it or as a spreadsheet has left it.

#ifndef BOARDWALK_STATS_HISTORY_CSV_H
#define BOARDWALK_STATS_HISTORY_CSV_H

#include "boardwalk/base/memory.h"
#include "boardwalk/stats/run_history.h"

#include <stdbool.h>

// Adds each row to the history. One that cannot be read is skipped, with a warning that begins with
// `name`. Fails, and adds nothing, if the text has rows but not the columns that it must.
bool history_csv_read(const Bytes *text, const char *name, RunHistory *history, Warnings warnings,
                      Error *error);

// Adds a row, in the text's own layout, for each entry that has none. What is there stays as it is.
bool history_csv_extend(Bytes *text, const char *name, const RunHistory *history, Error *error);

#endif
