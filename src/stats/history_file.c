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

static void load(RunHistory *history, Path path, Warnings warnings) {
    Bytes text = {0};
    Error error;
    if (history->format != NULL &&
        !(read_if_there(&path, &text, &error) &&
          history_csv_read(&text, path.text, history, warnings, &error))) {
        warn(warnings, "%s. It is left as it is. Mend it or move it away.", error.message);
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

// Replacing the file, unlike writing at its end, can never leave half a row.
static bool extend(const Path *path, const RunHistory *history, Error *error) {
    Bytes text = {0};
    const bool extended = read_if_there(path, &text, error) &&
                          history_csv_extend(&text, path->text, history, error) &&
                          (text.size <= HISTORY_SIZE_LIMIT || fail_as_full(path, error)) &&
                          file_replace(path, text.data, text.size, error);
    bytes_free(&text);
    return extended;
}

bool history_file_store(RunHistory *unwritten, const Path *data_folder, const Rules *rules,
                        Error *error) {
    if (unwritten->count == 0) {
        return true;
    }
    const Path folder = history_file_folder(data_folder);
    const Path path = history_file_path(data_folder, rules);
    const Path waiting = waiting_path(data_folder, rules);
    if (!folder_create(&folder, error) || !extend(&path, unwritten, error)) {
        if (extend(&waiting, unwritten, &(Error){0})) {
            text_append(error->message, sizeof error->message,
                        "; until it is mended or moved away, its new rows wait in %s",
                        path_file_name(waiting.text));
        }
        return false;
    }
    run_history_clear(unwritten);
    return file_remove(&waiting, error);
}
