#include "boardwalk/session/session_list.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/prune.h"

void sessions_create(SessionList *sessions, const Settings *settings, Quality quality) {
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        if (sessions->count == MAX_SESSIONS) {
            fatal("there are more than %d games", MAX_SESSIONS);
        }
        sessions->list[sessions->count++] = session_create(*game, settings, quality);
    }
}

static void for_each_saver(SessionList *sessions, void (*call)(Saver *saver)) {
    for (size_t i = 0; i < sessions->count; i++) {
        if (sessions->list[i].saver != NULL) {
            call(sessions->list[i].saver);
        }
    }
}

void sessions_flush(SessionList *sessions) {
    for_each_saver(sessions, saver_flush);
}

void sessions_check_files(SessionList *sessions) {
    for_each_saver(sessions, saver_check);
}

// Only while every save on disk is up to date, since an older one may name another copy.
static void prune(SessionList *sessions) {
    const SaveGame *saves[MAX_SESSIONS + 1] = {NULL};
    sessions_flush(sessions);
    for (size_t i = 0; i < sessions->count; i++) {
        const GameSession *session = &sessions->list[i];
        if (session->saver == NULL || saver_is_failing(session->saver, &(Error){0})) {
            return;
        }
        saves[i] = &session->save;
    }
    if (sessions->count > 0) {
        prune_bundles(&sessions->data_folder, saves, registry_find_rules);
    }
}

bool sessions_destroy(SessionList *sessions, Error *error) {
    prune(sessions);
    const bool saved =
        !sessions_are_failing(sessions, error) || error_prefix(error, "not everything was saved");
    while (sessions->count > 0) {
        session_destroy(&sessions->list[--sessions->count]);
    }
    custom_run_destroy(&sessions->pending);
    return saved;
}

GameSession *sessions_find(SessionList *sessions, const Game *game) {
    for (size_t i = 0; i < sessions->count; i++) {
        if (sessions->list[i].game == game) {
            return &sessions->list[i];
        }
    }
    return NULL;
}

bool sessions_open_next(SessionList *sessions, Warnings warnings, Error *error) {
    GameSession *session = &sessions->list[sessions->open_count++];
    const SaveLoad found =
        save_game_load(&session->save, &sessions->data_folder, SAVE_READ_WRITE, warnings);
    const NewGameRequest first = {
        .setup = {.options = game_options_default(session->game->rules->options),
                  .seed = session->fixed_seed},
        .has_seed = session->has_fixed_seed};
    if (found != SAVE_LOADED && !new_game_begin(session, &first, error)) {
        return false;
    }
    if (found != SAVE_PROTECTED) {
        session->saver = saver_create(&sessions->data_folder, &session->save);
    }
    return true;
}

bool sessions_are_failing(SessionList *sessions, Error *cause) {
    for (size_t i = 0; i < sessions->count; i++) {
        if (sessions->list[i].saver != NULL && saver_is_failing(sessions->list[i].saver, cause)) {
            return true;
        }
    }
    return false;
}

static void submit_copy(const GameSession *session) {
    if (session->saver != NULL && session->copy.hash != 0) {
        saver_submit_copy(session->saver, &session->copy);
    }
}

void sessions_store_again(SessionList *sessions) {
    for (size_t i = 0; i < sessions->count; i++) {
        const GameSession *session = &sessions->list[i];
        submit_copy(session);
        if (session->saver != NULL) {
            saver_submit_rows(session->saver, &session->history);
        }
    }
}

SaverEvents sessions_take_events(SessionList *sessions) {
    SaverEvents all = {0};
    for (size_t i = 0; i < sessions->count; i++) {
        Saver *saver = sessions->list[i].saver;
        const SaverEvents events = saver != NULL ? saver_take_events(saver) : all;
        all.found_files_removed |= events.found_files_removed;
        all.log_became_full |= events.log_became_full;
    }
    return all;
}

void sessions_take_pending_copy(SessionList *sessions, GameSession *session) {
    if (sessions->pending.copy.hash == 0) {
        return; // It has been taken already.
    }
    bundle_free(&session->copy);
    session->copy = sessions->pending.copy;
    sessions->pending.copy = (Bundle){0};
    submit_copy(session);
}

void sessions_take_pending(SessionList *sessions, GameSession *session) {
    const bool is_another_file = session->save.run.custom.hash != sessions->pending.run.custom.hash;
    sessions_flush(sessions);
    sessions_take_pending_copy(sessions, session);
    run_copy(&session->save.run, &sessions->pending.run);
    if (is_another_file && session->saver != NULL) {
        saver_submit(session->saver, &session->save, true);
        prune(sessions);
    }
}
