// All that is kept of one game: its latest run and its records, in one file so that the two can
// never disagree. The format is described in docs/saves.md.
#ifndef BOARDWALK_SAVE_SLOT_H
#define BOARDWALK_SAVE_SLOT_H

#include "boardwalk/core/records.h"
#include "boardwalk/core/run.h"
#include "boardwalk/platform/files.h"

#include <stdbool.h>

typedef struct Slot {
    Run run;
    Scoreboard board;
} Slot;

Slot slot_create(const Rules *rules);
void slot_destroy(Slot *slot);

// Both slots have the same rules. Allocates nothing.
void slot_copy(Slot *copy, const Slot *original);

// Equal for slots that would be saved alike.
uint64_t slot_hash(Slot *slot);

typedef enum SlotAccess {
    SLOT_PEEK, // Changes no file, and is safe while a game is saving.
    SLOT_OWN,  // Sets damaged files aside, so that saving will not replace them.
} SlotAccess;

typedef enum SlotLoad {
    SLOT_LOADED,
    SLOT_EMPTY,      // There is no save, or none that is whole.
    SLOT_OFF_LIMITS, // A newer version wrote it, or it cannot be read now. Do not save over it.
} SlotLoad;

// Takes the newest whole copy, and warns of any that is not. Only SLOT_LOADED changes `slot`.
SlotLoad slot_load(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings);

// Writes a new file, flushes it to disk, and only then lets it replace the old one, which is kept.
bool slot_store(Slot *slot, const Path *data_folder, Error *error);

#endif
