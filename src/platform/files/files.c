#include "boardwalk/platform/files.h"

#include "../os/system.h"
#include "boardwalk/platform/browser.h"

#include <SDL.h>

#include <errno.h>
#include <string.h>

#define CANNOT_READ TR_NOOP("{path}: cannot read: {cause}")
#define CANNOT_WRITE TR_NOOP("{path}: cannot write: {cause}")

enum {
    CHUNK_SIZE = 16384,
};

// The system's own words are in English.
static const char *describe_errno(void) {
    switch (errno) {
    case ENOSPC:
        return TR_NOOP("No space left on device");
    case EACCES:
        return TR_NOOP("Permission denied");
    case ENOENT:
        return TR_NOOP("No such file or directory");
    case EROFS:
        return TR_NOOP("Read-only file system");
    default:
        return strerror(errno);
    }
}

static bool fail(Error *error, const Path *path, const char *action) {
    return error_tr_format(error, action, arg_text(path->text), arg_message(describe_errno()));
}

bool folder_for_data(const char *chosen, Path *folder, Error *error) {
    char *preferred = chosen == NULL ? SDL_GetPrefPath("", "boardwalk") : NULL;
    const char *text = chosen == NULL ? preferred : chosen;
    if (text == NULL) {
        return error_set(error, "no data folder (%s); name one with --data-dir", SDL_GetError());
    }
    const bool fits = strlen(text) <= FOLDER_MAX_LENGTH;
    text_format(folder->text, sizeof folder->text, "%s", text);
    SDL_free(preferred);
    return fits ||
           error_set(error, "the data folder's path is over %d bytes long", FOLDER_MAX_LENGTH);
}

bool folder_create(const Path *folder, Error *error) {
    // This fails for parents that exist or are drive letters, so only the last result counts.
    for (size_t end = 1; folder->text[end - 1] != '\0'; end++) {
        if (folder->text[end] == '/' || folder->text[end] == '\\') {
            Path parent = *folder;
            parent.text[end] = '\0';
            system_make_folder(&parent);
        }
    }
    // Another game's saver may make it between the first two steps.
    return file_exists(folder) || system_make_folder(folder) || errno == EEXIST ||
           fail(error, folder, TR_NOOP("{path}: cannot create the folder: {cause}"));
}

static void remove_entry(void *folder, const char *name) {
    const Path path = path_join(folder, name);
    // A link is removed like a file, and so is never followed.
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !system_remove(&path)) {
        folder_remove(&path);
    }
}

void folder_remove(const Path *folder) {
    Path emptied = *folder;
    folder_list(folder, remove_entry, &emptied);
    system_remove_folder(folder);
    browser_store(folder, 0);
}

static FileRead read_stream(FILE *file, const Path *path, size_t limit, Bytes *bytes,
                            Error *error) {
    uint8_t chunk[CHUNK_SIZE];
    size_t total = 0;
    do {
        const size_t size = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file)) {
            fail(error, path, CANNOT_READ);
            return FILE_UNREADABLE;
        }
        total += size;
        if (total > limit) {
            error_tr_format(error, "{path}: larger than the limit of {size} KiB",
                            arg_text(path->text), arg_int((int64_t)(limit / 1024)));
            return FILE_TOO_LARGE;
        }
        bytes_append(bytes, chunk, size);
    } while (!feof(file));
    return FILE_READ;
}

FileRead file_read(const Path *path, size_t limit, Bytes *bytes, Error *error) {
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        const bool missing = errno == ENOENT || errno == ENOTDIR;
        fail(error, path, CANNOT_READ);
        return missing ? FILE_MISSING : FILE_UNREADABLE;
    }
    const FileRead result = read_stream(file, path, limit, bytes, error);
    fclose(file);
    return result;
}

