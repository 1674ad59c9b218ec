#include "boardwalk/session/session_list.h"

#include "boardwalk/games/registry.h"

#include "boardwalk/save/prune.h"
#include "boardwalk/sim/random.h"

#include <string.h>

// Short enough to read out to a friend.
enum {
    SEED_LIMIT = 1000000,
};

void stalls_create(Stalls *stalls, const Settings *settings, Quality quality) {
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        if (stalls->count == MAX_STALLS) {
            fatal("there are more than %d games", MAX_STALLS);
        }
        stalls->list[stalls->count++] =
            (Stall){.session = session_create(*game, settings, quality)};
    }
}

static void flush(const Stall *stall) {
    if (stall->saver != NULL) {
        saver_flush(stall->saver);
    }
}

void stalls_flush(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        flush(stall);
    }
}

// A save that is left alone, or is behind, may name a copy that its slot does not.
static void prune(Stalls *stalls, const Path *data_folder) {
    const SaveGame *saves[MAX_STALLS + 1] = {NULL};
    stalls_flush(stalls);
    for (size_t i = 0; i < stalls->count; i++) {
        const Stall *stall = &stalls->list[i];
        if (stall->saver == NULL || saver_is_failing(stall->saver, &(Error){0})) {
            return;
        }
        saves[i] = &stall->session.save;
    }
    if (stalls->count > 0) {
        prune_copies(data_folder, saves, registry_find_rules);
    }
}

bool stalls_destroy(Stalls *stalls, const Path *data_folder, Error *error) {
    prune(stalls, data_folder);
    const bool saved =
        !stalls_are_failing(stalls, error) || error_prefix(error, "not everything was saved");
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL) {
            saver_destroy(stall->saver);
        }
        session_destroy(&stall->session);
    }
    stalls->count = 0;
    return saved;
}

Stall *stalls_find(Stalls *stalls, const char *id) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (text_matches(stall->session.game->rules->id, id)) {
            return stall;
        }
    }
    return NULL;
}

Stall *stalls_for_file(Stalls *stalls, const char *path) {
    const char *extension = strrchr(path_file_name(path), '.');
    for (Stall *stall = stalls->list; extension != NULL && stall < stalls->list + stalls->count;
         stall++) {
        const char *const *known = stall->session.game->info->custom_files.extensions;
        for (; known != NULL && *known != NULL; known++) {
            if (text_matches(extension, *known)) {
                return stall;
            }
        }
    }
    return NULL;
}

static uint64_t seed_for(uint64_t id, const NewGameRequest *new_game) {
    return new_game->has_seed ? new_game->setup.seed
                              : (uint64_t)random_below(&(Random){id}, SEED_LIMIT);
}

bool stall_begin_run(Stall *stall, const NewGameRequest *new_game, Error *error) {
    Run *run = &stall->session.save.run;
    const uint64_t id = (uint64_t)clock_calendar();
    flush(stall);
    run->options = new_game->setup.options;
    if (new_game->setup.mode != run->mode || !run_is_custom(run)) {
        return run_begin(run, id, seed_for(id, new_game), new_game->setup.mode, error);
    }
    run->id = id;
    run->seed = seed_for(id, new_game);
    run_rewind(run);
    return true;
}

bool custom_run_read(CustomRun *offer, const Game *game, const char *path,
                     const NewGameRequest *new_game, Error *error) {
    const uint64_t id = (uint64_t)clock_calendar();
    *offer = (CustomRun){run_create(game->rules), {.reduce = game->info->custom_files.reduce}};
    offer->run.options = new_game->setup.options;
    Path file;
    if (!path_from_text(path, &file, error)) {
        return false;
    }
    // A restart reads it again, perhaps when the program has been started from another folder.
    path_make_absolute(&file);
    const Source source = bundle_gather(&offer->copy, file.text);
    if (!run_begin_custom(&offer->run, id, seed_for(id, new_game), &source, error)) {
        return false;
    }
    run_name_file(&offer->run, offer->copy.hash, path_file_name(path));
    return true;
}

void custom_run_destroy(CustomRun *offer) {
    run_destroy(&offer->run);
    bundle_free(&offer->copy);
}

static void submit_copy(const Stall *stall) {
    if (stall->saver != NULL && stall->session.copy.hash != 0) {
        saver_submit_copy(stall->saver, &stall->session.copy);
    }
}

void stall_keep_copy(Stall *stall, CustomRun *offer) {
    if (offer->copy.hash == 0) {
        return; // It has been taken already.
    }
    bundle_free(&stall->session.copy);
    stall->session.copy = offer->copy;
    offer->copy = (Bundle){0};
    submit_copy(stall);
}

void stalls_take_offer(Stalls *stalls, Stall *stall, CustomRun *offer, const Path *data_folder) {
    const bool is_another_file = stall->session.save.run.custom.hash != offer->run.custom.hash;
    flush(stall);
    stall_keep_copy(stall, offer);
    run_copy(&stall->session.save.run, &offer->run);
    if (is_another_file && stall->saver != NULL) {
        saver_submit(stall->saver, &stall->session.save, true);
        prune(stalls, data_folder);
    }
}

// A first start and a start after being killed both come this way.
bool stalls_open_saves(Stalls *stalls, const Path *data_folder, const Stall *seeded, uint64_t seed,
                       Warnings warnings, Error *error) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        const SaveLoad found =
            save_game_load(&stall->session.save, data_folder, SAVE_READ_WRITE, warnings);
        const NewGameRequest first = {
            .setup = {.options = game_options_default(stall->session.game->rules->options),
                      .seed = seed},
            .has_seed = stall == seeded};
        if (found != SAVE_LOADED && !stall_begin_run(stall, &first, error)) {
            return false;
        }
        if (found != SAVE_OFF_LIMITS) {
            stall->saver = saver_create(data_folder, &stall->session.save);
        }
    }
    return true;
}

bool stalls_are_failing(Stalls *stalls, Error *cause) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL && saver_is_failing(stall->saver, cause)) {
            return true;
        }
    }
    return false;
}

void stalls_check(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        if (stall->saver != NULL) {
            saver_check(stall->saver);
        }
    }
}

void stalls_store_again(Stalls *stalls) {
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        submit_copy(stall);
        if (stall->saver != NULL) {
            saver_submit_rows(stall->saver, &stall->session.history);
        }
    }
}

SaverNews stalls_take_news(Stalls *stalls) {
    SaverNews all = {0};
    for (Stall *stall = stalls->list; stall < stalls->list + stalls->count; stall++) {
        const SaverNews news = stall->saver != NULL ? saver_take_news(stall->saver) : all;
        all.found_files_removed |= news.found_files_removed;
        all.log_became_full |= news.log_became_full;
    }
    return all;
}
