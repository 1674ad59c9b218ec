#include "boardwalk/session/loader.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/session/routine_file.h"

#define INDEX_SHARE 0.5F // Of a replay's progress bar.
#define DOWNLOAD_POLL_INTERVAL (100 * MILLISECOND)

// Returns false if the stage needs another step.
typedef bool (*Stage)(Loader *loader);

static GameSession *session_of(const Loader *loader) {
    Playback *playback = loader->result.playback;
    if (loader->request.kind == LOAD_REPLAY) {
        return playback != NULL ? &playback->session : NULL;
    }
    return sessions_find(loader->sessions, loader->request.game);
}

static bool open_saves(Loader *loader) {
    SessionList *sessions = loader->sessions;
    if (sessions->open_count < sessions->count &&
        !sessions_open_next(sessions, loader->warnings, &loader->result.error)) {
        loader->result.outcome = LOAD_FAILED;
    }
    return sessions->open_count == sessions->count;
}

static bool transfer_files(Loader *loader) {
    const LoadKind kind = loader->request.kind;
    Transfer *transfer = &loader->transfer;
    if (kind != LOAD_EXPORT && kind != LOAD_IMPORT) {
        return true;
    }
    sessions_flush(loader->sessions);
    if (!transfer_step(transfer, &loader->result.error)) {
        loader->result.outcome = LOAD_REFUSED;
        return true;
    }
    loader->percent = (int)(100.0F * transfer_share_done(transfer));
    job_report_progress();
    return transfer->is_done;
}

static bool import_stats(Loader *loader) {
    if (loader->request.kind != LOAD_STATS) {
        return true;
    }
    const float share = stats_import_step(&loader->stats, loader->warnings);
    loader->percent = (int)(100.0F * share);
    job_report_progress();
    return share >= 1.0F;
}

static Pier *load_pier(const SessionList *sessions) {
    const char *pictures[MAX_GAMES + 1] = {0};
    for (size_t i = 0; i < sessions->count; i++) {
        pictures[i] = sessions->list[i].game->info->picture;
    }
    pictures[sessions->count] = "assets/prizes/booth.png";
    return pier_load(pictures, sessions->count + 1);
}

static bool find_replay(Loader *loader) {
    // The replay of a run that has just ended may not be written yet.
    sessions_flush(loader->sessions);
    // A replay that was chosen in a menu has a path that would mean nothing to the player.
    return loader->sessions->count == 0 || file_exists(&loader->request.file) ||
           error_tr(&loader->result.error, "That replay is no longer in the data folder.");
}

static LoadOutcome open_replay(Loader *loader) {
    LoadResult *result = &loader->result;
    if (find_replay(loader)) {
        result->playback =
            playback_open(&loader->request.file, loader->settings, loader->quality, &result->error);
    }
    if (result->playback == NULL) {
        return LOAD_REFUSED;
    }
    result->playback->session.outfit = loader->sessions->list[0].outfit;
    return LOAD_DONE;
}

static LoadOutcome open_file(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    NewGameRequest *new_game = &loader->result.new_game;
    Error *error = &loader->result.error;
    const Run *run = &session->save.run;
    new_game_set_mode(new_game, run->rules->custom_mode);
    new_game->uses_pending = true;
    if ((loader->request.kind == LOAD_STARTER_FILE &&
         !custom_files_add_starter(&sessions->data_folder, session->game, error)) ||
        !custom_run_read(&sessions->pending, session->game, &loader->request.file, &sessions->crops,
                         new_game, error)) {
        return LOAD_REFUSED;
    }
    const bool is_another_file = run->custom.hash != sessions->pending.run.custom.hash;
    if (!run_in_progress(run) || (is_another_file && session_is_brief(session))) {
        sessions_take_pending(sessions, session, new_game);
        return LOAD_DONE;
    }
    if (is_another_file) {
        return LOAD_NEEDS_CONFIRMING;
    }
    sessions_take_pending_copy(sessions, session);
    return new_game_matches(new_game, run) ? LOAD_DONE : LOAD_NEEDS_CONFIRMING;
}

// Where the run's custom file was read from, if it is still there. A relative path, as the first
// release stored, is not followed: it may now name another file.
static bool find_original(const Loader *loader, GameSession *session, Path *file) {
    Error error;
    return session_load_copy(session, &loader->sessions->player_folder, &error) &&
           path_from_text(bundle_source(&session->copy).path, file, &error) &&
           path_is_absolute(file) && file_exists(file);
}

