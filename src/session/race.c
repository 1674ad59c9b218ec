#include "boardwalk/session/race.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"

bool pending_race_read(PendingRace *race, const Game *game, const Path *file, Error *error) {
    pending_race_destroy(race);
    if (!replay_read(&race->recording, file, registry_find_rules, error)) {
        return false;
    }
    if (race->recording.rules != game->rules) {
        return error_tr_format(error, "{file}: a replay of {other_game}, not of {game}",
                               arg_text(file->text), arg_text(race->recording.rules->id),
                               arg_text(game->rules->id));
    }
    return ghost_build(&race->ghost, &race->recording, error) || error_prefix(error, file->text);
}

void pending_race_destroy(PendingRace *race) {
    run_destroy(&race->recording);
    ghost_free(&race->ghost);
}

NewGameRequest pending_race_new_game(const PendingRace *race) {
    const Run *recording = &race->recording;
    const NewGameRequest daily = new_game_daily(recording->rules, recording->daily);
    const bool is_daily = recording->daily != NO_DAY && new_game_matches(&daily, recording);
    return (NewGameRequest){.setup = run_setup(recording),
                            .daily = is_daily ? recording->daily : NO_DAY,
                            .race = RACE_PENDING,
                            .has_seed = true,
                            .uses_pending = run_is_custom(recording)};
}

const Game *race_find_game(const Path *file, bool *is_party, Error *error) {
    Run recording;
    const Game *game = replay_read(&recording, file, registry_find_rules, error)
                           ? registry_find(recording.rules->id)
                           : NULL;
    *is_party = recording.party.count > 0;
    run_destroy(&recording);
    return game;
}

void race_load(GameSession *session, const Path *player_folder, Warnings warnings) {
    const Path file = replay_ghost_path(player_folder, session->game->rules);
    const bool is_due = !session->has_loaded_ghost && file_exists(&file);
    PendingRace race = {0};
    Error error;
    session->has_loaded_ghost = true;
    if (is_due && pending_race_read(&race, session->game, &file, &error)) {
        session->ghost = race.ghost;
        race.ghost = (Ghost){0};
    } else if (is_due) {
        warn_tr_format(warnings, "{fault}. Your game goes on without its ghost.",
                       arg_error(&error));
    }
    pending_race_destroy(&race);
}

static bool store(const Run *recording, const Path *player_folder, Error *error) {
    const Path folder = path_join(player_folder, "saves");
    const Path file = replay_ghost_path(player_folder, recording->rules);
    Bytes packed = {0};
    const bool stored = replay_encode(recording, &packed, error) && folder_create(&folder, error) &&
                        file_replace(&file, packed.data, packed.size, error);
    bytes_free(&packed);
    return stored;
}

void race_take(GameSession *session, PendingRace *race, const Path *player_folder,
               Warnings warnings) {
    Error error;
    if (session->saver != NULL && !store(&race->recording, player_folder, &error)) {
        warn_tr_format(warnings, "The ghost will be gone at the next start. {cause}",
                       arg_error(&error));
    }
    ghost_free(&session->ghost);
    session->ghost = race->ghost;
    race->ghost = (Ghost){0};
    pending_race_destroy(race);
}

// A file that cannot be removed does no harm, since it fits no later run.
void race_stop(GameSession *session, const Path *player_folder) {
    const Path file = replay_ghost_path(player_folder, session->game->rules);
    ghost_free(&session->ghost);
    if (session->saver != NULL && file_exists(&file)) {
        file_remove(&file, &(Error){0});
    }
}
