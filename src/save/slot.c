#include "boardwalk/save/slot.h"

#include "boardwalk/save/document.h"

#define SAVES_FOLDER "saves"

enum {
    FORMAT_VERSION = 1,
};

// In the order in which they are tried. A whole NEW is there only if the program ended between
// the two renames of rotate_in().
typedef enum Copy {
    COPY_CURRENT,
    COPY_NEW,
    COPY_PREVIOUS,
    COPY_COUNT,
} Copy;

Slot slot_create(const Rules *rules) {
    return (Slot){.run = run_create(rules)};
}

void slot_destroy(Slot *slot) {
    run_destroy(&slot->run);
}

void slot_copy(Slot *copy, const Slot *original) {
    run_copy(&copy->run, &original->run);
    copy->board = original->board;
}

// A reader leaves the log with a mark and no bytes, for settle_log().
static void sync_slot(Archive *archive, void *context) {
    Slot *slot = context;
    Run *run = &slot->run;
    archive_choice(archive, "game", 0, (const char *const[]){run->rules->id, NULL});
    archive_version(archive, "rules_version", run->rules->version);
    scoreboard_sync(archive, &slot->board, run->rules);
    run_sync(archive, "run", run);
    archive_open(archive, "log");
    archive_bool(archive, "lost", &run->log.lost);
    archive_int(archive, "size", &run->log.end.size, 0, LOG_LIMIT);
    archive_u64(archive, "checksum", &run->log.end.checksum);
    archive_close(archive);
}

uint64_t slot_hash(Slot *slot) {
    Archive hasher = archive_hasher();
    sync_slot(&hasher, slot);
    return hasher.hash;
}

static Path path_ending(const Slot *slot, const Path *data_folder, const char *ending) {
    return path_join(data_folder, phrase(SAVES_FOLDER "/%s.%s", slot->run.rules->id, ending).text);
}

static Path path_of(const Slot *slot, const Path *data_folder, Copy copy) {
    static const char *const ENDINGS[COPY_COUNT] = {"json.gz", "new.json.gz", "previous.json.gz"};
    return path_ending(slot, data_folder, ENDINGS[copy]);
}

static Path path_of_log(const Slot *slot, const Path *data_folder) {
    return path_ending(slot, data_folder, "log");
}

// The file may go on past the mark, since it is written before the save.
static bool read_log(Log *log, const Path *path, Error *error) {
    const LogMark mark = log->end;
    Bytes bytes = {0};
    bool whole = mark.size == 0 || file_read(path, LOG_LIMIT, &bytes, error) == FILE_READ;
    if (whole && bytes.size < (size_t)mark.size) {
        whole = error_set(error, "%s: the file is cut short", path->text);
    }
    if (whole && !(log_restore(log, bytes.data, (size_t)mark.size) && log_passed(log, mark))) {
        whole = error_set(error, "%s: the file is damaged", path->text);
    }
    bytes_free(&bytes);
    return whole;
}

// False if the log should have been there, and is lost.
static bool settle_log(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings) {
    Log *log = &slot->run.log;
    if (access == SLOT_PEEK || log->lost) {
        log_lose(log);
        return true;
    }
    const Path path = path_of_log(slot, data_folder);
    Error error;
    if (read_log(log, &path, &error)) {
        return true;
    }
    log_lose(log);
    document_set_aside(&path, &error);
    warn(warnings, "%s. Your game is safe, but its replay cannot go on.", error.message);
    return false;
}

