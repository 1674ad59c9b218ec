// The tables of records that were earned on a player's own files, as the Records page lists them:
// those that share a setup, oldest first.
#ifndef BOARDWALK_SCREENS_FILE_TABLES_H
#define BOARDWALK_SCREENS_FILE_TABLES_H

#include "boardwalk/sim/scoreboard.h"

int32_t file_tables_count(const Scoreboard *board, const TableKey *setup);

// NULL past the last.
const RecordTable *file_tables_at(const Scoreboard *board, const TableKey *setup, int32_t place);

// The place of this key's table, or the last if it has none.
int32_t file_tables_place(const Scoreboard *board, const TableKey *key);

// The name under which its latest record was earned, and a number if other tables have it too.
// `noun` is what the game calls a file.
Phrase file_tables_title(const Scoreboard *board, const RecordTable *table, const char *noun);

#endif
