// Every game's booth, each with its own game in progress and its own saver.

#ifndef BOARDWALK_SESSION_SESSION_LIST_H
#define BOARDWALK_SESSION_SESSION_LIST_H

#include "boardwalk/session/game_session.h"
#include "boardwalk/session/new_game.h"

#include "boardwalk/save/saver.h"

// In play.
#define SAVE_INTERVAL (500 * MILLISECOND)

enum {
    MAX_STALLS = 8,
};

typedef struct Stall {
    GameSession session;
    Saver *saver; // NULL until the save is read, and if it must be left alone.
} Stall;

// In the order of the registry.
typedef struct Stalls {
    Stall list[MAX_STALLS];
    size_t count;
} Stalls;

void stalls_create(Stalls *stalls, const Settings *settings, Quality quality);

// Returns false if the newest progress is not on disk.
bool stalls_destroy(Stalls *stalls, const Path *data_folder, Error *error);

// NULL if there is no game with this id.
Stall *stalls_find(Stalls *stalls, const char *id);

// Reads every save, and begins a run for each game that has none: on `seed` in the stall `seeded`,
// which may be NULL.
bool stalls_open_saves(Stalls *stalls, const Path *data_folder, const Stall *seeded, uint64_t seed,
                       Warnings warnings, Error *error);

void stalls_flush(Stalls *stalls);
bool stalls_are_failing(Stalls *stalls, Error *cause);

// Has every saver write again whichever of its files were removed.
void stalls_check(Stalls *stalls);

// Submits what savers do not keep in memory: the copies of the player's files, and the journals.
void stalls_store_again(Stalls *stalls);

// Of any saver.
SaverNews stalls_take_news(Stalls *stalls);

// Replaces the run, once its last save and its replay are written. In the game's own mode, it
// plays the same file again.
bool stall_begin_run(Stall *stall, const NewGameRequest *new_game, Error *error);

// A run that has been begun on a file of the player's, and not yet accepted. Zeroed is none.
typedef struct CustomRun {
    Run run;
    Bundle copy; // Of all that was read.
} CustomRun;

// Fills a zeroed offer, and writes nothing. custom_run_destroy() must follow, even after a failure.
bool custom_run_read(CustomRun *offer, const Game *game, const char *path,
                     const NewGameRequest *new_game, Error *error);
void custom_run_destroy(CustomRun *offer);

// Replaces the stall's run with the offer's, takes its copy, and removes those that nothing names.
void stalls_take_offer(Stalls *stalls, Stall *stall, CustomRun *offer, const Path *data_folder);

// Takes only the copy, for an offer of the file that is already in play: the copy that it has may
// be lost, or name an old path.
void stall_keep_copy(Stall *stall, CustomRun *offer);

// The stall that plays files with this one's extension, or NULL.
Stall *stalls_for_file(Stalls *stalls, const char *path);

#endif
