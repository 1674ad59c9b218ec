// A player's file and all those that it names, copied into one file in the data folder. A game
// that was begun on them goes on looking the same, wherever they go and however they change.

#ifndef BOARDWALK_SAVE_BUNDLE_H
#define BOARDWALK_SAVE_BUNDLE_H

#include "boardwalk/base/source.h"
#include "boardwalk/platform/files.h"

#include <stdbool.h>

// Zeroed is empty.
typedef struct Bundle {
    Bytes entries;
    uint64_t hash; // Of the contents alone, so that a file that has only moved is the same file.
} Bundle;

void bundle_free(Bundle *bundle);

// Reads from the disk, and adds whatever it reads to the bundle. `path` must outlive the source.
Source bundle_gather(Bundle *bundle, const char *path);

// After bundle_gather(): these bytes then stand for that file, and the disk is not read for it.
bool bundle_add(Bundle *bundle, const char *path, const Bytes *bytes, Error *error);

// Reads from a bundle that is not empty.
Source bundle_source(Bundle *bundle);

Path bundle_folder(const Path *data_folder);
Path bundle_path(const Path *data_folder, uint64_t hash);

// Fills an empty `packed` with the file's bytes. The caller frees it, even after a failure.
bool bundle_encode(const Bundle *bundle, Bytes *packed, Error *error);

// Replaces what the bundle holds. After a failure its hash is zero.
bool bundle_load(Bundle *bundle, const Path *data_folder, uint64_t hash, Error *error);

#endif
