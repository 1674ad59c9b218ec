#include "boardwalk/session/transfer.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/session/routine_file.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/settings/settings_file.h"

#include <string.h>

// A name in a backup begins with one of these, and goes on from the player's or the data folder.
#define OWN "player/"
#define SHARED "shared/"

typedef struct Listing {
    Bytes *names;
    Phrase prefix;
    size_t count;
} Listing;

typedef struct SharedFolder {
    Phrase name;    // Empty past the last.
    bool has_parts; // Its files name each other, so none can be renamed by itself.
} SharedFolder;

static SharedFolder shared_folder(size_t index) {
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        const CustomFiles *files = &(*game)->info->custom_files;
        if (files->noun != NULL && index-- == 0) {
            return (SharedFolder){custom_files_folder_name(*game), files->parts != NULL};
        }
    }
    static const char *const OTHERS[] = {"screenshots", ROUTINES_FOLDER};
    return (SharedFolder){.name = phrase("%s", index < COUNT_OF(OTHERS) ? OTHERS[index] : "")};
}

Path transfer_folder(const Path *data_folder) {
    return path_join(data_folder, "backups");
}

Path transfer_new_path(const Path *data_folder, const char *player) {
    const Path folder = transfer_folder(data_folder);
    const Phrase date = clock_date((uint64_t)(clock_calendar() / SECOND), DATE_TO_SORT);
    Phrase name = phrase("%s %.20s" BACKUP_EXTENSION, phrase_trimmed(player, ". ").text, date.text);
    for (char *slash = strchr(name.text, '/'); slash != NULL; slash = strchr(slash, '/')) {
        *slash = '_';
    }
    path_make_portable(name.text);
    return path_join(&folder, name.text);
}

Transfer transfer_export(const Path *data_folder, const Path *player_folder, const Path *file) {
    return (Transfer){.data_folder = *data_folder, .player_folder = *player_folder, .file = *file};
}

Transfer transfer_import(const Path *data_folder, const Path *file) {
    return (Transfer){.imports = true, .data_folder = *data_folder, .file = *file};
}

// Where the work is done, until it is whole.
static Path scratch_path(const Transfer *transfer) {
    return transfer->imports ? path_join(&transfer->data_folder, "importing")
                             : path_with_suffix(&transfer->file, ".new");
}

static void add_name(void *context, const char *name) {
    Listing *listing = context;
    bytes_append_text(listing->names, listing->prefix.text);
    bytes_append(listing->names, name, strlen(name) + 1);
    listing->count++;
}

static void list_folder(Listing *listing, const Path *root, const char *kind, const char *name) {
    const Path folder = path_join(root, name);
    listing->prefix = phrase("%s%s/", kind, name);
    folder_walk(&folder, add_name, listing);
}

static bool begin_export(Transfer *transfer, Error *error) {
    static const char *const OWN_FOLDERS[] = {"saves", "replays", "stats"};
    if (file_exists(&transfer->file) && !backup_open(&(Backup){0}, &transfer->file, error)) {
        return error_tr_format(error, "{path} is there already, and is not a backup to replace",
                               arg_text(transfer->file.text));
    }
    Listing listing = {.names = &transfer->names, .prefix = phrase(OWN)};
    const Path settings = settings_path(&transfer->player_folder);
    if (file_exists(&settings)) {
        add_name(&listing, path_file_name(settings.text));
    }
    for (size_t i = 0; i < COUNT_OF(OWN_FOLDERS); i++) {
        list_folder(&listing, &transfer->player_folder, OWN, OWN_FOLDERS[i]);
    }
    for (size_t i = 0; shared_folder(i).name.text[0] != '\0'; i++) {
        list_folder(&listing, &transfer->data_folder, SHARED, shared_folder(i).name.text);
    }
    const Path scratch = scratch_path(transfer);
    return (listing.count > 0 || error_tr_format(error, "{folder} has nothing to export",
                                                 arg_text(transfer->player_folder.text))) &&
           backup_create(&transfer->backup, &scratch, listing.count, error);
}