bool file_read_part(const Path *path, size_t offset, size_t size, Bytes *bytes, Error *error) {
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        return fail(error, path, CANNOT_READ);
    }
    uint8_t chunk[CHUNK_SIZE];
    size_t got = fseek(file, (long)offset, SEEK_SET) == 0;
    for (; size > 0 && got > 0; size -= got) {
        got = fread(chunk, 1, size < sizeof chunk ? size : sizeof chunk, file);
        bytes_append(bytes, chunk, got);
    }
    const bool is_whole =
        size == 0 || (ferror(file) ? fail(error, path, CANNOT_READ)
                                   : error_tr_format(error, "{path}: the file is cut short",
                                                     arg_text(path->text)));
    fclose(file);
    return is_whole;
}

static bool write_stream(FILE *file, const Path *path, const void *data, size_t size,
                         Error *error) {
    return ((size == 0 || fwrite(data, 1, size, file) == size) && system_flush_to_disk(file)) ||
           fail(error, path, CANNOT_WRITE);
}

// A network drive may report a full disk only when the file is closed.
static bool close_stream(FILE *file, const Path *path, bool written, Error *error) {
    const bool closed = fclose(file) == 0;
    return written && (closed || fail(error, path, CANNOT_WRITE));
}

bool file_write_like(const Path *path, const Path *model, const void *data, size_t size,
                     Error *error) {
    FILE *file = system_open(path, "wb");
    if (file == NULL) {
        return fail(error, path, CANNOT_WRITE);
    }
    browser_store(path, 0);
    system_copy_permissions(model, file);
    const bool written =
        close_stream(file, path, write_stream(file, path, data, size, error), error);
    if (!written) {
        system_remove(path);
    }
    return written;
}

bool file_write(const Path *path, const void *data, size_t size, Error *error) {
    return file_write_like(path, path, data, size, error);
}

bool file_write_at(const Path *path, size_t offset, const void *data, size_t size, Error *error) {
    FILE *file = system_open(path, "r+b");
    if (file == NULL) {
        return fail(error, path, CANNOT_WRITE);
    }
    browser_store(path, offset);
    const bool reached = fseek(file, 0, SEEK_END) == 0 && ftell(file) >= (long)offset &&
                         fseek(file, (long)offset, SEEK_SET) == 0;
    const bool written =
        reached ? write_stream(file, path, data, size, error)
                : error_tr_format(error, "{path}: the file is cut short", arg_text(path->text));
    return close_stream(file, path, written, error);
}

size_t file_size(const Path *path) {
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        return 0;
    }
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return size > 0 && !file_is_folder(path) ? (size_t)size : 0;
}

bool file_is_link(const Path *path) {
    Path target = *path;
    return system_follow_links(&target) && strcmp(target.text, path->text) != 0;
}

bool file_remove(const Path *path, Error *error) {
    browser_store(path, 0);
    return !file_exists(path) || system_remove(path) ||
           fail(error, path, TR_NOOP("{path}: cannot remove: {cause}"));
}

bool file_rename(const Path *from, const Path *to, Error *error) {
    browser_store(from, 0);
    browser_store(to, 0);
    return system_rename(from, to) || fail(error, from, TR_NOOP("{path}: cannot rename: {cause}"));
}

static bool holds(const Path *path, const void *data, size_t size) {
    Bytes present = {0};
    Error ignored;
    const bool same = file_read(path, size, &present, &ignored) == FILE_READ &&
                      present.size == size && (size == 0 || memcmp(present.data, data, size) == 0);
    bytes_free(&present);
    return same;
}

bool file_replace(const Path *path, const void *data, size_t size, Error *error) {
    if (holds(path, data, size)) {
        return true;
    }
    Path target = *path;
    if (!system_follow_links(&target)) {
        return fail(error, path, TR_NOOP("{path}: cannot follow the link: {cause}"));
    }
    const Path fresh = path_with_suffix(&target, ".new");
    // One that a crash left behind may be read-only, as the file is.
    system_remove(&fresh);
    const bool replaced =
        file_write_like(&fresh, &target, data, size, error) && file_rename(&fresh, &target, error);
    if (!replaced) {
        system_remove(&fresh);
    }
    return replaced;
}
