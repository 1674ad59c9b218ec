#include "boardwalk/session/received_files.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/session/custom_files.h"

#include <string.h>

enum {
    PICTURE_RANK = 100,
    UNPLAYABLE_RANK = 1000,
};

typedef struct Pick {
    const char *name;
    const Game *game; // NULL if none plays it.
    int32_t rank;
    bool needs_the_rest;
} Pick;

// The lowest is opened. A picture beside anything else is part of that, and so is a JSON file that
// lacks a game's signature or has a later extension than another.
static int32_t rank_of(const Game *game, const char *name) {
    if (game == NULL) {
        return UNPLAYABLE_RANK;
    }
    const CustomFiles *files = &game->info->custom_files;
    if (files->reduce != NULL) {
        return PICTURE_RANK;
    }
    return custom_files_find_extension(game, name) +
           (files->signature != NULL ? 0 : PICTURE_RANK / 2);
}

static Pick pick_file(const Path *folder, const FileName *names, size_t count) {
    Pick best = {0};
    for (size_t i = 0; i < count; i++) {
        const Game *game = custom_files_game(path_join(folder, names[i].text).text);
        const int32_t rank = rank_of(game, names[i].text);
        const bool needs_the_rest = i > 0 && (best.needs_the_rest || game != best.game);
        if (i == 0 || rank < best.rank) {
            best = (Pick){.name = names[i].text, .game = game, .rank = rank};
        }
        best.needs_the_rest = needs_the_rest;
    }
    return best;
}

static bool keep_together(const Path *folder, const Path *home, const char *name, Path *opened,
                          Error *error) {
    Path place = path_join(home, path_file_name(name));
    place.text[path_extension(place.text) - place.text] = '\0';
    const bool moved = file_move_beside(folder, &place, error);
    *opened = path_join(&place, name);
    return moved;
}

bool received_files_keep(const Path *data_folder, const Path *folder, Path *opened, Error *error) {
    Bytes list = {0};
    custom_files_list_folder(folder, NULL, &list);
    const FileName *names = (const FileName *)list.data;
    const size_t count = list.size / sizeof *names;
    const Pick pick = pick_file(folder, names, count);
    bool kept = count > 0 || error_set(error, "There is no file in that to open.");
    *opened = path_join(folder, kept ? pick.name : "");
    if (pick.game != NULL) {
        const Path home = custom_files_folder(data_folder, pick.game);
        kept = !pick.needs_the_rest || keep_together(folder, &home, pick.name, opened, error);
        for (size_t i = 0; i < count && kept && !pick.needs_the_rest; i++) {
            const Path file = path_join(folder, names[i].text);
            Path place = path_join(&home, path_file_name(names[i].text));
            kept = file_move_beside(&file, &place, error);
            *opened = names[i].text == pick.name ? place : *opened;
        }
    }
    bytes_free(&list);
    return kept;
}

bool received_files_remove(const Path *game_folder, const char *name, Error *error) {
    FileName first;
    text_format(first.text, sizeof first.text, "%.*s", (int)strcspn(name, "/"), name);
    const Path path = path_join(game_folder, first.text);
    if (file_is_folder(&path)) {
        folder_remove(&path);
    }
    return file_remove(&path, error);
}
