#include "boardwalk/session/session_list.h"

#include "boardwalk/save/prune.h"
#include "boardwalk/save/wallet_file.h"
#include "boardwalk/session/rewards.h"
#include "boardwalk/settings/profiles.h"

typedef struct Saves {
    const SaveGame *list[MAX_GAMES + 1]; // Ends with NULL.
} Saves;

static Saves saves_of(const SessionList *sessions) {
    Saves saves = {{NULL}};
    for (size_t i = 0; i < sessions->count; i++) {
        saves.list[i] = &sessions->list[i].save;
    }
    return saves;
}

void sessions_create(SessionList *sessions, int32_t profile, const Settings *settings,
                     Quality quality) {
    sessions->player_folder = profile_folder(&sessions->data_folder, profile);
    sessions->open_count = 0;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        sessions->list[sessions->count++] = session_create(*game, settings, quality);
    }
    prize_catalogue_load(&sessions->catalogue);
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
    const Saves saves = saves_of(sessions);
    sessions_flush(sessions);
    for (size_t i = 0; i < sessions->count; i++) {
        const GameSession *session = &sessions->list[i];
        if (session->saver == NULL || saver_is_failing(session->saver, &(Error){0})) {
            return;
        }
    }
    if (sessions->count > 0) {
        prune_bundles(&sessions->player_folder, saves.list, registry_find_rules);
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
    pending_race_destroy(&sessions->pending_race);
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

static void hand_out_outfit(SessionList *sessions) {
    for (size_t i = 0; i < sessions->count; i++) {
        sessions->list[i].outfit = wallet_outfit(&sessions->wallet, &sessions->catalogue);
    }
}

bool sessions_open_next(SessionList *sessions, Warnings warnings, Error *error) {
    if (sessions->open_count == 0) {
        sessions->stores_wallet = wallet_file_load(&sessions->wallet, &sessions->player_folder,
                                                   SAVE_READ_WRITE, warnings);
        hand_out_outfit(sessions);
        crop_list_load(&sessions->crops, &sessions->player_folder, warnings);
    }
    GameSession *session = &sessions->list[sessions->open_count++];
    const SaveLoad found =
        save_game_load(&session->save, &sessions->player_folder, SAVE_READ_WRITE, warnings);
    const NewGameRequest first = {
        .setup = {.options = game_options_default(session->game->rules->options),
                  .seed = session->fixed_seed},
        .has_seed = session->has_fixed_seed};
    if (found != SAVE_LOADED && !new_game_begin(session, &first, error)) {
        return false;
    }
    if (found != SAVE_PROTECTED) {
        session->saver = saver_create(&sessions->player_folder, &session->save);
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
    if (sessions->stores_wallet && sessions->wallet.count > 0) {
        // The savers report a folder that cannot be written to.
        wallet_file_store(&sessions->wallet, &sessions->player_folder, &(Error){0});
    }
    if (sessions->crops.count > 0) {
        crop_list_store(&sessions->crops, &sessions->player_folder, &(Error){0});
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

static void save_and_prune(SessionList *sessions, GameSession *session) {
    if (session->saver != NULL) {
        saver_submit(session->saver, &session->save, true);
        prune(sessions);
    }
}

void sessions_take_pending(SessionList *sessions, GameSession *session,
                           const NewGameRequest *new_game) {
    const bool is_another_file = session->save.run.custom.hash != sessions->pending.run.custom.hash;
    sessions_flush(sessions);
    sessions_take_pending_copy(sessions, session);
    run_copy(&session->save.run, &sessions->pending.run);
    new_game_label(session, new_game);
    if (is_another_file) {
        save_and_prune(sessions, session);
    }
}

void sessions_take_pending_file(SessionList *sessions, GameSession *session) {
    sessions_flush(sessions);
    sessions_take_pending_copy(sessions, session);
    session->save.run.custom = sessions->pending.run.custom;
    save_and_prune(sessions, session);
}

Winnings sessions_winnings(const SessionList *sessions) {
    const Saves saves = saves_of(sessions);
    return rewards_winnings(saves.list);
}

Streak sessions_streak(const SessionList *sessions, Day today) {
    const Saves saves = saves_of(sessions);
    return rewards_streak(saves.list, today);
}

static int32_t tickets_earned(const SessionList *sessions) {
    const Winnings winnings = sessions_winnings(sessions);
    return prize_tickets_for(&sessions->catalogue, &winnings);
}

int32_t sessions_tickets(const SessionList *sessions) {
    return wallet_balance(&sessions->wallet, tickets_earned(sessions));
}

// The records go first, so that no kill leaves tickets spent that were never earned.
bool sessions_choose_prize(SessionList *sessions, const Prize *prize, Error *error) {
    Wallet wallet = sessions->wallet;
    sessions_flush(sessions);
    if (!sessions->stores_wallet) {
        return error_tr(error, "The file of your prizes cannot be changed by this version.");
    }
    if (!wallet_choose(&wallet, &sessions->catalogue, prize, tickets_earned(sessions))) {
        return error_tr(error, "There are too few tickets for that.");
    }
    if (!wallet_file_store(&wallet, &sessions->player_folder, error)) {
        return false;
    }
    sessions->wallet = wallet;
    hand_out_outfit(sessions);
    return true;
}
