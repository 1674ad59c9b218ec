#include "boardwalk/save/slot.h"

#include "copies.h"
#include "format_1.h"

enum {
    FORMAT_VERSION = 2,
    RUN_SIZE_LIMIT = 16 << 20,     // One unpacks to about 10 KiB, or 1 MiB on the largest map.
    RECORDS_SIZE_LIMIT = 64 << 20, // Some 200,000 records.
};

Slot slot_create(const Rules *rules) {
    return (Slot){.run = run_create(rules)};
}

void slot_destroy(Slot *slot) {
    run_destroy(&slot->run);
    scoreboard_free(&slot->board);
}

void slot_copy(Slot *copy, const Slot *original) {
    run_copy(&copy->run, &original->run);
    scoreboard_copy(&copy->board, &original->board);
}

static void sync_game(Archive *archive, const Slot *slot) {
    archive_choice(archive, "game", 0, (const char *const[]){slot->run.rules->id, NULL});
}

static void sync_records(Archive *archive, void *context) {
    Slot *slot = context;
    sync_game(archive, slot);
    if (archive->mode == ARCHIVE_READ) {
        scoreboard_free(&slot->board);
    }
    scoreboard_sync(archive, &slot->board, slot->run.rules);
}

// A reader leaves the log with a mark and no bytes, for settle_log().
static void sync_run(Archive *archive, void *context) {
    Slot *slot = context;
    Log *log = &slot->run.log;
    sync_game(archive, slot);
    run_sync(archive, "run", &slot->run);
    archive_open(archive, "log");
    archive_bool(archive, "lost", &log->lost);
    archive_int(archive, "size", &log->end.size, 0, LOG_LIMIT);
    archive_u64(archive, "checksum", &log->end.checksum);
    log_sync_is_full(archive, "full", log);
    archive_close(archive);
}

// Format 1 has the records too. Those of its newest copy that has them whole go to the slot's
// board, whatever becomes of the run.
static void read_run(Archive *archive, void *context) {
    Slot *slot = context;
    const Rules *rules = slot->run.rules;
    if (archive->version == 1) {
        Slot found = {.run.rules = rules};
        sync_records(archive, &found);
        if (!archive->failed && scoreboard_is_empty(&slot->board)) {
            scoreboard_copy(&slot->board, &found.board);
        }
        scoreboard_free(&found.board);
    }
    run_destroy(&slot->run);
    slot->run = run_create(rules);
    sync_run(archive, slot);
}

uint64_t slot_hash(Slot *slot) {
    Archive hasher = archive_hasher();
    sync_run(&hasher, slot);
    return hasher.hash;
}

static Copies run_copies(const Slot *slot, const Path *data_folder) {
    return copies_named(data_folder, slot->run.rules->id);
}

static Copies records_copies(const Slot *slot, const Path *data_folder) {
    return copies_named(data_folder, phrase("%s.records", slot->run.rules->id).text);
}

static Document records_document(Slot *slot) {
    return (Document){FORMAT_VERSION, RECORDS_SIZE_LIMIT, sync_records, slot};
}

static Path path_of_log(const Slot *slot, const Path *data_folder) {
    const Path folder = run_copies(slot, data_folder).folder;
    return path_join(&folder, phrase("%s.log", slot->run.rules->id).text);
}

