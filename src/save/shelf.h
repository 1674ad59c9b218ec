// Files that wait to be written or removed, and the planning that keeps a game's replays in step
// with its slot: the latest run's, each record's, and those of its journal's latest entries.

#ifndef BOARDWALK_SAVE_SHELF_H
#define BOARDWALK_SAVE_SHELF_H

#include "boardwalk/save/slot.h"

#include <stdbool.h>

// A change to a file that has yet to be made. It outlives the run, in case the disk is full.
typedef struct Errand {
    Path path;
    Bytes contents; // Empty to remove the file.
} Errand;

typedef struct Shelf {
    Path data_folder;
    Errand *errands;
    size_t errand_count;
    size_t errand_capacity;
} Shelf;

Shelf shelf_create(const Path *data_folder);
void shelf_destroy(Shelf *shelf);

// Works out what must change, and touches no file. A run without a log leaves the files alone.
bool shelf_plan(Shelf *shelf, const Slot *slot, Error *error);

// The replays of the records in `before` that have dropped out of the slot's.
void shelf_plan_removals(Shelf *shelf, const Scoreboard *before, const Slot *slot);

// Takes the place of any earlier change to the same file. Empty contents remove it.
void shelf_add(Shelf *shelf, Path path, const Bytes *contents);

// Moves over all that `other` had yet to do.
void shelf_take(Shelf *shelf, Shelf *other);

// Makes every change that it can, and keeps the rest for the next call.
bool shelf_carry_out(Shelf *shelf, Error *error);

#endif