// Reads the run's custom file again, in case it was edited. Returns whether a run was begun on it.
static bool reopen_file(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    const CustomFile *custom = &session->save.run.custom;
    Path file;
    Error error;
    if (find_original(loader, session, &file)) {
        if (custom_run_read(&sessions->pending, session->game, &file, &sessions->crops,
                            &loader->result.new_game, &error)) {
            sessions_take_pending(sessions, session, &loader->result.new_game);
            return true;
        }
        warn_tr_format(loader->warnings, "{file} is played as it was before. {cause}",
                       arg_text(custom->name), arg_error(&error));
    } else if (loader->missing_file != custom->hash) {
        loader->missing_file = custom->hash;
        warn_tr_format(loader->warnings, "{file} cannot be found, so it is played as it was.",
                       arg_text(custom->name));
    }
    return false;
}

static bool find_photo(Loader *loader, GameSession *session, Path *file) {
    return find_original(loader, session, file) ||
           error_tr_format(&loader->result.error,
                           "{file} cannot be found. Open it again to crop it.",
                           arg_text(session->save.run.custom.name));
}

static LoadOutcome open_photo(Loader *loader, GameSession *session) {
    LoadResult *result = &loader->result;
    Path file;
    return find_photo(loader, session, &file) &&
                   photo_file_preview(&result->photo, &file, &loader->sessions->crops,
                                      &result->error)
               ? LOAD_DONE
               : LOAD_REFUSED;
}

static LoadOutcome crop_photo(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    const NewGameRequest new_game = new_game_like(&session->save.run);
    Error *error = &loader->result.error;
    Path file;
    crop_list_set(&sessions->crops, loader->request.crop);
    if (!crop_list_store(&sessions->crops, &sessions->player_folder, error)) {
        warn_tr_format(loader->warnings, "The crop could not be saved. {cause}", arg_error(error));
    }
    if (!find_photo(loader, session, &file) ||
        !custom_run_read(&sessions->pending, session->game, &file, &sessions->crops, &new_game,
                         error)) {
        return LOAD_REFUSED;
    }
    // A finished game's record belongs to the square that it was played on.
    if (run_stage(&session->save.run) == RUN_OVER) {
        sessions_take_pending(sessions, session, &new_game);
    } else {
        sessions_take_pending_file(sessions, session);
    }
    return LOAD_DONE;
}

// A step whose file cannot be read is left out. Fails if that leaves none.
static bool begin_step(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    NewGameRequest *new_game = &loader->result.new_game;
    Error *error = &loader->result.error;
    const Path folder = custom_files_folder(&sessions->data_folder, session->game);
    while (rules_is_custom_mode(session->game->rules, new_game->setup.mode)) {
        Routine routine = new_game->routine;
        const Path file = path_join(&folder, routine.steps[routine.current].file);
        if (custom_run_read(&sessions->pending, session->game, &file, &sessions->crops, new_game,
                            error)) {
            sessions_take_pending(sessions, session, new_game);
            return true;
        }
        if (++routine.current == routine.count) {
            return false;
        }
        warn_tr_format(loader->warnings, "A step of the routine is left out. {cause}",
                       arg_error(error));
        *new_game = new_game_of_step(session, &routine);
    }
    return new_game_begin(session, new_game, error);
}

static bool begin_run(Loader *loader, GameSession *session) {
    const NewGameRequest *new_game = &loader->result.new_game;
    const Run *run = &session->save.run;
    if (new_game->uses_pending) {
        sessions_take_pending(loader->sessions, session, new_game);
        return true;
    }
    const bool rereads =
        run_is_custom(run) && new_game->setup.mode == run->mode && new_game->race == RACE_NONE;
    return (rereads && reopen_file(loader, session)) ||
           new_game_begin(session, new_game, &loader->result.error);
}

static LoadOutcome begin_new_game(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    const Race race = loader->result.new_game.race;
    if (race == RACE_PENDING) {
        race_take(session, &sessions->pending_race, &sessions->player_folder, loader->warnings);
    } else if (race == RACE_NONE) {
        race_stop(session, &sessions->player_folder);
    }
    if (loader->result.new_game.routine.count == 0) {
        return begin_run(loader, session) ? LOAD_DONE : LOAD_FAILED;
    }
    if (begin_step(loader, session)) {
        return LOAD_DONE;
    }
    // If it was to follow the present run, the routine ends with that one.
    Routine *present = &session->save.run.routine;
    if (loader->result.new_game.routine.current > present->current &&
        routines_match(present, &loader->result.new_game.routine)) {
        present->count = present->current + 1;
    }
    return LOAD_REFUSED;
}

