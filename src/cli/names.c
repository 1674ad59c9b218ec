// What is meant by an option such as --drill, which takes a name as well as a file.

#include "parse.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/session/custom_files.h"

#include <string.h>

// The mode, stage or file whose name is closest to the one given, so far.
typedef struct Search {
    const ShellOptions *options;
    Resemblance resemblance;
    int32_t mode;
    bool is_stage;
    int32_t stage;
    Path file;
    Path tied_file; // Another file that is as close, if there is one.
} Search;

// Leaves the list of choices in `error`.
static void search_modes(Search *search, const Run *run, Error *error) {
    static const Scoreboard NO_SCORES;
    const Game *game = search->options->game;
    const char *wanted = search->options->file;
    error_set(error, "there is no %s called \"%s\". Give a file, or one of these:",
              game->info->custom_files.noun, phrase("%s", wanted).text);
    for (int32_t mode = 0; game->rules->mode_ids[mode] != NULL; mode++) {
        if (rules_is_custom_mode(game->rules, mode) || rules_is_party_mode(game->rules, mode)) {
            continue;
        }
        const char *id = game->rules->mode_ids[mode];
        const Phrase name = game->info->describe_mode(run, &NO_SCORES, mode).name;
        const Resemblance resemblance =
            closer_resemblance(text_resemblance(wanted, id), text_resemblance(wanted, name.text));
        if (resemblance > search->resemblance) {
            search->resemblance = resemblance;
            search->mode = mode;
        }
        text_append(error->message, sizeof error->message, "\n  %-12s %s", id, name.text);
    }
}

// There are too many to list in the error.
static void search_stages(Search *search, Error *error) {
    const char *wanted = search->options->file;
    for (int32_t i = 0; i < STAGE_CHECKER->stage_count; i++) {
        const StageSummary stage = STAGE_CHECKER->describe(i);
        const Resemblance resemblance = closer_resemblance(text_resemblance(wanted, stage.id),
                                                           text_resemblance(wanted, stage.name));
        if (resemblance > search->resemblance) {
            search->resemblance = resemblance;
            search->mode = STAGE_CHECKER->mode;
            search->is_stage = true;
            search->stage = i;
        }
    }
    text_append(error->message, sizeof error->message,
                "\n  or any stage that \"boardwalk stages\" lists");
}

// The modes' names are part of the content, which only a run has.
static Search find_mode(const ShellOptions *options, Error *error) {
    Search search = {.options = options};
    Run run = run_create(options->game->rules);
    if (run_begin(&run, 0, 0, 0, error)) {
        search_modes(&search, &run, error);
    }
    run_destroy(&run);
    if (options->game == STAGE_CHECKER->game) {
        search_stages(&search, error);
    }
    return search;
}

static void consider_file(void *context, const char *name) {
    Search *search = context;
    const Resemblance resemblance = custom_files_resemblance(
        search->options->file, name, search->options->game->info->custom_files.extensions[0]);
    if (resemblance > search->resemblance) {
        *search = (Search){.options = search->options, .resemblance = resemblance};
        text_format(search->file.text, sizeof search->file.text, "%s", name);
    } else if (resemblance == search->resemblance) {
        text_format(search->tied_file.text, sizeof search->tied_file.text, "%s", name);
    }
}

static Search find_custom_file(const ShellOptions *options) {
    Search search = {.options = options};
    Path data_folder;
    if (folder_for_data(options->data_folder, &data_folder, &(Error){0})) {
        const Path folder = custom_files_folder(&data_folder, options->game);
        folder_list(&folder, consider_file, &search);
        search.file = path_join(&folder, search.file.text);
    }
    return search;
}

bool names_resolve(ShellOptions *options, Path *found, Error *error) {
    Path path;
    const bool exists = path_from_text(options->file, &path, error) && file_exists(&path);
    const bool is_path = strpbrk(options->file, "./\\") != NULL;
    const Search mode = is_path ? (Search){0} : find_mode(options, error);
    const Search custom = find_custom_file(options);
    if (mode.resemblance != RESEMBLANCE_NONE && mode.resemblance >= custom.resemblance) {
        options->start.has_mode = true;
        options->start.mode = mode.mode;
        if (mode.is_stage) {
            options->start.has_option[STAGE_CHECKER->stage_option] = true;
            options->start.options.values[STAGE_CHECKER->stage_option] = mode.stage;
        }
        options->file = NULL;
        return true;
    }
    if (!exists && custom.resemblance != RESEMBLANCE_NONE) {
        if (custom.tied_file.text[0] != '\0') {
            return error_set(error, "\"%s\" could be %s or %s; give its exact name", options->file,
                             path_file_name(custom.file.text), custom.tied_file.text);
        }
        *found = custom.file;
        options->file = found->text;
        return true;
    }
    // If a path leads nowhere, the attempt to read it will say so.
    return exists || is_path;
}
