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

// Takes off a last line that is only the start of the row of one of these entries.
void history_csv_drop_half_row(Bytes *text, const RunHistory *waiting);

// Adds a row, in the text's own layout, for each entry that has none. The first `kept` bytes are as
// they were: all of them, unless the text was blank or has gained a column.
bool history_csv_extend(Bytes *text, size_t *kept, const char *name, const RunHistory *history,
                        Error *error);

#endif
