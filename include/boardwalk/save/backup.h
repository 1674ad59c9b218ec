// A backup is many files in one, written and read a file at a time so that it may be larger than
// the memory. The format is described in docs/players.md.
#ifndef BOARDWALK_SAVE_BACKUP_H
#define BOARDWALK_SAVE_BACKUP_H

#include "boardwalk/platform/files.h"

#define BACKUP_EXTENSION ".boardwalk"

enum {
    BACKUP_MOST_FILES = 100000,
    BACKUP_MOST_BYTES = 1 << 30, // Of all its files, as they are unpacked.
};

typedef struct Backup {
    Path path;
    uint32_t count;
    uint32_t done;
    size_t offset;
    size_t unpacked_size; // So far.
} Backup;

// Begins a file that is to hold `count` others, each of which backup_add() must be given.
bool backup_create(Backup *backup, const Path *path, size_t count, Error *error);
bool backup_add(Backup *backup, const char *name, const Path *file, Error *error);

bool backup_open(Backup *backup, const Path *path, Error *error);

// Writes the next file under `folder`, by its name. A name that leads elsewhere is refused.
bool backup_extract(Backup *backup, const Path *folder, Error *error);

#endif