static SlotLoad read_newest(Slot *slot, const Path *data_folder, SlotAccess access,
                            Warnings warnings, bool *met_damage) {
    const Rules *rules = slot->run.rules;
    for (Copy copy = 0; copy < COPY_COUNT; copy++) {
        const Path path = path_of(slot, data_folder, copy);
        Error error = {0};
        const DocumentRead read =
            document_read(&(Document){FORMAT_VERSION, sync_slot, slot}, &path, &error);
        if (read == DOCUMENT_WHOLE) {
            return SLOT_LOADED;
        }
        if (read == DOCUMENT_OFF_LIMITS) {
            warn(warnings, "%s. It is left as it is, and nothing will be saved over it.",
                 error.message);
            return SLOT_OFF_LIMITS;
        }
        // A half-written NEW is what being killed looks like, and holds nothing that was promised.
        if (read == DOCUMENT_DAMAGED && copy != COPY_NEW) {
            if (access == SLOT_OWN) {
                document_set_aside(&path, &error);
            }
            warn(warnings, "%s.", error.message);
            *met_damage = true;
        }
        if (read == DOCUMENT_DAMAGED) {
            slot_destroy(slot);
            *slot = slot_create(rules);
        }
    }
    return SLOT_EMPTY;
}

SlotLoad slot_load(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings) {
    Slot scratch = slot_create(slot->run.rules);
    bool met_damage = false;
    const SlotLoad found = read_newest(&scratch, data_folder, access, warnings, &met_damage);
    if (found == SLOT_LOADED) {
        if (met_damage) {
            warn(warnings, "The previous good save was loaded instead.");
        }
        met_damage |= !settle_log(&scratch, data_folder, access, warnings);
        slot_copy(slot, &scratch);
    }
    if (found == SLOT_LOADED && met_damage && access == SLOT_OWN) {
        // Back to two good copies. If that cannot be done, the saver will say why.
        Error ignored;
        slot_store(slot, data_folder, SLOT_FOR_GOOD, &ignored);
    }
    slot_destroy(&scratch);
    return found;
}

static bool create_folder(const Path *data_folder, Error *error) {
    const Path folder = path_join(data_folder, SAVES_FOLDER);
    return folder_create(&folder, error);
}

// One write, where replace_both() takes two.
static bool rotate_in(const Slot *slot, const Path *data_folder, const Bytes *packed,
                      Error *error) {
    const Path current = path_of(slot, data_folder, COPY_CURRENT);
    const Path fresh = path_of(slot, data_folder, COPY_NEW);
    const Path previous = path_of(slot, data_folder, COPY_PREVIOUS);
    return file_write(&fresh, packed->data, packed->size, error) &&
           (!file_exists(&current) || file_rename(&current, &previous, error)) &&
           file_rename(&fresh, &current, error);
}

// A NEW that a kill left behind is older than these, and would be tried before PREVIOUS.
static bool replace_both(const Slot *slot, const Path *data_folder, const Bytes *packed,
                         Error *error) {
    const Path current = path_of(slot, data_folder, COPY_CURRENT);
    const Path stale = path_of(slot, data_folder, COPY_NEW);
    const Path previous = path_of(slot, data_folder, COPY_PREVIOUS);
    return file_replace(&current, packed->data, packed->size, error) &&
           file_replace(&previous, packed->data, packed->size, error) && file_remove(&stale, error);
}

bool slot_store(Slot *slot, const Path *data_folder, SlotStore manner, Error *error) {
    Bytes packed = {0};
    const bool stored =
        document_encode(&(Document){FORMAT_VERSION, sync_slot, slot}, &packed, error) &&
        create_folder(data_folder, error) &&
        (manner == SLOT_FOR_GOOD ? replace_both(slot, data_folder, &packed, error)
                                 : rotate_in(slot, data_folder, &packed, error));
    bytes_free(&packed);
    return stored;
}

bool slot_store_log(const Slot *slot, const Path *data_folder, LogMark *on_disk, Error *error) {
    const Log *log = &slot->run.log;
    const size_t size = (size_t)log->end.size;
    const size_t kept = log_passed(log, *on_disk) ? (size_t)on_disk->size : 0;
    const Path path = path_of_log(slot, data_folder);
    // A new run leaves the old log alone until it has something to put there. A file that cannot
    // be added to, perhaps because it has gone, is written afresh.
    const bool stored =
        kept == size ||
        (kept > 0 && file_write_at(&path, kept, log->bytes + kept, size - kept, error)) ||
        (create_folder(data_folder, error) && file_replace(&path, log->bytes, size, error));
    if (stored) {
        *on_disk = log->end;
    }
    return stored;
}
