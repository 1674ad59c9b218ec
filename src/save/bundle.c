// In gzip: the heading, and then for each file its path, a NUL, its size in decimal, a NUL, and
// its bytes.

#include "boardwalk/save/bundle.h"

#include "gzip.h"

#include "boardwalk/sim/archive.h"

#include <inttypes.h>
#include <string.h>

static const char HEADING[] = "Boardwalk files, format 1";

typedef struct Entry {
    const char *path;
    const uint8_t *data;
    size_t size;
} Entry;

void bundle_free(Bundle *bundle) {
    bytes_free(&bundle->entries);
    *bundle = (Bundle){0};
}

// Bytes are always followed by a NUL, so no text runs past the end.
static bool take_text(const Bytes *entries, size_t *at, const char **text) {
    if (*at >= entries->size) {
        return false;
    }
    *text = (const char *)entries->data + *at;
    *at += strlen(*text) + 1;
    return *at <= entries->size;
}

static bool take_entry(const Bytes *entries, size_t *at, Entry *entry) {
    const char *digits = NULL;
    uint64_t size = 0;
    if (!take_text(entries, at, &entry->path) || !take_text(entries, at, &digits) ||
        !text_to_u64(digits, &size) || size > entries->size - *at) {
        return false;
    }
    entry->data = entries->data + *at;
    entry->size = (size_t)size;
    *at += entry->size;
    return true;
}

static bool read_copy(void *context, const char *path, Bytes *bytes, Error *error) {
    const Bundle *bundle = context;
    Entry entry;
    for (size_t at = sizeof HEADING; take_entry(&bundle->entries, &at, &entry);) {
        if (strcmp(entry.path, path) == 0) {
            bytes_append(bytes, entry.data, entry.size);
            return true;
        }
    }
    return error_set(error, "%s was missing when the game began", path);
}

bool bundle_add(Bundle *bundle, const char *path, const Bytes *bytes, Error *error) {
    const Phrase digits = phrase("%zu", bytes->size);
    if (bundle->entries.size + strlen(path) + sizeof digits + bytes->size > SOURCE_MAX_BYTES) {
        return error_set(error, "%s: with the files before it, over the limit of %d MiB", path,
                         SOURCE_MAX_BYTES >> 20);
    }
    bytes_append(&bundle->entries, path, strlen(path) + 1);
    bytes_append(&bundle->entries, digits.text, strlen(digits.text) + 1);
    bytes_append(&bundle->entries, bytes->data, bytes->size);

    Archive hasher = archive_hasher();
    archive_u64(&hasher, "before", &bundle->hash);
    archive_bytes(&hasher, "file", bytes->data, bytes->size);
    bundle->hash = hasher.hash;
    return true;
}

static bool read_disk(void *context, const char *path, Bytes *bytes, Error *error) {
    Bundle *bundle = context;
    if (read_copy(bundle, path, bytes, error)) {
        return true;
    }
    // The player names the first file. It names the others, perhaps as they were on Windows.
    const bool is_first = bundle->entries.size == sizeof HEADING;
    Path file;
    return path_from_text(path, &file, error) && (is_first || path_match_case(&file, error)) &&
           file_read(&file, SOURCE_MAX_FILE_BYTES, bytes, error) == FILE_READ &&
           bundle_add(bundle, path, bytes, error);
}

Source bundle_gather(Bundle *bundle, const char *path) {
    bytes_append(&bundle->entries, HEADING, sizeof HEADING);
    return (Source){path, read_disk, bundle};
}

Source bundle_source(Bundle *bundle) {
    return (Source){(const char *)bundle->entries.data + sizeof HEADING, read_copy, bundle};
}

Path bundle_folder(const Path *data_folder) {
    return path_join(data_folder, "saves/files");
}

Path bundle_path(const Path *data_folder, uint64_t hash) {
    const Path folder = bundle_folder(data_folder);
    return path_join(&folder, phrase("%016" PRIx64 ".gz", hash).text);
}

bool bundle_encode(const Bundle *bundle, Bytes *packed, Error *error) {
    return gzip_pack(bundle->entries.data, bundle->entries.size, packed, error);
}

static bool unpack(Bundle *bundle, const Bytes *packed, Error *error) {
    const Bytes *entries = &bundle->entries;
    size_t at = sizeof HEADING;
    return gzip_unpack(packed, SOURCE_MAX_BYTES, &bundle->entries, error) &&
           ((take_entry(entries, &at, &(Entry){0}) &&
             memcmp(entries->data, HEADING, sizeof HEADING) == 0) ||
            error_set(error, "not a copy that this version can read"));
}

bool bundle_load(Bundle *bundle, const Path *data_folder, uint64_t hash, Error *error) {
    const Path path = bundle_path(data_folder, hash);
    Bytes packed = {0};
    bundle_free(bundle);
    const FileRead read = file_read(&path, SOURCE_MAX_BYTES, &packed, error);
    if (read == FILE_MISSING) {
        error_tr(error, "The data folder has no copy of them. Open the file again.");
    }
    const bool loaded =
        read == FILE_READ && (unpack(bundle, &packed, error) || error_prefix(error, path.text));
    bytes_free(&packed);
    bundle->hash = loaded ? hash : 0;
    return loaded;
}
