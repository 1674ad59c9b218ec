// Adds the runs in KovaaK's stats files to a game's history, in short steps.
#ifndef BOARDWALK_SESSION_STATS_IMPORT_H
#define BOARDWALK_SESSION_STATS_IMPORT_H

#include "boardwalk/games/game.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/stats/kovaaks.h"
#include "boardwalk/stats/run_history.h"

// Zeroed has no files.
typedef struct StatsImport {
    Bytes paths; // Each followed by a NUL.
    size_t file_count;
    size_t next_path;
    size_t files_read;
    RunHistory rows;
    uint64_t latest_run_id;
    ImportedAim latest_aim;
    size_t unread; // The files that held no run.

    // Once it is finished. A run that the history has already counts as skipped.
    size_t imported;
    size_t skipped;
} StatsImport;

// The game whose history takes them.
const Game *stats_import_game(void);

// Whether the path is of a stats file, or of a folder of them.
bool stats_import_takes(const Path *path);

// Adds such a file, or those in such a folder. It fails past a limit.
bool stats_import_add(StatsImport *import, const Path *path, Error *error);

// Reads a few files, and warns of the first few that hold no run. Returns the share that is read.
float stats_import_step(StatsImport *import, Warnings warnings);

// Adds the new runs to the player's file, and to `history`, which holds all that is in that file.
// If there are any, the latest one's sensitivity and field of view are left as an offer.
bool stats_import_finish(StatsImport *import, RunHistory *history, const Path *player_folder,
                         Error *error);

// Leaves it zeroed.
void stats_import_free(StatsImport *import);

// The offer waits in the player's folder until it is answered.
bool aim_offer_read(const Path *player_folder, ImportedAim *aim);
void aim_offer_remove(const Path *player_folder);

#endif