// The file may go on past the mark, since it is written before the save.
static bool read_log(Log *log, const Path *path, Error *error) {
    const Log saved = *log;
    const size_t size = (size_t)saved.end.size;
    Bytes bytes = {0};
    bool whole = size == 0 || file_read(path, LOG_LIMIT, &bytes, error) == FILE_READ;
    if (whole && bytes.size < size) {
        whole = error_set(error, "%s: the file is cut short", path->text);
    }
    if (whole && !(log_restore(log, bytes.data, size) && log_passed(log, saved.end))) {
        whole = error_set(error, "%s: the file is damaged", path->text);
    }
    log->is_full = saved.is_full;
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

static CopiesRead load_records(Slot *slot, const Path *data_folder, SlotAccess access,
                               Warnings warnings) {
    const Copies copies = records_copies(slot, data_folder);
    const Document document = records_document(slot);
    const CopiesRead read = copies_read(&copies, &document);
    copies_report(&copies, &read, access == SLOT_OWN, warnings);
    if (read.result != DOCUMENT_WHOLE) {
        scoreboard_free(&slot->board);
    }
    return read;
}

SlotLoad slot_load(Slot *slot, const Path *data_folder, SlotAccess access, Warnings warnings) {
    const Rules *rules = slot->run.rules;
    const CopiesRead records = load_records(slot, data_folder, access, warnings);
    const Copies copies = run_copies(slot, data_folder);
    Slot scratch = slot_create(rules);
    const CopiesRead run =
        copies_read(&copies, &(Document){FORMAT_VERSION, RUN_SIZE_LIMIT, read_run, &scratch});
    const bool migrates = !scoreboard_is_empty(&scratch.board);
    if (migrates) {
        format_1_sort_files(&scratch.board, rules,
                            run.result == DOCUMENT_WHOLE ? &scratch.run : NULL, data_folder);
        scoreboard_merge(&slot->board, &scratch.board, rules->ranking);
    }

    // Where a write fails here, the saver tries again and says why.
    Error ignored;
    bool off_limits = records.result == DOCUMENT_OFF_LIMITS || run.result == DOCUMENT_OFF_LIMITS;
    if (access == SLOT_OWN && !off_limits && (migrates || records.met_damage)) {
        // A damaged save that holds the only copy of the records must stay where it is.
        off_limits = !slot_store_records(slot, data_folder, &ignored) && migrates && run.met_damage;
    }
    copies_report(&copies, &run, access == SLOT_OWN && !off_limits, warnings);

    const bool loaded = run.result == DOCUMENT_WHOLE && !off_limits;
    if (loaded) {
        const bool kept_log = settle_log(&scratch, data_folder, access, warnings);
        run_copy(&slot->run, &scratch.run);
        if (access == SLOT_OWN && (run.met_damage || !kept_log) &&
            slot_store_records(slot, data_folder, &ignored)) {
            slot_store(slot, data_folder, SLOT_FOR_GOOD, &ignored);
        }
    }
    slot_destroy(&scratch);
    if (off_limits) {
        return SLOT_OFF_LIMITS;
    }
    return loaded ? SLOT_LOADED : SLOT_EMPTY;
}

bool slot_store_records(Slot *slot, const Path *data_folder, Error *error) {
    const Copies copies = records_copies(slot, data_folder);
    const Document document = records_document(slot);
    return scoreboard_is_empty(&slot->board) || copies_replace(&copies, &document, error);
}

bool slot_store(Slot *slot, const Path *data_folder, SlotStore manner, Error *error) {
    const Copies copies = run_copies(slot, data_folder);
    const Document document = {FORMAT_VERSION, RUN_SIZE_LIMIT, sync_run, slot};
    return manner == SLOT_FOR_GOOD ? copies_replace(&copies, &document, error)
                                   : copies_rotate(&copies, &document, error);
}

bool slot_store_log(const Slot *slot, const Path *data_folder, LogMark *on_disk, Error *error) {
    const Log *log = &slot->run.log;
    const size_t size = (size_t)log->end.size;
    const size_t kept = log_passed(log, *on_disk) ? (size_t)on_disk->size : 0;
    const Path folder = run_copies(slot, data_folder).folder;
    const Path path = path_of_log(slot, data_folder);
    // A new run leaves the old log alone until it has something to put there. A file that cannot
    // be added to, perhaps because it has gone, is written afresh.
    const bool stored =
        kept == size ||
        (kept > 0 && file_write_at(&path, kept, log->bytes + kept, size - kept, error)) ||
        (folder_create(&folder, error) && file_replace(&path, log->bytes, size, error));
    if (stored) {
        *on_disk = log->end;
    }
    return stored;
}

uint32_t slot_find_files(const Slot *slot, const Path *data_folder) {
    const Copies run = run_copies(slot, data_folder);
    const Copies records = records_copies(slot, data_folder);
    const Path log = path_of_log(slot, data_folder);
    return (copies_have_newest(&run) ? 1U : 0U) | (copies_have_newest(&records) ? 2U : 0U) |
           (file_exists(&log) ? 4U : 0U);
}
