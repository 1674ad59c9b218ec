#include "boardwalk/stats/history_file.h"

#include "history_csv.h"

#define STATS_FOLDER "stats"

Path history_file_folder(const Path *data_folder) {
    return path_join(data_folder, STATS_FOLDER);
}

Path history_file_path(const Path *data_folder, const Rules *rules) {
    return path_join(data_folder, phrase(STATS_FOLDER "/%s.csv", rules->id).text);
}

static Path waiting_path(const Path *data_folder, const Rules *rules) {
    return path_join(data_folder, phrase(STATS_FOLDER "/%s.waiting", rules->id).text);
}

static bool fail_as_full(const Path *path, Error *error) {
    return error_set(error, "%s: it has reached the limit of %d MiB", path->text,
                     HISTORY_SIZE_LIMIT >> 20);
}

static bool read_if_there(const Path *path, Bytes *text, Error *error) {
    const FileRead read = file_read(path, HISTORY_SIZE_LIMIT, text, error);
    return read == FILE_TOO_LARGE ? fail_as_full(path, error) : read != FILE_UNREADABLE;
}

// The history holds the waiting rows, if they have been read.
static void load(RunHistory *history, Path path, Warnings warnings) {
    Bytes text = {0};
    Error error;
    if (history->format == NULL) {
        return;
    }
    bool is_read = read_if_there(&path, &text, &error);
    if (is_read) {
        history_csv_drop_half_row(&text, history);
        is_read = history_csv_read(&text, path.text, history, warnings, &error);
    }
    if (!is_read) {
        warn_tr_format(warnings, "{fault}. It is left as it is. Mend it or move it away.",
                       arg_error(&error));
    }
    bytes_free(&text);
}

void history_file_load_waiting(RunHistory *history, const Path *data_folder, const Rules *rules,
                               Warnings warnings) {
    load(history, waiting_path(data_folder, rules), warnings);
}

void history_file_load(RunHistory *history, const Path *data_folder, const Rules *rules,
                       Warnings warnings) {
    // The saver moves rows from the first file to the second, so in this order none is missed.
    history_file_load_waiting(history, data_folder, rules, warnings);
    load(history, history_file_path(data_folder, rules), warnings);
    run_history_sort(history);
}

// A file's text with the rows that it lacked. The first `kept` bytes are on the disk already.
typedef struct Extension {
    Bytes text;
    size_t kept;
    bool may_be_cut; // An earlier attempt to add them was not seen through.
} Extension;

static bool extend(Extension *extension, const Path *path, const RunHistory *history,
                   Error *error) {
    Bytes *text = &extension->text;
    if (!read_if_there(path, text, error)) {
        return false;
    }
    if (extension->may_be_cut) {
        history_csv_drop_half_row(text, history);
    }
    return history_csv_extend(text, &extension->kept, path->text, history, error) &&
           (text->size <= HISTORY_SIZE_LIMIT || fail_as_full(path, error));
}

static bool replace(const Path *path, const RunHistory *history, Error *error) {
    Extension extension = {0};
    const bool replaced = extend(&extension, path, history, error) &&
                          file_replace(path, extension.text.data, extension.text.size, error);
    bytes_free(&extension.text);
    return replaced;
}

// The rows go to the waiting file first, so that one that a kill cuts short is known for ours, and
// is written again.
static bool append(const Path *path, const Path *waiting, const RunHistory *history, Error *error) {
    Extension extension = {.may_be_cut = file_exists(waiting)};
    bool added = extend(&extension, path, history, error);
    const Bytes *text = &extension.text;
    const size_t kept = extension.kept;
    if (added && text->size > kept) {
        added = kept > 0 && replace(waiting, history, error)
                    ? file_write_at(path, kept, text->data + kept, text->size - kept, error)
                    : file_replace(path, text->data, text->size, error);
    }
    bytes_free(&extension.text);
    return added;
}

bool history_file_add(const RunHistory *history, const Path *data_folder, const Rules *rules,
                      Error *error) {
    const Path folder = history_file_folder(data_folder);
    const Path path = history_file_path(data_folder, rules);
    return history->count == 0 || (folder_create(&folder, error) && replace(&path, history, error));
}

bool history_file_store(RunHistory *unwritten, const Path *data_folder, const Rules *rules,
                        Error *error) {
    if (unwritten->count == 0) {
        return true;
    }
    const Path folder = history_file_folder(data_folder);
    const Path path = history_file_path(data_folder, rules);
    const Path waiting = waiting_path(data_folder, rules);
    run_history_sort(unwritten);
    if (!folder_create(&folder, error) || !append(&path, &waiting, unwritten, error)) {
        if (replace(&waiting, unwritten, &(Error){0})) {
            error_tr_format(
                error, "{fault}; until it is mended or moved away, its new rows wait in {file}",
                arg_error(error), arg_text(path_file_name(waiting.text)));
        }
        return false;
    }
    run_history_clear(unwritten);
    return file_remove(&waiting, error);
}
