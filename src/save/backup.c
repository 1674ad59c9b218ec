#include "boardwalk/save/backup.h"

#include "gzip.h"

#include "boardwalk/sim/command_log.h"

#include <string.h>

#define KIND "Boardwalk backup, format "
#define HEADING KIND "1\n"

enum {
    NUMBER_SIZE = 4,
    // Room for a full log, or its replay. It is less in a browser, as that limit is.
    LARGEST_FILE = LOG_LIMIT + (1 << 20),
};

static void put_number(Bytes *bytes, size_t number) {
    for (size_t i = 0; i < NUMBER_SIZE; i++) {
        bytes_append(bytes, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
    }
}

static bool take(Backup *backup, size_t size, Bytes *bytes, Error *error) {
    backup->offset += size;
    return file_read_part(&backup->path, backup->offset - size, size, bytes, error);
}

static bool take_number(Backup *backup, uint32_t *number, Error *error) {
    Bytes bytes = {0};
    const bool taken = take(backup, NUMBER_SIZE, &bytes, error);
    *number = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        *number |= (uint32_t)bytes.data[i] << 8 * i;
    }
    bytes_free(&bytes);
    return taken;
}

static bool check_count(const Backup *backup, size_t count, Error *error) {
    return count <= BACKUP_MOST_FILES ||
           error_tr_format(error, "{path}: past the limit of {limit} files",
                           arg_text(backup->path.text), arg_int(BACKUP_MOST_FILES));
}

static bool count_file(Backup *backup, const Bytes *entry, Error *error) {
    backup->done++;
    backup->unpacked_size += entry->size;
    return (backup->unpacked_size <= BACKUP_MOST_BYTES && backup->offset <= BACKUP_MOST_BYTES) ||
           error_tr_format(error, "{path}: past the limit of {size} MiB",
                           arg_text(backup->path.text), arg_int(BACKUP_MOST_BYTES >> 20));
}

bool backup_create(Backup *backup, const Path *path, size_t count, Error *error) {
    Bytes head = {0};
    bytes_append_text(&head, HEADING);
    put_number(&head, count);
    *backup = (Backup){.path = *path, .count = (uint32_t)count, .offset = head.size};
    const bool created =
        check_count(backup, count, error) && file_write(path, head.data, head.size, error);
    bytes_free(&head);
    return created;
}

static bool append_entry(Backup *backup, const Bytes *entry, Error *error) {
    Bytes packed = {0};
    Bytes block = {0};
    bool added = gzip_pack(entry->data, entry->size, &packed, error);
    put_number(&block, packed.size);
    bytes_append(&block, packed.data, packed.size);
    added = added && file_write_at(&backup->path, backup->offset, block.data, block.size, error);
    backup->offset += block.size;
    bytes_free(&packed);
    bytes_free(&block);
    return added && count_file(backup, entry, error);
}

bool backup_add(Backup *backup, const char *name, const Path *file, Error *error) {
    Bytes entry = {0};
    bytes_append(&entry, name, strlen(name) + 1);
    const bool added = file_read(file, LARGEST_FILE, &entry, error) == FILE_READ &&
                       append_entry(backup, &entry, error);
    bytes_free(&entry);
    return added;
}

static bool check_heading(const Backup *backup, const Bytes *heading, Error *error) {
    const char *text = heading->size > 0 ? (const char *)heading->data : "";
    if (strncmp(text, KIND, strlen(KIND)) != 0) {
        return error_tr_format(error, "{path}: not a backup that Boardwalk exported",
                               arg_text(backup->path.text));
    }
    return strcmp(text, HEADING) == 0 ||
           error_tr_format(error, "{path}: made by a newer version of Boardwalk, or damaged",
                           arg_text(backup->path.text));
}

bool backup_open(Backup *backup, const Path *path, Error *error) {
    *backup = (Backup){.path = *path};
    Bytes heading = {0};
    // What is too short for a heading is no backup, but what cannot be read has its own reason.
    const bool opened = (take(backup, strlen(HEADING), &heading, error) || heading.size > 0) &&
                        check_heading(backup, &heading, error) &&
                        take_number(backup, &backup->count, error) &&
                        check_count(backup, backup->count, error);
    bytes_free(&heading);
    return opened;
}

static bool take_entry(Backup *backup, Bytes *entry, Error *error) {
    const size_t limit = LARGEST_FILE + sizeof(Path);
    uint32_t size = 0;
    if (!take_number(backup, &size, error)) {
        return false;
    }
    // Gzip adds a little to what it cannot shrink.
    if (size > limit + limit / 8) {
        return error_tr_format(error,
                               "{path}: damaged, or holds a file past the limit of {size} MiB",
                               arg_text(backup->path.text), arg_int(LARGEST_FILE >> 20));
    }
    Bytes packed = {0};
    const bool taken =
        take(backup, size, &packed, error) &&
        (gzip_unpack(&packed, limit, entry, error) || error_prefix(error, backup->path.text));
    bytes_free(&packed);
    return taken && count_file(backup, entry, error);
}

// No part begins with a dot, so none leads upward.
static bool stays_inside(const char *name) {
    return strspn(name, "./") == 0 && strstr(name, "/.") == NULL;
}

static bool write_entry(const Backup *backup, const Bytes *entry, const Path *folder,
                        Error *error) {
    const char *name = entry->size > 0 ? (const char *)entry->data : "";
    const size_t name_size = strlen(name) + 1;
    if (name_size > entry->size || !stays_inside(name) ||
        strlen(folder->text) + name_size >= sizeof(Path)) {
        return error_tr_format(error, "{path}: holds a file with a name that cannot be used",
                               arg_text(backup->path.text));
    }
    Path path = path_join(folder, name);
    path_make_portable(path.text + strlen(path.text) - strlen(name));
    // Where letter case does not count, two names may be one.
    const Path fresh = path_join(folder, ".new");
    return folder_create(folder, error) &&
           file_write(&fresh, name + name_size, entry->size - name_size, error) &&
           file_move_beside(&fresh, &path, error);
}

// No checksum covers the count, so one that is too low shows only by what is left over.
static bool check_end(Backup *backup, Error *error) {
    Bytes rest = {0};
    const bool ends = !take(backup, 1, &rest, &(Error){0});
    bytes_free(&rest);
    return ends || error_tr_format(error, "{path}: damaged, with more after its last file",
                                   arg_text(backup->path.text));
}

bool backup_extract(Backup *backup, const Path *folder, Error *error) {
    Bytes entry = {0};
    const bool extracted = take_entry(backup, &entry, error) &&
                           write_entry(backup, &entry, folder, error) &&
                           (backup->done < backup->count || check_end(backup, error));
    bytes_free(&entry);
    return extracted;
}
