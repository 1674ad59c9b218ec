// Reads a file and the files that it refers to, from the disk, the assets or a saved copy.

#ifndef BOARDWALK_BASE_SOURCE_H
#define BOARDWALK_BASE_SOURCE_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdbool.h>

enum {
    SOURCE_MAX_FILE_BYTES = 128 << 20,
    SOURCE_MAX_BYTES = 256 << 20, // In all.
};

typedef struct Source {
    const char *path; // Of the first file.
    // Fills an empty `bytes`, or fails with an error that names the file. The caller frees them.
    bool (*read)(void *context, const char *path, Bytes *bytes, Error *error);
    void *context;
} Source;

Source source_of_asset(const char *path);

#endif
