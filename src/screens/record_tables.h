// Which of a game's tables of records to show, and what to call those of custom files.
#ifndef BOARDWALK_SCREENS_RECORD_TABLES_H
#define BOARDWALK_SCREENS_RECORD_TABLES_H

#include "boardwalk/save/save_game.h"
#include "boardwalk/sim/game_setup.h"

// The table to show first: that of a puzzle's present size or of the file or stage in play, or else
// the one with the highest score.
GameSetup featured_setup(const SaveGame *save);
const Records *featured_records(const SaveGame *save);

// The rest are about the tables that share a setup and differ in their file, oldest first.
int32_t file_tables_count(const Scoreboard *board, const TableKey *setup);

// NULL past the last.
const RecordTable *file_tables_at(const Scoreboard *board, const TableKey *setup, int32_t place);

// The place of this key's table, or the last if it has none.
int32_t file_tables_place(const Scoreboard *board, const TableKey *key);

// The name under which its latest record was earned, and a number if other tables have it too.
// `others` is the message for a table that is of no one file.
Phrase file_tables_title(const Scoreboard *board, const RecordTable *table, const char *others);

#endif
