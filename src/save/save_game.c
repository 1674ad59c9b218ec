#include "boardwalk/save/save_game.h"

#include "copies.h"
#include "format_1.h"

enum {
    FORMAT_VERSION = 2,
    RUN_SIZE_LIMIT = 16 << 20,     // One unpacks to about 10 KiB, or 1 MiB on the largest map.
    RECORDS_SIZE_LIMIT = 64 << 20, // Some 200,000 records.
};

SaveGame save_game_create(const Rules *rules) {
    return (SaveGame){.run = run_create(rules)};
}

void save_game_destroy(SaveGame *save) {
    run_destroy(&save->run);
    scoreboard_free(&save->board);
}

void save_game_copy(SaveGame *copy, const SaveGame *original) {
    run_copy(&copy->run, &original->run);
    scoreboard_copy(&copy->board, &original->board);
}

static void sync_game(Archive *archive, const SaveGame *save) {
    archive_choice(archive, "game", 0, (const char *const[]){save->run.rules->id, NULL});
}

static void sync_records(Archive *archive, void *context) {
    SaveGame *save = context;
    sync_game(archive, save);
    if (archive->mode == ARCHIVE_READ) {
        scoreboard_free(&save->board);
    }
    scoreboard_sync(archive, &save->board, save->run.rules);
}

// A reader leaves the log with a mark and no bytes, for load_log().
static void sync_run(Archive *archive, void *context) {
    SaveGame *save = context;
    CommandLog *log = &save->run.log;
    sync_game(archive, save);
    run_sync(archive, "run", &save->run);
    archive_open(archive, "log");
    archive_bool(archive, "lost", &log->lost);
    archive_int(archive, "size", &log->end.size, 0, LOG_LIMIT);
    archive_u64(archive, "checksum", &log->end.checksum);
    command_log_sync_is_full(archive, "full", log);
    archive_close(archive);
}

// Format 1 has the records too. Those of the newest copy in which they are valid go to the save's
// board, whatever becomes of the run.
static void read_run(Archive *archive, void *context) {
    SaveGame *save = context;
    const Rules *rules = save->run.rules;
    if (archive->version == 1) {
        SaveGame found = {.run.rules = rules};
        sync_records(archive, &found);
        if (!archive->failed && scoreboard_is_empty(&save->board)) {
            scoreboard_copy(&save->board, &found.board);
        }
        scoreboard_free(&found.board);
    }
    run_destroy(&save->run);
    save->run = run_create(rules);
    sync_run(archive, save);
}

uint64_t save_game_hash(SaveGame *save) {
    Archive hasher = archive_hasher();
    sync_run(&hasher, save);
    return hasher.hash;
}

static Copies run_copies(const SaveGame *save, const Path *data_folder) {
    return copies_named(data_folder, save->run.rules->id);
}

static Copies records_copies(const SaveGame *save, const Path *data_folder) {
    return copies_named(data_folder, phrase("%s.records", save->run.rules->id).text);
}

static Document records_document(SaveGame *save) {
    return (Document){FORMAT_VERSION, RECORDS_SIZE_LIMIT, sync_records, save};
}

static Path path_of_log(const SaveGame *save, const Path *data_folder) {
    const Path folder = run_copies(save, data_folder).folder;
    return path_join(&folder, phrase("%s.log", save->run.rules->id).text);
}

// The file may go on past the mark, since it is written before the save.
static bool read_log(CommandLog *log, const Path *path, Error *error) {
    const CommandLog saved = *log;
    const size_t size = (size_t)saved.end.size;
    Bytes bytes = {0};
    bool ok = size == 0 || file_read(path, LOG_LIMIT, &bytes, error) == FILE_READ;
    if (ok && bytes.size < size) {
        ok = error_tr_format(error, "{path}: the file is cut short", arg_text(path->text));
    }
    if (ok && !(command_log_restore(log, bytes.data, size) && command_log_passed(log, saved.end))) {
        ok = error_tr_format(error, "{path}: the file is damaged", arg_text(path->text));
    }
    log->is_full = saved.is_full;
    bytes_free(&bytes);
    return ok;
}

