#include "boardwalk/session/stats_import.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/document.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/stats/history_file.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_SETTING 1e8F

enum {
    MOST_FILES = 200000,
    FILES_PER_STEP = 50,
    FAULTS_TO_NAME = 3,
    OFFER_SIZE_LIMIT = 4096,
};

typedef struct Listing {
    StatsImport *import;
    const Path *folder;
} Listing;

const Game *stats_import_game(void) {
    const Game *const *game = GAMES;
    while ((*game)->rules->history == NULL || (*game)->rules->history->fill_imported == NULL) {
        game++;
    }
    return *game;
}

static bool is_workbook(const char *name) {
    static const char *const EXTENSIONS[] = {".xlsx", ".xls", ".ods", ".numbers", NULL};
    return custom_files_find_extension(EXTENSIONS, name) >= 0;
}

// A spreadsheet may have changed the extension. Even a workbook is taken, so as to say what to do.
static bool is_stats_file(const char *name) {
    static const char *const TEXTS[] = {".txt", ".tsv", NULL};
    const bool is_named = strstr(path_file_name(name), KOVAAKS_NAME_END) != NULL;
    return text_matches(path_extension(name), KOVAAKS_EXTENSION) ||
           (is_named && (is_workbook(name) || custom_files_find_extension(TEXTS, name) >= 0));
}

static void add_path(StatsImport *import, const Path *path) {
    if (++import->file_count <= MOST_FILES) {
        bytes_append(&import->paths, path->text, strlen(path->text) + 1);
    }
}

static void add_name(void *context, const char *name) {
    const Listing *listing = context;
    if (is_stats_file(name)) {
        const Path path = path_join(listing->folder, name);
        add_path(listing->import, &path);
    }
}

bool stats_import_add(StatsImport *import, const Path *path, Error *error) {
    if (file_is_folder(path)) {
        folder_walk(path, add_name, &(Listing){import, path});
    } else {
        add_path(import, path);
    }
    return import->file_count <= MOST_FILES ||
           error_tr_format(error, "{path}: over {limit} stats files; import them a part at a time",
                           arg_text(path->text), arg_int(MOST_FILES));
}

typedef struct Survey {
    bool has_stats;
    bool has_others;
    bool has_named_stats;
} Survey;

static void survey_name(void *context, const char *name) {
    Survey *survey = context;
    survey->has_stats |= is_stats_file(name);
    survey->has_others |= !is_stats_file(name);
    survey->has_named_stats |= is_stats_file(name) && strstr(name, KOVAAKS_NAME_END) != NULL;
}

// A map's folder may hold a CSV file too.
bool stats_import_takes(const Path *path) {
    Survey survey = {.has_stats = !file_is_folder(path) && is_stats_file(path->text)};
    folder_walk(path, survey_name, &survey);
    return survey.has_named_stats || (survey.has_stats && !survey.has_others);
}

static void take_run(StatsImport *import, const KovaaksFile *file) {
    const HistoryFormat *format = import->rows.format;
    void *entry = memory_new(format->entry_size);
    format->fill_imported(&file->run, entry);
    run_history_append(&import->rows, entry);
    free(entry);
    if (file->run.header.run_id > import->latest_run_id) {
        import->latest_run_id = file->run.header.run_id;
        import->latest_aim = file->aim;
    }
}

static void read_next(StatsImport *import, Warnings warnings) {
    const char *name = (const char *)import->paths.data + import->next_path;
    Path path;
    Bytes text = {0};
    KovaaksFile file;
    Error error;
    import->next_path += strlen(name) + 1;
    import->files_read++;
    if ((!is_workbook(name) ||
         error_tr_format(&error, "{file}: it is a workbook; save it again as CSV",
                         arg_text(path_file_name(name)))) &&
        path_from_text(name, &path, &error) &&
        file_read(&path, KOVAAKS_SIZE_LIMIT, &text, &error) == FILE_READ &&
        (kovaaks_read(&text, path_file_name(name), &file, &error) ||
         error_prefix(&error, path_file_name(name)))) {
        take_run(import, &file);
    } else if (++import->unread <= FAULTS_TO_NAME) {
        warn_tr_format(warnings, "Skipped {fault}.", arg_error(&error));
    }
    bytes_free(&text);
}

