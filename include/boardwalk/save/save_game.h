// All that is kept of one game: its latest run, that run's log, and its records. Each has files of
// its own, so the records outlive any fault in the others. See docs/saves.md for the format.
#ifndef BOARDWALK_SAVE_SAVE_GAME_H
#define BOARDWALK_SAVE_SAVE_GAME_H

#include "boardwalk/platform/files.h"
#include "boardwalk/sim/scoreboard.h"

#include <stdbool.h>

typedef struct SaveGame {
    Run run;
    Scoreboard board;
} SaveGame;

SaveGame save_game_create(const Rules *rules);
void save_game_destroy(SaveGame *save);

// Both saves have the same rules. It allocates only when the log or the records have grown.
void save_game_copy(SaveGame *copy, const SaveGame *original);

// Equal for saves whose runs would be saved alike.
uint64_t save_game_hash(SaveGame *save);

typedef enum SaveAccess {
    SAVE_READ_ONLY,  // Changes no file, and is safe while a game is saving. Leaves out the run's
                     // log.
    SAVE_READ_WRITE, // Sets damaged files aside, so that saving will not replace them.
} SaveAccess;

typedef enum SaveLoad {
    SAVE_LOADED,
    SAVE_EMPTY,     // There is no valid run.
    SAVE_PROTECTED, // A newer version wrote it, or it cannot be read now. Do not save over it.
} SaveLoad;

// Takes the newest valid copy, and warns of any that is not. Whatever records can be read are
// loaded in any case, and the run only with SAVE_LOADED.
SaveLoad save_game_load(SaveGame *save, const Path *data_folder, SaveAccess access,
                        Warnings warnings);

typedef enum SaveMode {
    SAVE_KEEP_PREVIOUS, // The save that it replaces becomes the previous copy.
    SAVE_BOTH_COPIES,   // Both copies become this one, so that damage to either loses nothing.
} SaveMode;

// Comes first, since a save of format 1 holds the only copy of its records, and since a run that is
// saved as over is never added to the records again.
bool save_game_store_records(SaveGame *save, const Path *data_folder, Error *error);

// Stores the run. An old file stays intact until the one that replaces it is on the disk.
bool save_game_store(SaveGame *save, const Path *data_folder, SaveMode mode, Error *error);

// Comes before save_game_store(). Writes only what the run's log has gained since `on_disk`, which
// it then advances.
bool save_game_store_log(const SaveGame *save, const Path *data_folder, LogMark *on_disk,
                         Error *error);

// A bit for each of the run, its log and the records, set if its newest file is there.
uint32_t save_game_find_files(const SaveGame *save, const Path *data_folder);

#endif
