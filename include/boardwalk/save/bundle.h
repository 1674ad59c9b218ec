// A player's file and all those that it names, copied into one file in the data folder. A game
// that was begun on them goes on looking the same, wherever they go and however they change.

#ifndef BOARDWALK_SAVE_BUNDLE_H
#define BOARDWALK_SAVE_BUNDLE_H

#include "boardwalk/core/source.h"
#include "boardwalk/platform/files.h"

#include <stdbool.h>

// Zeroed is empty.
typedef struct Bundle {
    Bytes entries;
    uint64_t hash;  // Of the contents alone, so that a file that has only moved is the same file.
    Reducer reduce; // If set, each file that is gathered goes through it first.
} Bundle;

void bundle_free(Bundle *bundle);

// Reads from the disk, and adds whatever it reads to the bundle. `path` must outlive the source.
Source bundle_gather(Bundle *bundle, const char *path);

// Reads from a bundle that is not empty.
Source bundle_source(Bundle *bundle);

bool bundle_store(const Bundle *bundle, const Path *data_folder, Error *error);
bool bundle_load(Bundle *bundle, const Path *data_folder, uint64_t hash, Error *error);

#endif