static LoadOutcome open_ghost(Loader *loader, GameSession *session) {
    SessionList *sessions = loader->sessions;
    PendingRace *race = &sessions->pending_race;
    const Run *run = &session->save.run;
    sessions_flush(sessions);
    if (!pending_race_read(race, session->game, &loader->request.file, &loader->result.error)) {
        return LOAD_REFUSED;
    }
    if (session_is_race(session) && run_in_progress(run) &&
        session->ghost.result.run_id == race->recording.id) {
        return LOAD_DONE;
    }
    loader->result.new_game = pending_race_new_game(race);
    if (loader->result.new_game.uses_pending) {
        custom_run_borrow(&sessions->pending, &race->recording);
    }
    return run_in_progress(run) && !session_is_brief(session) ? LOAD_NEEDS_CONFIRMING
                                                              : begin_new_game(loader, session);
}

GameOptions start_options_over(const StartOptions *start, GameOptions usual) {
    for (size_t i = 0; i < MAX_GAME_OPTIONS; i++) {
        usual.values[i] = start->has_option[i] ? start->options.values[i] : usual.values[i];
    }
    return usual;
}

NewGameRequest start_options_apply(const StartOptions *start, NewGameRequest new_game,
                                   const Rules *rules) {
    if (start->daily != NO_DAY) {
        return new_game_daily(rules, start->daily);
    }
    // An option that the present mode lacks is meant for the game's first.
    for (size_t i = 0; i < MAX_GAME_OPTIONS; i++) {
        if (start->has_option[i] && !game_option_applies(&rules->options[i], new_game.setup.mode)) {
            new_game_set_mode(&new_game, 0);
        }
    }
    if (start->has_mode) {
        new_game_set_mode(&new_game, start->mode);
    }
    new_game.setup.options = start_options_over(start, new_game.setup.options);
    if (start->game_id != NULL) {
        new_game_set_id(&new_game, rules, start->game_id, &(Error){0});
    }
    return new_game;
}

// One that is under way goes on from where it was.
static LoadOutcome enter_routine(Loader *loader, GameSession *session) {
    const RoutineSources sources = {session->game, &loader->sessions->data_folder,
                                    &session->history, clock_today()};
    const Run *run = &session->save.run;
    Routine routine;
    if (!routine_open(&routine, &sources, loader->request.start.routine, &loader->result.error)) {
        return LOAD_REFUSED;
    }
    if (run_in_progress(run) && routines_match(&routine, &run->routine)) {
        return LOAD_DONE;
    }
    loader->result.new_game = new_game_of_step(session, &routine);
    return run_in_progress(run) ? LOAD_NEEDS_CONFIRMING : begin_new_game(loader, session);
}

static LoadOutcome add_stats(Loader *loader, GameSession *session) {
    sessions_flush(loader->sessions);
    return stats_import_finish(&loader->stats, &session->history, &loader->sessions->player_folder,
                               &loader->result.error)
               ? LOAD_DONE
               : LOAD_REFUSED;
}

static LoadOutcome enter_game(Loader *loader, GameSession *session) {
    const StartOptions *start = &loader->request.start;
    const Run *run = &session->save.run;
    if (start->routine != NULL) {
        return enter_routine(loader, session);
    }
    if (start->players > 0) {
        return LOAD_DONE;
    }
    const NewGameRequest usual = start->has_seed ? new_game_default(session) : new_game_like(run);
    loader->result.new_game = start_options_apply(start, usual, run->rules);
    // A mode or a date that is named is played again, even if its last run is over.
    const bool is_named = start->has_mode || start->daily != NO_DAY;
    if (new_game_matches(&loader->result.new_game, run) &&
        !(is_named && run_stage(run) == RUN_OVER)) {
        return LOAD_DONE;
    }
    const bool asks = run_in_progress(run) && !(session_is_brief(session) && is_named);
    return asks ? LOAD_NEEDS_CONFIRMING : begin_new_game(loader, session);
}

