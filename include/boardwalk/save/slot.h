// All that is kept of one game: its latest run, that run's log, and its records. Each has files of
// its own, so the records outlive any fault in the others. See docs/saves.md for the format.
#ifndef BOARDWALK_SAVE_SLOT_H
#define BOARDWALK_SAVE_SLOT_H

#include "boardwalk/core/scoreboard.h"
#include "boardwalk/platform/files.h"

#include <stdbool.h>

typedef struct Slot {
    Run run;
    Scoreboard board;
} Slot;

Slot slot_create(const Rules *rules);
void slot_destroy(Slot *slot);

// Both slots have the same rules. It allocates only when the log or the records have grown.
void slot_copy(Slot *copy, const Slot *original);

// Equal for slots whose runs would be saved alike.
uint64_t slot_hash(Slot *slot);

typedef enum SlotAccess {
    SLOT_PEEK, // Changes no file, and is safe while a game is saving. Leaves out the run's log.
    SLOT_OWN,  // Sets damaged files aside, so that saving will not replace them.
} SlotAccess;

typedef enum SlotLoad {
    SLOT_LOADED,
    SLOT_EMPTY,      // There is no run, or none that is whole.
    SLOT_OFF_LIMITS, // A newer version wrote it, or it cannot be read now. Do not save over it.
} SlotLoad;

// Takes the newest whole copy, and warns of any that is not. Whatever records can be read
// are loaded in any case, and the run only with SLOT_LOADED.
SlotLoad slot_load(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings);

typedef enum SlotStore {
    SLOT_IN_PASSING, // The save that it replaces becomes the previous copy.
    SLOT_FOR_GOOD,   // Both copies become this one, so that damage to either loses nothing.
} SlotStore;

// Comes first, since a save of format 1 holds the only copy of its records, and since a run that is
// saved as over is never filed again.
bool slot_store_records(Slot *slot, const Path *data_folder, Error *error);

// Stores the run. An old file stays whole until the one that replaces it is on the disk.
bool slot_store(Slot *slot, const Path *data_folder, SlotStore manner, Error *error);

// Comes before slot_store(). Writes only what the run's log has gained since `on_disk`, which it
// moves on.
bool slot_store_log(const Slot *slot, const Path *data_folder, LogMark *on_disk, Error *error);

// A bit for each of the run, its log and the records, set if its newest file is there.
uint32_t slot_find_files(const Slot *slot, const Path *data_folder);

#endif
