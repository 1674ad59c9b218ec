#include "names.h"

#include <string.h>

static bool find_mode(Options *options, const Run *run, Error *error) {
    static const Scoreboard NO_SCORES;
    const Game *game = options->game;
    const char *noun = game->own_files.noun;
    error_set(error, "there is no %s called \"%.96s\". Give a file, or one of these:", noun,
              options->file);
    for (int32_t mode = 0; game->rules->mode_ids[mode] != NULL; mode++) {
        if (rules_is_own_mode(game->rules, mode)) {
            continue;
        }
        const char *id = game->rules->mode_ids[mode];
        const Phrase name = game->describe_mode(run, &NO_SCORES, mode).name;
        if (text_resembles(options->file, id) || text_resembles(options->file, name.text)) {
            options->has_mode = true;
            options->mode = mode;
            options->file = NULL;
            return true;
        }
        text_append(error->message, sizeof error->message, "\n  %-17s %s", id, name.text);
    }
    return false;
}

// The modes' names are part of the content, which only a run has.
static bool take_mode(Options *options, Error *error) {
    Run run = run_create(options->game->rules);
    const bool found = run_begin(&run, 0, 0, 0, error) && find_mode(options, &run, error);
    run_destroy(&run);
    return found;
}

typedef struct Search {
    Options *options;
    Path folder;
} Search;

static void consider_file(void *context, const char *name) {
    const Search *search = context;
    Options *options = search->options;
    const char *extension = options->game->own_files.extensions[0];
    if (text_matches(name, options->file) ||
        text_matches(name, phrase("%s%s", options->file, extension).text)) {
        options->found_file = path_join(&search->folder, name);
    }
}

static bool take_own_file(Options *options) {
    Path data_folder;
    if (!folder_for_data(options->data_folder, &data_folder, &(Error){0})) {
        return false;
    }
    Search search = {options,
                     path_join(&data_folder, phrase("%ss", options->game->own_files.noun).text)};
    folder_list(&search.folder, consider_file, &search);
    options->file = options->found_file.text[0] != '\0' ? options->found_file.text : options->file;
    return options->file == options->found_file.text;
}

bool names_resolve(Options *options, Error *error) {
    Path path;
    const bool exists = path_from_text(options->file, &path, error) && file_exists(&path);
    if (strpbrk(options->file, "./\\") != NULL) {
        // If it is nowhere, the attempt to read it will say so.
        if (!exists) {
            take_own_file(options);
        }
        return true;
    }
    return take_mode(options, error) || exists || take_own_file(options);
}
