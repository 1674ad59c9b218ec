// Files by UTF-8 path, on every system. Errors name the path and the system's reason.
#ifndef BOARDWALK_PLATFORM_FILES_H
#define BOARDWALK_PLATFORM_FILES_H

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/path.h"

#include <stdbool.h>
#include <stddef.h>

// Leaves room in a Path for any name that we add to the data folder.
enum {
    FOLDER_MAX_LENGTH = 900,
};

// Gives each missing part of the path the letter case of the one name on disk that fits it, as
// Windows would. Fails if several fit. A path that leads nowhere stays as it is.
bool path_match_case(Path *path, Error *error);

// The system's place for this user's data, or `chosen` if that is not NULL.
bool folder_for_data(const char *chosen, Path *folder, Error *error);

// Creates the folder and its parents, as far as they are missing.
bool folder_create(const Path *folder, Error *error);

// With all that it holds. What cannot be removed stays.
void folder_remove(const Path *folder);

// Calls `visit` with each name in the folder, in no order. A missing folder has none.
void folder_list(const Path *folder, void (*visit)(void *context, const char *name), void *context);

// Calls `visit` with the path from `folder` of each file in it and in its subfolders, in no order.
// It passes over links to folders, and whatever has a name that begins with a dot.
void folder_walk(const Path *folder, void (*visit)(void *context, const char *path), void *context);

typedef enum FileRead {
    FILE_READ,
    FILE_MISSING,
    FILE_TOO_LARGE,
    FILE_UNREADABLE,
} FileRead;

// Appends the file to `bytes`, unless it is longer than `limit`.
FileRead file_read(const Path *path, size_t limit, Bytes *bytes, Error *error);

// Appends `size` bytes from `offset` on. A file that ends before them is cut short.
bool file_read_part(const Path *path, size_t offset, size_t size, Bytes *bytes, Error *error);

// Whether it has just those bytes.
bool file_holds(const Path *path, const Bytes *bytes);

// Zero if it cannot be read.
size_t file_size(const Path *path);

bool file_exists(const Path *path);
bool file_is_folder(const Path *path);
bool file_is_link(const Path *path);

// Whether both can be read, and hold the same bytes.
bool files_are_alike(const Path *first, const Path *second);

// Writes a whole file and flushes it to the disk. A failure leaves no part of it behind.
bool file_write(const Path *path, const void *data, size_t size, Error *error);

// The same, with the permissions of `model`, whose place it is to take.
bool file_write_like(const Path *path, const Path *model, const void *data, size_t size,
                     Error *error);

// Writes into a file that is at least `offset` long, and flushes it. The bytes before `offset` are
// safe whatever happens.
bool file_write_at(const Path *path, size_t offset, const void *data, size_t size, Error *error);

// Does nothing if the file already holds exactly this. Otherwise the old file stays intact until
// the new one is on the disk. A link stays a link, and on POSIX the permissions stay too.
bool file_replace(const Path *path, const void *data, size_t size, Error *error);

// In one step, replacing whatever has the new name. If only the flush to the disk fails, the file
// has its new name all the same.
bool file_rename(const Path *from, const Path *to, Error *error);

// Moves a file or a folder without replacing anything, and creates the folder that it goes in. If
// `to` is taken, other than by a file with the same bytes, it becomes "name (2).png" or the like.
bool file_move_beside(const Path *from, Path *to, Error *error);

// A file that is not there counts as removed.
bool file_remove(const Path *path, Error *error);

typedef enum FileLock {
    LOCK_TAKEN,
    LOCK_HELD_ELSEWHERE,
    LOCK_UNAVAILABLE, // The folder cannot be written to, say.
} FileLock;

// The lock lasts until the process ends, however it ends.
FileLock file_lock(const Path *path);

#endif
