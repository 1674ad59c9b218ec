// A game's run history in stats/, as a CSV file. The format is described in docs/progress.md.

#ifndef BOARDWALK_STATS_HISTORY_FILE_H
#define BOARDWALK_STATS_HISTORY_FILE_H

#include "boardwalk/platform/files.h"
#include "boardwalk/stats/run_history.h"

#include <stdbool.h>

enum {
    HISTORY_SIZE_LIMIT = 256 << 20, // Over 11,000 hours of the range.
};

Path history_file_folder(const Path *data_folder);
Path history_file_path(const Path *data_folder, const Rules *rules);

// Adds every entry on disk to the history, and warns of whatever cannot be read. Changes no file.
void history_file_load(RunHistory *history, const Path *data_folder, const Rules *rules,
                       Warnings warnings);

// Adds only the entries that history_file_store() had to leave in the waiting file.
void history_file_load_waiting(RunHistory *history, const Path *data_folder, const Rules *rules,
                               Warnings warnings);

// Replaces the file, in one step, with one that has a row for each entry.
bool history_file_add(const RunHistory *history, const Path *data_folder, const Rules *rules,
                      Error *error);

// Writes those rows at the file's end instead, and empties `unwritten`. If the file cannot take
// them, as when a spreadsheet has it locked, they also wait in a small one beside it.
bool history_file_store(RunHistory *unwritten, const Path *data_folder, const Rules *rules,
                        Error *error);

#endif