// False if the log should have been there, and is lost.
static bool load_log(SaveGame *save, const Path *data_folder, SaveAccess access,
                     Warnings warnings) {
    CommandLog *log = &save->run.log;
    if (access == SAVE_READ_ONLY || log->lost) {
        command_log_lose(log);
        return true;
    }
    const Path path = path_of_log(save, data_folder);
    Error error;
    if (read_log(log, &path, &error)) {
        return true;
    }
    command_log_lose(log);
    document_set_aside(&path, &error);
    warn_tr_format(warnings, "{fault}. Your game is safe, but its replay cannot go on.",
                   arg_error(&error));
    return false;
}

static CopiesRead load_records(SaveGame *save, const Path *data_folder, SaveAccess access,
                               Warnings warnings) {
    const Copies copies = records_copies(save, data_folder);
    const Document document = records_document(save);
    const CopiesRead read = copies_read(&copies, &document);
    copies_report(&copies, &read, access == SAVE_READ_WRITE, warnings);
    if (read.result != DOCUMENT_OK) {
        scoreboard_free(&save->board);
    }
    return read;
}

SaveLoad save_game_load(SaveGame *save, const Path *data_folder, SaveAccess access,
                        Warnings warnings) {
    const Rules *rules = save->run.rules;
    const CopiesRead records = load_records(save, data_folder, access, warnings);
    const Copies copies = run_copies(save, data_folder);
    SaveGame scratch = save_game_create(rules);
    const CopiesRead run =
        copies_read(&copies, &(Document){FORMAT_VERSION, RUN_SIZE_LIMIT, read_run, &scratch});
    const bool migrates = !scoreboard_is_empty(&scratch.board);
    if (migrates) {
        format_1_split_tables(&scratch.board, rules,
                              run.result == DOCUMENT_OK ? &scratch.run : NULL, data_folder);
        scoreboard_merge(&save->board, &scratch.board, rules->ranking);
    }

    // Where a write fails here, the saver tries again and says why.
    Error ignored;
    bool is_protected = records.result == DOCUMENT_PROTECTED || run.result == DOCUMENT_PROTECTED;
    if (access == SAVE_READ_WRITE && !is_protected && (migrates || records.found_damage)) {
        // A damaged save that holds the only copy of the records must stay where it is.
        is_protected =
            !save_game_store_records(save, data_folder, &ignored) && migrates && run.found_damage;
    }
    copies_report(&copies, &run, access == SAVE_READ_WRITE && !is_protected, warnings);

    const bool loaded = run.result == DOCUMENT_OK && !is_protected;
    if (loaded) {
        const bool kept_log = load_log(&scratch, data_folder, access, warnings);
        run_copy(&save->run, &scratch.run);
        if (access == SAVE_READ_WRITE && (run.found_damage || !kept_log) &&
            save_game_store_records(save, data_folder, &ignored)) {
            save_game_store(save, data_folder, SAVE_BOTH_COPIES, &ignored);
        }
    }
    save_game_destroy(&scratch);
    if (is_protected) {
        return SAVE_PROTECTED;
    }
    return loaded ? SAVE_LOADED : SAVE_EMPTY;
}

bool save_game_store_records(SaveGame *save, const Path *data_folder, Error *error) {
    const Copies copies = records_copies(save, data_folder);
    const Document document = records_document(save);
    return scoreboard_is_empty(&save->board) || copies_replace(&copies, &document, error);
}

bool save_game_store(SaveGame *save, const Path *data_folder, SaveMode mode, Error *error) {
    const Copies copies = run_copies(save, data_folder);
    const Document document = {FORMAT_VERSION, RUN_SIZE_LIMIT, sync_run, save};
    return mode == SAVE_BOTH_COPIES ? copies_replace(&copies, &document, error)
                                    : copies_rotate(&copies, &document, error);
}

bool save_game_store_log(const SaveGame *save, const Path *data_folder, LogMark *on_disk,
                         Error *error) {
    const CommandLog *log = &save->run.log;
    const size_t size = (size_t)log->end.size;
    const size_t kept = command_log_passed(log, *on_disk) ? (size_t)on_disk->size : 0;
    const Path folder = run_copies(save, data_folder).folder;
    const Path path = path_of_log(save, data_folder);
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

uint32_t save_game_find_files(const SaveGame *save, const Path *data_folder) {
    const Copies run = run_copies(save, data_folder);
    const Copies records = records_copies(save, data_folder);
    const Path log = path_of_log(save, data_folder);
    return (copies_have_newest(&run) ? 1U : 0U) | (copies_have_newest(&records) ? 2U : 0U) |
           (file_exists(&log) ? 4U : 0U);
}
