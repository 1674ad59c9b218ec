// A journal as the text of a CSV file, laid out as we write it or as a spreadsheet has left it.

#ifndef BOARDWALK_SAVE_LEDGER_H
#define BOARDWALK_SAVE_LEDGER_H

#include "boardwalk/core/journal.h"
#include "boardwalk/core/memory.h"

#include <stdbool.h>

// Adds each row to the journal. One that cannot be read is skipped, with a warning that begins
// with `name`. Fails, and adds nothing, if the text has rows but not the columns that it must.
bool ledger_read(const Bytes *text, const char *name, Journal *journal, Warnings warnings,
                 Error *error);

// Adds a row, in the text's own manner, for each entry that has none. What is there stays as it is.
bool ledger_extend(Bytes *text, const char *name, const Journal *journal, Error *error);

#endif