static LoadOutcome choose_run(Loader *loader, GameSession *session) {
    switch (loader->request.kind) {
    case LOAD_GAME:
        return enter_game(loader, session);
    case LOAD_FILE:
        loader->result.new_game = start_options_apply(
            &loader->request.start, new_game_default(session), session->game->rules);
        return open_file(loader, session);
    case LOAD_LISTED_FILE:
    case LOAD_STARTER_FILE:
        return open_file(loader, session);
    case LOAD_NEW_GAME:
        return begin_new_game(loader, session);
    case LOAD_PHOTO:
        return open_photo(loader, session);
    case LOAD_CROP:
        return crop_photo(loader, session);
    case LOAD_GHOST:
        return open_ghost(loader, session);
    case LOAD_STATS:
        return add_stats(loader, session);
    default:
        return LOAD_DONE;
    }
}

static bool load_run(Loader *loader) {
    GameSession *session = session_of(loader);
    if (loader->request.kind == LOAD_REPLAY) {
        loader->result.outcome = open_replay(loader);
    } else if (session == NULL) {
        loader->result.pier = load_pier(loader->sessions);
    } else {
        session_load_history(session, &loader->sessions->player_folder, loader->warnings);
        race_load(session, &loader->sessions->player_folder, loader->warnings);
        // A brief run may be replaced without a question, and must keep what it has won.
        if (session_is_brief(session) && run_in_progress(&session->save.run)) {
            session_submit_result(session);
        }
        loader->result.outcome = choose_run(loader, session);
    }
    return true;
}

static bool index_replay(Loader *loader) {
    Playback *playback = loader->result.playback;
    const float share = playback != NULL ? playback_index(playback) : 1.0F;
    if (playback != NULL) {
        loader->percent = (int)(100.0F * INDEX_SHARE * share);
        job_report_progress();
    }
    return share >= 1.0F;
}

static bool load_view(Loader *loader) {
    GameSession *session = session_of(loader);
    const float share = session != NULL ? session_load_step(session) : 1.0F;
    const float indexed = loader->result.playback != NULL ? INDEX_SHARE : 0.0F;
    const float before = loader->request.kind == LOAD_STATS ? 1.0F : indexed;
    loader->percent = (int)(100.0F * (before + (1.0F - before) * share));
    job_report_progress();
    return share >= 1.0F;
}

static bool prepare_view(Loader *loader) {
    GameSession *session = session_of(loader);
    if (session == NULL) {
        return true;
    }
    session_load_custom(session, &loader->sessions->player_folder, loader->warnings);
    session_prepare(session);
    // A run history records which runs were paused. One left live by a kill counts as paused.
    if (!session->is_replay && session->game->rules->history != NULL &&
        run_stage(&session->save.run) == RUN_LIVE) {
        session_halt(session, &(Actions){0});
    }
    return true;
}

static bool awaits_assets(const LoadRequest *request) {
    return (request->game != NULL || request->kind == LOAD_REPLAY) && browser_assets_share() < 1.0F;
}

static Nanoseconds step(void *state) {
    static const Stage STAGES[] = {open_saves,   transfer_files, import_stats, load_run,
                                   index_replay, load_view,      prepare_view};
    Loader *loader = state;
    if (awaits_assets(&loader->request)) {
        loader->percent = (int)(100.0F * browser_assets_share());
        return clock_now() + DOWNLOAD_POLL_INTERVAL;
    }
    loader->stage += STAGES[loader->stage](loader);
    const bool ends = loader->stage == COUNT_OF(STAGES) || loader->result.outcome == LOAD_FAILED;
    return ends ? JOB_DONE : JOB_CONTINUE;
}

void loader_start(Loader *loader, const LoadRequest *request, Quality quality) {
    loader->request = *request;
    loader->result = (LoadResult){.new_game = request->new_game};
    loader->quality = quality;
    const SessionList *sessions = loader->sessions;
    loader->transfer =
        request->kind == LOAD_IMPORT
            ? transfer_import(&sessions->data_folder, &request->file)
            : transfer_export(&sessions->data_folder, &sessions->player_folder, &request->file);
    loader->stage = 0;
    loader->percent = 0;
    if (request->start.has_seed) {
        GameSession *session = sessions_find(loader->sessions, request->game);
        session->has_fixed_seed = true;
        session->fixed_seed = request->start.seed;
    }
    loader->job = job_start("loader", step, loader);
}

LoadResult loader_finish(Loader *loader) {
    job_wait(loader->job);
    job_stop(loader->job);
    return loader->result;
}
