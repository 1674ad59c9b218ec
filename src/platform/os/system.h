// The system calls that differ between POSIX and Windows. Each sets errno when it fails.
#ifndef BOARDWALK_PLATFORM_OS_SYSTEM_H
#define BOARDWALK_PLATFORM_OS_SYSTEM_H

#include "boardwalk/platform/path.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

// Leaves room in a Path for a suffix.
enum {
    LINK_MAX_LENGTH = 1000,
};

// In nanoseconds since 1970.
int64_t system_calendar(void);
bool system_local_time(time_t moment, struct tm *local);

FILE *system_open(const Path *path, const char *mode);
// The whole file, to be read in place. NULL if it cannot be, or is empty.
const uint8_t *system_map(const Path *path, size_t *size);
void system_unmap(const uint8_t *bytes, size_t size);
bool system_flush_to_disk(FILE *file);
// Does nothing if `model` is missing, or the drive keeps no permissions.
void system_copy_permissions(const Path *model, FILE *file);
// Changes the path of a link to that of the file that it leads to.
bool system_follow_links(Path *path);
// The new name is on the disk when it returns.
bool system_rename(const Path *from, const Path *to);
bool system_remove(const Path *path);
bool system_make_folder(const Path *path);
bool system_remove_folder(const Path *path);

// Blocks the system's requests to end the program. It must come before any thread starts.
void system_hold_quit_requests(void);

// Arranges for those requests to arrive as SDL_QUIT, which is lost unless SDL has started.
void system_catch_quit_requests(void);

// Lets those requests end the program outright again, for when no loop is left to answer them.
void system_release_quit_requests(void);

// Whether `message`, an SDL_SysWMmsg, says that the process will be ended once it is answered.
struct SDL_SysWMmsg;
bool system_is_ending_session(const struct SDL_SysWMmsg *message);

#endif
