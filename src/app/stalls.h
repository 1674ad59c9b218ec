// Every game's booth, each with its own game in progress and its own saver.

#ifndef BOARDWALK_APP_STALLS_H
#define BOARDWALK_APP_STALLS_H

#include "booth.h"
#include "order.h"

#include "boardwalk/save/saver.h"

// In play.
#define SAVE_INTERVAL (500 * MILLISECOND)

enum {
    MAX_STALLS = 8,
};

typedef struct Stall {
    Booth booth;
    Saver *saver; // NULL until the save is read, and if it must be left alone.
} Stall;

// In the order of the registry.
typedef struct Stalls {
    Stall list[MAX_STALLS];
    size_t count;
} Stalls;

void stalls_create(Stalls *stalls, const Settings *settings, Quality quality);

// Returns false if the newest progress is not on disk.
bool stalls_destroy(Stalls *stalls, Error *error);

// NULL if there is no game with this id.
Stall *stalls_find(Stalls *stalls, const char *id);

// Reads every save, and begins a run for each game that has none. `seed` is NULL for any.
bool stalls_open_saves(Stalls *stalls, const Path *data_folder, const uint64_t *seed,
                       Warnings warnings, Error *error);

void stalls_flush(Stalls *stalls);
bool stalls_are_failing(Stalls *stalls, Error *cause);

// Each of these replaces the run, once its last save and its replay are written. In the game's own
// mode, the first plays the same file again.
bool stall_begin_run(Stall *stall, const Order *order, Error *error);
void stall_take_run(Stall *stall, const Run *run);

// Creates `run` on a file of the player's, and keeps a copy of that. The stall is left as it is.
bool stall_read_file(const Stall *stall, Run *run, const char *path, const Order *order,
                     const Path *data_folder, Error *error);

// The stall that plays files with this one's extension, or NULL.
Stall *stalls_for_file(Stalls *stalls, const char *path);

#endif
