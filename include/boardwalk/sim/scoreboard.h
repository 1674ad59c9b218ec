// All of a game's records: a table for each mode, ranked choice and file that has been played.
#ifndef BOARDWALK_SIM_SCOREBOARD_H
#define BOARDWALK_SIM_SCOREBOARD_H

#include "boardwalk/sim/daily.h"

enum {
    MODE_ID_SIZE = 64,
};

// What was played. It is text, so that a table outlives a mode or a choice that the game drops.
typedef struct TableKey {
    uint64_t file; // CustomFile.table_hash. In the custom mode, zero is any unknown file.
    char mode[MODE_ID_SIZE];
    Phrase choices; // The ranked options, such as "size=small,colours=4".
} TableKey;

TableKey table_key(const Rules *rules, int32_t mode, GameOptions options, uint64_t file);
TableKey table_key_of_run(const Run *run);

// Whether they differ in nothing but their file.
bool table_keys_share_setup(const TableKey *first, const TableKey *second);

typedef struct RecordTable {
    TableKey key;
    Records records;
} RecordTable;

// Zeroed is a game that has never been played.
typedef struct Scoreboard {
    RecordTable *tables; // In the order in which they were added. Play never removes one.
    size_t count;
    size_t capacity;
    DailyLog dailies;
    int32_t furthest; // How far any run has come, by the game's own measure. It unlocks modes.
} Scoreboard;

// Leaves it zeroed.
void scoreboard_free(Scoreboard *board);

// Allocates only if `copy` has never held as many tables.
void scoreboard_copy(Scoreboard *copy, const Scoreboard *original);

// Whether `copy`, made by scoreboard_copy(), is still up to date.
bool scoreboard_matches(const Scoreboard *copy, const Scoreboard *original);

bool scoreboard_is_empty(const Scoreboard *board);

// Empty records, if there is no such table.
const Records *scoreboard_find(const Scoreboard *board, TableKey key);

// The records of a mode with the run's options, and in the custom mode with the run's file.
const Records *scoreboard_of_mode(const Scoreboard *board, const Run *run, int32_t mode);

// Adds the table if need be, which may move the others.
Records *scoreboard_table(Scoreboard *board, TableKey key);

// Adds the records of `other` that it lacks. Doing so twice changes nothing.
void scoreboard_merge(Scoreboard *board, const Scoreboard *other, Ranking ranking);

// A reader needs an empty board. The archive's version is that of the file's format.
void scoreboard_sync(Archive *archive, Scoreboard *board, const Rules *rules);

#endif
