// The migration of records from format 1, in which all of a player's files share one table.
#ifndef BOARDWALK_SAVE_FORMAT_1_H
#define BOARDWALK_SAVE_FORMAT_1_H

#include "boardwalk/platform/files.h"
#include "boardwalk/sim/scoreboard.h"

// Moves each such record to its file's table, where its replay, its row in the history or `saved`
// says which file it was. Rows that lost their place get it back. The rest stay, with the count of
// the games that are left. `saved` is the run that came with the records, or NULL. Changes no file.
void format_1_split_tables(Scoreboard *board, const Rules *rules, const Run *saved,
                           const Path *data_folder);

#endif
