#include "boardwalk/session/received_files.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/session/custom_files.h"

#include <string.h>

enum {
    PICTURE_RANK = 100,
    UNPLAYABLE_RANK = 1000,
};

typedef struct Delivery {
    const Path *data_folder;
    const Path *folder;
    const FileName *names;
    size_t count;
    const char *pick; // The name of the one to open.
    const Game *game; // That plays it, or NULL.
} Delivery;

static const Game *game_of(const Delivery *delivery, const char *name) {
    return custom_files_game(path_join(delivery->folder, name).text);
}

static bool is_part(const Game *game, const char *name) {
    return custom_files_find_extension(game->info->custom_files.parts, name) >= 0;
}

// The lowest is opened. A JSON file beside a map with an earlier extension is likely its tileset.
static int32_t rank_of(const Game *game, const char *name) {
    if (game == NULL) {
        return UNPLAYABLE_RANK;
    }
    const CustomFiles *files = &game->info->custom_files;
    if (files->photo_side != 0) {
        return PICTURE_RANK;
    }
    return custom_files_find_extension(files->extensions, name) +
           (files->parts != NULL ? 0 : PICTURE_RANK / 2);
}

static void pick_file(Delivery *delivery) {
    for (size_t i = 0; i < delivery->count; i++) {
        const char *name = delivery->names[i].text;
        const Game *game = game_of(delivery, name);
        if (i == 0 || rank_of(game, name) < rank_of(delivery->game, delivery->pick)) {
            delivery->pick = name;
            delivery->game = game;
        }
    }
}

// Otherwise a tileset's image would become a puzzle.
static bool check_parts(const Delivery *delivery, Error *error) {
    for (size_t i = 0; i < delivery->count; i++) {
        const char *name = delivery->names[i].text;
        for (const Game *const *game = GAMES; *game != NULL; game++) {
            const CustomFiles *files = &(*game)->info->custom_files;
            if (*game != delivery->game && is_part(*game, name) &&
                game_of(delivery, name) == NULL) {
                return error_tr_format(error, files->words.only_a_part,
                                       arg_text(path_file_name(name)), arg_message(files->advice));
            }
        }
    }
    return true;
}

static bool goes_with_pick(const Delivery *delivery, const char *name) {
    const Game *game = delivery->game;
    return game != NULL && game->info->custom_files.parts != NULL &&
           (is_part(game, name) || game_of(delivery, name) == game);
}

static bool pick_has_company(const Delivery *delivery) {
    for (size_t i = 0; i < delivery->count; i++) {
        const char *name = delivery->names[i].text;
        if (name != delivery->pick && goes_with_pick(delivery, name)) {
            return true;
        }
    }
    return false;
}

// Leaves in the folder only those that stay together, or a pick that no game plays.
static bool sort_out(const Delivery *delivery, bool together, Path *opened, Warnings warnings,
                     Error *error) {
    const char *first_left_out = NULL;
    size_t left_out = 0;
    bool sorted = true;
    for (size_t i = 0; i < delivery->count && sorted; i++) {
        const char *name = delivery->names[i].text;
        const Game *game = game_of(delivery, name);
        const Path file = path_join(delivery->folder, name);
        if (together && goes_with_pick(delivery, name)) {
            continue;
        }
        if (game != NULL) {
            const Path home = custom_files_folder(delivery->data_folder, game);
            Path place = path_join(&home, path_file_name(name));
            sorted = file_move_beside(&file, &place, error);
            *opened = name == delivery->pick ? place : *opened;
        } else if (name != delivery->pick) {
            first_left_out = left_out++ == 0 ? path_file_name(name) : first_left_out;
            sorted = file_remove(&file, error);
        }
    }
    if (left_out > 0) {
        warn_tr_format(warnings,
                       left_out > 1
                           ? TR_NOOP("Left out: {file} and {others} more. A replay or a backup "
                                     "must come by itself.")
                           : TR_NOOP("Left out: {file}. A replay or a backup must come by itself."),
                       arg_text(first_left_out), arg_int((int64_t)left_out - 1));
    }
    return sorted;
}

static bool keep_together(const Delivery *delivery, Path *opened, Error *error) {
    const Path home = custom_files_folder(delivery->data_folder, delivery->game);
    Path place = path_join(&home, path_file_name(delivery->pick));
    place.text[path_extension(place.text) - place.text] = '\0';
    const bool moved = file_move_beside(delivery->folder, &place, error);
    *opened = path_join(&place, delivery->pick);
    return moved;
}

bool received_files_keep(const Path *data_folder, const Path *folder, Path *opened,
                         Warnings warnings, Error *error) {
    Bytes list = {0};
    custom_files_list_folder(folder, NULL, &list);
    if (list.size == 0) {
        return error_tr(error, "There is no file in that to open.");
    }
    Delivery delivery = {.data_folder = data_folder,
                         .folder = folder,
                         .names = (const FileName *)list.data,
                         .count = list.size / sizeof(FileName)};
    pick_file(&delivery);
    *opened = path_join(folder, delivery.pick);
    const bool together = pick_has_company(&delivery);
    const bool kept = check_parts(&delivery, error) &&
                      sort_out(&delivery, together, opened, warnings, error) &&
                      (!together || keep_together(&delivery, opened, error));
    bytes_free(&list);
    return kept;
}

static bool lists_any_under(const Path *data_folder, const Game *game, const char *prefix) {
    Bytes list = {0};
    custom_files_list(data_folder, game, &list);
    bool found = false;
    for (size_t at = 0; at < list.size; at += sizeof(FileName)) {
        found |= strncmp((const char *)list.data + at, prefix, strlen(prefix)) == 0;
    }
    bytes_free(&list);
    return found;
}

bool received_files_remove(const Path *data_folder, const Game *game, const char *name,
                           Error *error) {
    const Path home = custom_files_folder(data_folder, game);
    const Path file = path_join(&home, name);
    const char *slash = strchr(name, '/');
    if (!file_remove(&file, error)) {
        return false;
    }
    if (slash != NULL) {
        FileName subfolder;
        text_format(subfolder.text, sizeof subfolder.text, "%.*s/", (int)(slash - name), name);
        if (!lists_any_under(data_folder, game, subfolder.text)) {
            subfolder.text[slash - name] = '\0';
            const Path path = path_join(&home, subfolder.text);
            folder_remove(&path);
        }
    }
    return true;
}

void received_files_discard(const Path *data_folder, const Game *game, const Path *file) {
    const Path home = custom_files_folder(data_folder, game);
    if (strcmp(path_join(&home, path_file_name(file->text)).text, file->text) == 0) {
        file_remove(file, &(Error){0});
    }
}
