#include "boardwalk/session/custom_files.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/registry.h"

#include <stdlib.h>
#include <string.h>

typedef struct Listing {
    const Game *game;
    Bytes *names;
} Listing;

Path custom_files_folder(const Path *data_folder, const Game *game) {
    return path_join(data_folder, phrase("%ss", game->info->custom_files.noun).text);
}

const Game *custom_files_game(const char *path) {
    const char *extension = strrchr(path_file_name(path), '.');
    for (const Game *const *game = GAMES; extension != NULL && *game != NULL; game++) {
        const char *const *known = (*game)->info->custom_files.extensions;
        for (; known != NULL && *known != NULL; known++) {
            if (text_matches(extension, *known)) {
                return *game;
            }
        }
    }
    return NULL;
}

static void add_name(void *context, const char *name) {
    const Listing *listing = context;
    if (name[0] != '.' && custom_files_game(name) == listing->game) {
        FileName copy;
        text_format(copy.text, sizeof copy.text, "%s", name);
        bytes_append(listing->names, &copy, sizeof copy);
    }
}

static int compare_names(const void *first, const void *second) {
    return text_compare(first, second);
}

void custom_files_list(const Path *data_folder, const Game *game, Bytes *names) {
    const Path folder = custom_files_folder(data_folder, game);
    bytes_free(names);
    folder_list(&folder, add_name, &(Listing){game, names});
    if (names->size > 0) {
        qsort(names->data, names->size / sizeof(FileName), sizeof(FileName), compare_names);
    }
}

bool custom_files_add_starter(const Path *data_folder, const Game *game, Error *error) {
    const Path folder = custom_files_folder(data_folder, game);
    for (const char *const *path = game->info->custom_files.starter; *path != NULL; path++) {
        const Asset *asset = asset_find(*path);
        const Path copy = path_join(&folder, path_file_name(*path));
        if (!file_exists(&copy) && !file_write(&copy, asset->data, asset->size, error)) {
            return false;
        }
    }
    return true;
}
