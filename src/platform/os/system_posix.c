#include "system.h"

#ifndef _WIN32

#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/files.h"

#include <SDL.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LINK_HOPS = 40,
};

int64_t system_calendar(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Nanoseconds)now.tv_sec * SECOND + now.tv_nsec;
}

bool system_local_time(time_t moment, struct tm *local) {
    return localtime_r(&moment, local) != NULL;
}

FILE *system_open(const Path *path, const char *mode) {
    return fopen(path->text, mode);
}

const uint8_t *system_map(const Path *path, size_t *size) {
    const int descriptor = open(path->text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return NULL;
    }
    struct stat status;
    *size = fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    const void *bytes = mmap(NULL, *size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    return bytes != MAP_FAILED ? bytes : NULL;
}

void system_unmap(const uint8_t *bytes, size_t size) {
    munmap((void *)bytes, size);
}

static bool flush_descriptor(int descriptor) {
#ifdef __APPLE__
    // There fsync() stops at the drive's cache. Network drives refuse this, and have only that.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}

bool system_flush_to_disk(FILE *file) {
    return fflush(file) == 0 && flush_descriptor(fileno(file));
}

void system_copy_permissions(const Path *model, FILE *file) {
    struct stat status;
    if (stat(model->text, &status) == 0) {
        fchmod(fileno(file), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

void path_make_absolute(Path *path) {
    Path folder;
    if (path->text[0] != '/' && getcwd(folder.text, sizeof folder.text) != NULL &&
        strlen(folder.text) + 1 + strlen(path->text) < sizeof path->text) {
        *path = path_join(&folder, path->text);
    }
}

// Ends with a slash.
static Path folder_of(const Path *path) {
    const char *slash = strrchr(path->text, '/');
    Path folder = {"./"};
    if (slash != NULL) {
        text_format(folder.text, sizeof folder.text, "%.*s", (int)(slash + 1 - path->text),
                    path->text);
    }
    return folder;
}

// Unlike realpath(), this also follows a link to a file that is yet to be written.
bool system_follow_links(Path *path) {
    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        Path link = {0};
        if (readlink(path->text, link.text, sizeof link.text - 1) < 0) {
            return true;
        }
        const Path folder = folder_of(path);
        *path = link.text[0] == '/' ? link : path_join(&folder, link.text);
        if (strlen(path->text) > LINK_MAX_LENGTH) {
            errno = ENAMETOOLONG;
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

static bool flush_folder_of(const Path *path) {
    const int descriptor = open(folder_of(path).text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == EACCES; // A folder may allow writing and not listing.
    }
    // Some network drives cannot flush a folder.
    const bool flushed = flush_descriptor(descriptor) || errno == EINVAL || errno == ENOTSUP;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return flushed;
}

bool system_rename(const Path *from, const Path *to) {
    return rename(from->text, to->text) == 0 && flush_folder_of(to);
}

bool system_remove(const Path *path) {
    return unlink(path->text) == 0;
}

bool system_make_folder(const Path *path) {
    return mkdir(path->text, 0777) == 0;
}

bool system_remove_folder(const Path *path) {
    return rmdir(path->text) == 0;
}

void folder_list(const Path *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    DIR *listing = opendir(folder->text);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        visit(context, entry->d_name);
    }
    closedir(listing);
}

bool file_exists(const Path *path) {
    return access(path->text, F_OK) == 0;
}

bool file_is_folder(const Path *path) {
    struct stat status;
    return stat(path->text, &status) == 0 && S_ISDIR(status.st_mode);
}

FileLock file_lock(const Path *path) {
    // NFS gives an exclusive lock only to a writer.
    const int descriptor = open(path->text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return LOCK_UNAVAILABLE;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return LOCK_TAKEN;
    }
    const bool held = errno == EWOULDBLOCK;
    close(descriptor);
    return held ? LOCK_HELD_ELSEWHERE : LOCK_UNAVAILABLE;
}

static sigset_t quit_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    return signals;
}

static void *await_quit_signals(void *unused) {
    const sigset_t signals = quit_signals();
    int received = 0;
    while (sigwait(&signals, &received) == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    return unused;
}

void system_hold_quit_requests(void) {
    const sigset_t signals = quit_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

// SDL's own handler ignores SIGHUP, and can miss a signal that comes just before a wait.
void system_catch_quit_requests(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_quit_signals, NULL) == 0) {
        pthread_detach(thread);
    } else {
        system_release_quit_requests();
    }
    // A closed terminal or a file size limit should fail a write, not end the game.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void system_release_quit_requests(void) {
    const sigset_t signals = quit_signals();
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

bool system_is_ending_session(const struct SDL_SysWMmsg *message) {
    // Here a log-off is a signal.
    (void)message;
    return false;
}

#endif