float stats_import_step(StatsImport *import, Warnings warnings) {
    import->rows.format = stats_import_game()->rules->history;
    for (int32_t i = 0; i < FILES_PER_STEP && import->next_path < import->paths.size; i++) {
        read_next(import, warnings);
    }
    if (import->next_path < import->paths.size) {
        return (float)import->files_read / (float)(import->file_count + 1);
    }
    if (import->unread > FAULTS_TO_NAME) {
        warn_tr_format(warnings, "Files in all that hold no finished run: {number}.",
                       arg_int((int64_t)import->unread));
    }
    return 1.0F;
}

static void sync_setting(Archive *archive, const char *name, double *setting) {
    float value = (float)*setting;
    archive_float(archive, name, &value, 0.0F, LARGEST_SETTING);
    // As it was typed, which a float holds only nearly.
    *setting = strtod(phrase("%.7g", value).text, NULL);
}

static void sync_offer(Archive *archive, void *context) {
    ImportedAim *aim = context;
    archive_text(archive, "sensitivity_scale", aim->sensitivity_scale.text, sizeof(Phrase));
    archive_text(archive, "fov_scale", aim->fov_scale.text, sizeof(Phrase));
    sync_setting(archive, "sensitivity", &aim->sensitivity);
    sync_setting(archive, "dpi", &aim->dpi);
    sync_setting(archive, "fov", &aim->fov);
}

static Path offer_path(const Path *player_folder) {
    const Path folder = history_file_folder(player_folder);
    return path_join(&folder, "aim-offer.json.gz");
}

bool aim_offer_read(const Path *player_folder, ImportedAim *aim) {
    const Path path = offer_path(player_folder);
    *aim = (ImportedAim){0};
    return document_read(&(Document){1, OFFER_SIZE_LIMIT, sync_offer, aim}, &path, &(Error){0}) ==
           DOCUMENT_OK;
}

void aim_offer_remove(const Path *player_folder) {
    const Path path = offer_path(player_folder);
    file_remove(&path, &(Error){0});
}

static bool store_offer(ImportedAim aim, const Path *player_folder, Error *error) {
    const Path path = offer_path(player_folder);
    Bytes packed = {0};
    const bool stored =
        document_encode(&(Document){1, OFFER_SIZE_LIMIT, sync_offer, &aim}, &packed, error) &&
        file_replace(&path, packed.data, packed.size, error);
    bytes_free(&packed);
    return stored;
}

bool stats_import_finish(StatsImport *import, RunHistory *history, const Path *player_folder,
                         Error *error) {
    RunHistory fresh = run_history_create(history->format);
    run_history_sort(history);
    run_history_sort(&import->rows);
    for (size_t i = 0; i < import->rows.count; i++) {
        const HistoryHeader *header = run_history_entry(&import->rows, i);
        if (!run_history_has(history, header->run_id)) {
            run_history_append(&fresh, header);
        }
    }
    const bool stored = history_file_add(&fresh, player_folder, stats_import_game()->rules, error);
    import->imported = stored ? fresh.count : 0;
    import->skipped = import->file_count - import->imported;
    if (stored) {
        run_history_append_all(history, &fresh);
        run_history_sort(history);
    }
    run_history_clear(&fresh);
    return stored &&
           (import->imported == 0 || store_offer(import->latest_aim, player_folder, error));
}

void stats_import_free(StatsImport *import) {
    bytes_free(&import->paths);
    run_history_clear(&import->rows);
    *import = (StatsImport){0};
}
