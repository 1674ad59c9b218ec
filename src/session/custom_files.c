#include "boardwalk/session/custom_files.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/save/bundle.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES_SEARCHED = 128 << 20, // No game reads a larger file.
    LONGEST_NEW_STEM = 48,           // So that a run has room for the whole of its file's name.
};

typedef struct Listing {
    const Game *game;
    const char *extension;
    Bytes *names;
} Listing;

Phrase custom_files_folder_name(const Game *game) {
    return phrase("%ss", game->info->custom_files.noun);
}

Path custom_files_folder(const Path *data_folder, const Game *game) {
    return path_join(data_folder, custom_files_folder_name(game).text);
}

int32_t custom_files_find_extension(const char *const *known, const char *path) {
    for (int32_t i = 0; known != NULL && known[i] != NULL; i++) {
        if (text_matches(path_extension(path), known[i])) {
            return i;
        }
    }
    return -1;
}

static bool takes_extension(const Game *game, const char *path) {
    return custom_files_find_extension(game->info->custom_files.extensions, path) >= 0;
}

// A file that cannot be read has none. Whichever game is given it will say why.
static bool has_signature(const Game *game, const char *name) {
    const char *signature = game->info->custom_files.signature;
    Path path;
    Bytes file = {0};
    Error error;
    bool found = false;
    if (signature != NULL && path_from_text(name, &path, &error) &&
        file_read(&path, MOST_BYTES_SEARCHED, &file, &error) == FILE_READ) {
        bytes_append(&file, "", 1);
        found = strstr((const char *)file.data, signature) != NULL;
    }
    bytes_free(&file);
    return found;
}

const Game *custom_files_game(const char *path) {
    const Game *chosen = NULL;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        if (takes_extension(*game, path) && (chosen == NULL || has_signature(*game, path))) {
            chosen = *game;
        }
    }
    return chosen;
}

static void add_name(void *context, const char *name) {
    const Listing *listing = context;
    if (listing->extension != NULL
            ? text_matches(path_extension(name), listing->extension)
            : listing->game == NULL || takes_extension(listing->game, name)) {
        FileName copy;
        text_format(copy.text, sizeof copy.text, "%s", name);
        bytes_append(listing->names, &copy, sizeof copy);
    }
}

static int compare_names(const void *first, const void *second) {
    return text_compare(first, second);
}

static void list_sorted(const Path *folder, Listing listing) {
    bytes_free(listing.names);
    folder_walk(folder, add_name, &listing);
    if (listing.names->size > 0) {
        qsort(listing.names->data, listing.names->size / sizeof(FileName), sizeof(FileName),
              compare_names);
    }
}

void custom_files_list(const Path *data_folder, const Game *game, Bytes *names) {
    const Path folder = custom_files_folder(data_folder, game);
    list_sorted(&folder, (Listing){.game = game, .names = names});
}

void custom_files_list_folder(const Path *folder, const char *extension, Bytes *names) {
    list_sorted(folder, (Listing){.extension = extension, .names = names});
}

Resemblance custom_files_resemblance(const char *wanted, const char *name, const char *extension) {
    const size_t length = strlen(name);
    const bool has_extension = text_matches(path_extension(name), extension);
    const LongText stem =
        long_text("%.*s", (int)(has_extension ? length - strlen(extension) : length), name);
    return closer_resemblance(text_resemblance(wanted, name), text_resemblance(wanted, stem.text));
}

Path custom_files_new_path(const Path *folder, const char *name, const char *extension) {
    Phrase stem = phrase_clipped(phrase_trimmed(name, ". ").text, LONGEST_NEW_STEM);
    for (char *slash = strchr(stem.text, '/'); slash != NULL; slash = strchr(slash, '/')) {
        *slash = '_';
    }
    path_make_portable(stem.text);
    const char *base = stem.text[0] != '\0' ? stem.text : "_";
    Path path = path_join(folder, long_text("%s%s", base, extension).text);
    for (int32_t number = 2; file_exists(&path); number++) {
        path = path_join(folder, long_text("%s %d%s", base, number, extension).text);
    }
    return path;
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

ListedFile custom_files_summarise(const Path *data_folder, const Game *game, const FileName *name) {
    const CustomFiles *files = &game->info->custom_files;
    const Path folder = custom_files_folder(data_folder, game);
    const Path path = path_join(&folder, name->text);
    ListedFile listed = {.file = *name};
    Bundle copy = {0};
    const Source source = bundle_gather(&copy, path.text);
    Error error;
    if (files->summarise != NULL && !files->summarise(&source, &listed.summary, &error)) {
        const size_t named = strlen(path.text) + strlen(": ");
        const bool is_named = strncmp(error_shown(&error), path.text, strlen(path.text)) == 0;
        listed.fault = phrase_capitalised(error_shown(&error) + (is_named ? named : 0));
    }
    bundle_free(&copy);
    return listed;
}

void custom_files_summarise_all(const Path *data_folder, const Game *game, Bytes *list) {
    Bytes names = {0};
    custom_files_list(data_folder, game, &names);
    bytes_free(list);
    for (size_t at = 0; at < names.size; at += sizeof(FileName)) {
        const ListedFile listed =
            custom_files_summarise(data_folder, game, (const FileName *)(names.data + at));
        bytes_append(list, &listed, sizeof listed);
    }
    bytes_free(&names);
}
