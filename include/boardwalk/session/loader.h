// Loads the pier, a game or a replay, as a job: one LoadRequest in, one LoadResult out.
#ifndef BOARDWALK_SESSION_LOADER_H
#define BOARDWALK_SESSION_LOADER_H

#include "boardwalk/art/pier.h"
#include "boardwalk/platform/job.h"
#include "boardwalk/session/photo_file.h"
#include "boardwalk/session/playback.h"
#include "boardwalk/session/session_list.h"
#include "boardwalk/session/stats_import.h"
#include "boardwalk/session/transfer.h"

#include <stdatomic.h>

typedef enum LoadKind {
    LOAD_PIER,
    LOAD_GAME,         // Enters a game, from the pier or the command line.
    LOAD_FILE,         // The same, on a file that was dropped or named on the command line.
    LOAD_LISTED_FILE,  // A file from the game's folder, set up as `new_game` says.
    LOAD_STARTER_FILE, // The same, after copying the game's starter files there.
    LOAD_LEVEL,        // The view of the run as it stands.
    LOAD_RETRY,        // The same, after session_retry().
    LOAD_NEXT_TURN,    // The same, after run_pass_turn().
    LOAD_NEW_GAME,
    LOAD_PHOTO, // The whole of the run's photo, to choose a crop from.
    LOAD_CROP,  // The run as it stands, on that crop; or a new one, if it is over.
    LOAD_GHOST, // Enters a game, to race a replay of it.
    LOAD_STATS, // Enters a game, after reading the files of Loader.stats into its history.
    LOAD_REPLAY,
    LOAD_EXPORT, // The pier, after writing the player's backup to `file`.
    LOAD_IMPORT, // The pier, after reading one.
} LoadKind;

// What the command line or the calendar asks of a game that is entered. Zeroed is nothing.
typedef struct StartOptions {
    bool has_seed;
    uint64_t seed;
    bool has_mode;
    int32_t mode;
    bool has_option[MAX_GAME_OPTIONS];
    GameOptions options;
    const char *game_id; // NULL, or one that is valid for the game.
    const char *routine; // NULL, or a name or a path.
    Day daily;
    int32_t players; // Of a party, for which the shell opens the page to join.
} StartOptions;

// The options that it asks for, and the `usual` ones for the rest.
GameOptions start_options_over(const StartOptions *start, GameOptions usual);

// The same for all of a new game but its seed.
NewGameRequest start_options_apply(const StartOptions *start, NewGameRequest new_game,
                                   const Rules *rules);

typedef struct LoadRequest {
    LoadKind kind;
    const Game *game; // The one that is open afterwards, or NULL.
    NewGameRequest new_game;
    StartOptions start;
    Path file; // A replay, a custom file or a backup.
    PhotoCrop crop;
} LoadRequest;

typedef enum LoadOutcome {
    LOAD_DONE,
    LOAD_NEEDS_CONFIRMING, // `new_game` would end a run in progress, which is loaded instead.
    LOAD_REFUSED,          // The file is no good. Whatever was there before is loaded instead.
    LOAD_FAILED,           // Nothing can be shown.
} LoadOutcome;

// The caller frees the pier, the playback and the photo, which are zeroed unless asked for.
typedef struct LoadResult {
    LoadOutcome outcome;
    Error error;
    NewGameRequest new_game;
    Pier *pier;
    Playback *playback;
    PhotoPreview photo;
} LoadResult;

// The caller sets the first three once.
typedef struct Loader {
    SessionList *sessions;
    const Settings *settings;
    Warnings warnings;

    LoadRequest request;
    LoadResult result;
    Quality quality;
    Transfer transfer;
    StatsImport stats; // The caller fills it for LOAD_STATS, and frees it afterwards.
    Job *job;
    size_t stage;
    atomic_int percent;    // An EVENT_WORKER is queued when it may have changed.
    uint64_t missing_file; // The hash of the file last reported missing, so as to warn only once.
} Loader;

// Until loader_finish(), the sessions and the warnings belong to the loader. The first load also
// opens every save.
void loader_start(Loader *loader, const LoadRequest *request, Quality quality);

// Waits for the job if need be.
LoadResult loader_finish(Loader *loader);

#endif
