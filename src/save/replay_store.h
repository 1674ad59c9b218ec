// Files that wait to be written or removed, and the planning that keeps a game's replays in step
// with its slot: the latest run's, each record's, and those of its journal's latest entries.

#ifndef BOARDWALK_SAVE_REPLAY_STORE_H
#define BOARDWALK_SAVE_REPLAY_STORE_H

#include "boardwalk/save/save_game.h"

#include <stdbool.h>

// A change to a file that has yet to be made. It outlives the run, in case the disk is full.
typedef struct PendingWrite {
    Path path;
    Bytes contents; // Empty to remove the file.
} PendingWrite;

typedef struct ReplayStore {
    Path data_folder;
    PendingWrite *writes;
    size_t write_count;
    size_t write_capacity;
} ReplayStore;

ReplayStore replay_store_create(const Path *data_folder);
void replay_store_destroy(ReplayStore *store);

// Works out what must change, and touches no file. A run without a log leaves the files alone.
bool replay_store_plan(ReplayStore *store, const SaveGame *save, Error *error);

// The replays of the records in `before` that have dropped out of the slot's.
void replay_store_plan_removals(ReplayStore *store, const Scoreboard *before, const SaveGame *save);

// Takes the place of any earlier change to the same file. Empty contents remove it.
void replay_store_add(ReplayStore *store, Path path, const Bytes *contents);

// Moves over all that `other` had yet to do.
void replay_store_take(ReplayStore *store, ReplayStore *other);

// Makes every change that it can, and keeps the rest for the next call.
bool replay_store_write(ReplayStore *store, Error *error);

#endif