static bool export_next(Transfer *transfer, Error *error) {
    const char *name = (const char *)transfer->names.data + transfer->next_name;
    const bool is_own = strncmp(name, OWN, strlen(OWN)) == 0;
    const Path file = path_join(is_own ? &transfer->player_folder : &transfer->data_folder,
                                name + strlen(is_own ? OWN : SHARED));
    transfer->next_name += strlen(name) + 1;
    return backup_add(&transfer->backup, name, &file, error);
}

static bool begin_import(Transfer *transfer, Error *error) {
    const Path scratch = scratch_path(transfer);
    Profiles profiles;
    folder_remove(&scratch);
    profiles_load(&profiles, &transfer->data_folder, (Warnings){0});
    return backup_open(&transfer->backup, &transfer->file, error) &&
           (profiles.count < MAX_PROFILES ||
            error_tr_format(error, "{path} cannot be imported: there are {limit} players already",
                            arg_text(transfer->file.text), arg_int(MAX_PROFILES)));
}

typedef struct Merge {
    Path from;
    Path to;
    bool has_clash;
} Merge;

static void look_for_clash(void *context, const char *name) {
    Merge *merge = context;
    const Path file = path_join(&merge->from, name);
    const Path place = path_join(&merge->to, name);
    merge->has_clash |= file_exists(&place) && !files_are_alike(&file, &place);
}

static bool merge_files(const Merge *merge, Error *error) {
    Bytes names = {0};
    folder_walk(&merge->from, add_name, &(Listing){.names = &names});
    bool moved = true;
    for (size_t at = 0; at < names.size && moved;) {
        const char *name = (const char *)names.data + at;
        const Path file = path_join(&merge->from, name);
        Path place = path_join(&merge->to, name);
        moved = file_move_beside(&file, &place, error);
        at += strlen(name) + 1;
    }
    bytes_free(&names);
    return moved;
}

static bool merge_folder(const Path *from, const Path *to, SharedFolder folder, Error *error) {
    Merge merge = {.from = path_join(from, folder.name.text),
                   .to = path_join(to, folder.name.text)};
    if (folder.has_parts) {
        folder_walk(&merge.from, look_for_clash, &merge);
    }
    Path apart = path_join(&merge.to, "imported");
    return merge.has_clash ? file_move_beside(&merge.from, &apart, error)
                           : merge_files(&merge, error);
}

static bool finish_import(Transfer *transfer, Error *error) {
    const Path scratch = scratch_path(transfer);
    const Path shared = path_join(&scratch, SHARED);
    const Path own = path_join(&scratch, phrase_trimmed(OWN, "/").text);
    if (!file_is_folder(&own)) {
        return error_tr_format(error, "{path} holds no player", arg_text(transfer->file.text));
    }
    for (size_t i = 0; shared_folder(i).name.text[0] != '\0'; i++) {
        if (!merge_folder(&shared, &transfer->data_folder, shared_folder(i), error)) {
            return false;
        }
    }
    return profiles_take_folder(&transfer->data_folder, &own, &transfer->profile, error);
}

static bool advance(Transfer *transfer, Error *error) {
    const Path scratch = scratch_path(transfer);
    if (!transfer->has_begun) {
        transfer->has_begun = true;
        return transfer->imports ? begin_import(transfer, error) : begin_export(transfer, error);
    }
    if (transfer->backup.done < transfer->backup.count) {
        return transfer->imports ? backup_extract(&transfer->backup, &scratch, error)
                                 : export_next(transfer, error);
    }
    transfer->is_done = true;
    return transfer->imports ? finish_import(transfer, error)
                             : file_rename(&scratch, &transfer->file, error);
}

bool transfer_step(Transfer *transfer, Error *error) {
    const Path scratch = scratch_path(transfer);
    const bool advanced = advance(transfer, error);
    if (advanced && !transfer->is_done) {
        return true;
    }
    bytes_free(&transfer->names);
    if (transfer->imports) {
        folder_remove(&scratch);
    } else {
        file_remove(&scratch, &(Error){0});
    }
    return advanced;
}

float transfer_share_done(const Transfer *transfer) {
    return (float)transfer->backup.done / (float)(transfer->backup.count + 1);
}
