#include "shell.h"

NewGameRequest loading_usual_order(const Shell *shell) {
    const Options *options = &shell->options;
    NewGameRequest new_game = new_game_like(&shell->stall->session.save.run);
    new_game.has_seed =
        options->has_seed && (shell->first_stall == NULL || shell->first_stall == shell->stall);
    new_game.setup.seed = options->seed;
    return new_game;
}

// The game id was checked with the other options.
static NewGameRequest first_order(const Shell *shell) {
    const Rules *rules = shell->stall->session.game->rules;
    NewGameRequest new_game = loading_usual_order(shell);
    if (shell->options.has_mode) {
        new_game.setup.mode = shell->options.mode;
    }
    if (shell->options.game_id != NULL) {
        new_game_set_id(&new_game, rules, shell->options.game_id, &(Error){0});
    }
    return new_game;
}

static void prepare(Shell *shell, GameSession *session) {
    session_prepare_custom(session, &shell->data_folder, notices_warnings(&shell->load.notices));
}

// A file that is no good ends the program only if it was what the program was started for.
static bool open_file(Shell *shell, Error *error) {
    Load *load = &shell->load;
    const Run *run = &shell->stall->session.save.run;
    custom_run_destroy(&load->offered);
    load->new_game.setup.mode = run->rules->custom_mode;
    load->new_game.offered = true;
    if (!custom_run_read(&load->offered, shell->stall->session.game, load->file.text,
                         &load->new_game, error)) {
        if (!load->is_first) {
            warn(notices_warnings(&load->notices), "%s", error->message);
        }
        load->was_refused = true;
        return !load->is_first;
    }
    if (!run_in_progress(run)) {
        stalls_take_offer(&shell->stalls, shell->stall, &load->offered, &shell->data_folder);
    } else if (run->custom.hash == load->offered.run.custom.hash) {
        stall_keep_copy(shell->stall, &load->offered);
    }
    load->asks_to_replace = run->custom.hash != load->offered.run.custom.hash ||
                            !new_game_matches(&load->new_game, run);
    return true;
}

// The player may have edited it. Returns whether a run was begun on it. The first release kept the
// path as it was typed, which from another folder may lead to another file.
static bool reopen_file(Shell *shell) {
    Load *load = &shell->load;
    GameSession *session = &shell->stall->session;
    const CustomFile custom = session->save.run.custom;
    Path file;
    Error error;
    custom_run_destroy(&load->offered);
    if (session_load_copy(session, &shell->data_folder, &error) &&
        path_from_text(bundle_source(&session->copy).path, &file, &error) &&
        path_is_absolute(&file) && file_exists(&file)) {
        if (custom_run_read(&load->offered, session->game, file.text, &load->new_game, &error)) {
            stalls_take_offer(&shell->stalls, shell->stall, &load->offered, &shell->data_folder);
            return true;
        }
        warn(notices_warnings(&load->notices), "%s is played as it was before. %s", custom.name,
             error.message);
    } else if (load->told_gone != custom.hash) {
        load->told_gone = custom.hash;
        warn(notices_warnings(&load->notices), "%s cannot be found, so it is played as it was.",
             custom.name);
    }
    return false;
}

static bool begin_run(Shell *shell, Error *error) {
    const NewGameRequest *new_game = &shell->load.new_game;
    const Run *run = &shell->stall->session.save.run;
    return (run_is_custom(run) && new_game->setup.mode == run->mode && reopen_file(shell)) ||
           stall_begin_run(shell->stall, new_game, error);
}

// Whoever names a mode wants to play it, and not to see how it last ended.
static bool is_as_ordered(const Shell *shell) {
    const Run *run = &shell->stall->session.save.run;
    const bool named_mode = shell->load.is_first && shell->options.has_mode;
    return new_game_matches(&shell->load.new_game, run) &&
           !(named_mode && run_stage(run) == RUN_OVER);
}

static bool choose_run(Shell *shell, Error *error) {
    Load *load = &shell->load;
    const Run *run = &shell->stall->session.save.run;
    if (load->is_first || load->kind == LOAD_ENTRY) {
        load->new_game = load->enters_first_stall ? first_order(shell) : new_game_like(run);
    }
    if (load->kind == LOAD_FILE || load->kind == LOAD_LISTED_FILE) {
        return open_file(shell, error);
    }
    if (load->kind == LOAD_NEW_GAME && load->new_game.offered) {
        stalls_take_offer(&shell->stalls, shell->stall, &load->offered, &shell->data_folder);
    } else if (load->kind == LOAD_NEW_GAME) {
        return begin_run(shell, error);
    } else if (load->kind == LOAD_ENTRY && !is_as_ordered(shell)) {
        load->asks_to_replace = run_in_progress(run);
        return load->asks_to_replace || begin_run(shell, error);
    }
    return true;
}

static bool load_game(Shell *shell, Error *error) {
    GameSession *session = &shell->stall->session;
    session_load_history(session, &shell->data_folder, notices_warnings(&shell->load.notices));
    if (!choose_run(shell, error)) {
        return false;
    }
    prepare(shell, session);
    // A journal tells which runs were put down, and one that was killed has not been told so.
    if (session->history.form != NULL && run_stage(&session->save.run) == RUN_LIVE) {
        session_halt(session, &(Actions){0});
    }
    return true;
}

static bool load_replay(Shell *shell, Error *error) {
    Playback *playback = &shell->viewing.playback;
    // The run may have ended only a moment ago.
    stalls_flush(&shell->stalls);
    // A path helps only the player who typed it.
    if (!shell->load.is_first && !file_exists(&shell->load.file)) {
        return error_set(error, "That replay is no longer in the data folder.");
    }
    if (!playback_open(playback, &shell->load.file, &shell->settings, shell->quality, error)) {
        return false;
    }
    prepare(shell, &playback->session);
    return true;
}

static bool work(Shell *shell, Error *error) {
    Load *load = &shell->load;
    if (load->kind == LOAD_REPLAY) {
        return load_replay(shell, error);
    }
    if (load->is_first &&
        !stalls_open_saves(&shell->stalls, &shell->data_folder,
                           shell->options.has_seed ? shell->stall : NULL, shell->options.seed,
                           notices_warnings(&load->notices), error)) {
        return false;
    }
    if (load->kind != LOAD_PIER) {
        return load_game(shell, error);
    }
    pier_page_load(shell);
    return true;
}

static Nanoseconds step(void *context) {
    Shell *shell = context;
    shell->load.succeeded = work(shell, &shell->failure);
    return JOB_DONE;
}

void loading_start(Shell *shell) {
    shell->load.enters_first_stall = shell->stall != NULL && shell->first_stall == NULL;
    if (shell->load.enters_first_stall) {
        shell->first_stall = shell->stall;
    }
    shell->load.was_refused = false;
    shell->load.asks_to_replace = false;
    shell->load.started = clock_now();
    shell->load.job = job_start("loader", step, shell);
}

// Only what is on the screen is kept in memory.
static void unload(Shell *shell) {
    audio_output_cut(&shell->audio);
    renderer_forget(shell->display.renderer);
    for (size_t i = 0; i < shell->stalls.count; i++) {
        session_unload(&shell->stalls.list[i].session, shell->quality);
    }
    pier_free(shell->pier);
    shell->pier = NULL;
}

void loading_begin(Shell *shell, LoadKind kind) {
    shell_save(shell);
    if (kind != LOAD_REPLAY && kind != LOAD_LISTED_FILE) {
        menus_clear(shell);
    }
    if (kind == LOAD_PIER) {
        shell->load.stall_left = (int32_t)(shell->stall - shell->stalls.list);
        shell->stall = NULL;
    }
    if (kind == LOAD_PIER || kind == LOAD_ENTRY || kind == LOAD_FILE || kind == LOAD_LISTED_FILE) {
        unload(shell);
    }
    shell->load.kind = kind;
    shell_notify(shell, LIFECYCLE_PRESS_LOAD);
}

void loading_begin_new_game(Shell *shell, NewGameRequest new_game) {
    session_submit_result(&shell->stall->session);
    shell->load.new_game = new_game;
    loading_begin(shell, LOAD_NEW_GAME);
}

void loading_begin_dropped(Shell *shell) {
    const Phase phase = shell->lifecycle.phase;
    if (shell->dropped.text[0] == '\0' || shell->lifecycle.interruptions != 0 ||
        (phase != PHASE_WAITING && phase != PHASE_MENU)) {
        return;
    }
    shell_save(shell);
    shell->load.file = shell->dropped;
    shell->dropped = (Path){0};
    shell->stall = stalls_for_file(&shell->stalls, shell->load.file.text);
    shell->load.new_game = loading_usual_order(shell);
    loading_begin(shell, LOAD_FILE);
}

static void arrive(Shell *shell) {
    const LoadKind kind = shell->load.kind;
    if (kind != LOAD_PIER && !shell->exiting && lifecycle_may_draw(shell->lifecycle)) {
        paint_warm_up(shell, kind == LOAD_REPLAY ? &shell->viewing.playback.session
                                                 : &shell->stall->session);
    }
    if (kind == LOAD_LISTED_FILE && !shell->load.was_refused) {
        menus_clear(shell);
    }
    if (kind == LOAD_PIER) {
        menus_open(shell, (Page){.kind = &PIER_PAGE, .choice = shell->load.stall_left});
    } else if (kind == LOAD_REPLAY) {
        menus_open(shell, (Page){.kind = &REPLAY_PAGE});
    } else if (shell->load.asks_to_replace) {
        menus_open(shell, (Page){.kind = &REPLACE_PAGE, .new_game = shell->load.new_game});
    }
}

void loading_finish(Shell *shell) {
    Load *load = &shell->load;
    job_wait(load->job);
    job_stop(load->job);
    if (load->succeeded) {
        arrive(shell);
    } else if (load->kind == LOAD_REPLAY && !load->is_first) {
        playback_close(&shell->viewing.playback);
        warn(notices_warnings(&shell->notices), "%s", shell->failure.message);
    } else {
        shell->failed = true;
        shell_notify(shell, LIFECYCLE_QUIT);
        return;
    }
    notices_take(&shell->notices, &load->notices);

    load->is_first = false;
    shell->last_input_at = clock_now();
    shell_notify(shell, shell->menus.depth > 0 ? LIFECYCLE_LOADED_TO_MENU : LIFECYCLE_LOADED);
    shell_save(shell);
    if ((load->kind == LOAD_NEW_GAME && load->new_game.skips_card) ||
        ((load->kind == LOAD_NEW_GAME || load->kind == LOAD_RETRY) &&
         shell->stall->session.game->style->skips_start_card)) {
        cards_play(shell);
    }
}

void loading_follow_quality(Shell *shell) {
    if (shell->stall == NULL || shell->stall->session.quality == shell->quality) {
        return;
    }
    unload(shell);
    shell->load.kind = LOAD_GAME;
    if (!load_game(shell, &shell->failure)) {
        shell->failed = true;
        shell_notify(shell, LIFECYCLE_QUIT);
    }
    notices_take(&shell->notices, &shell->load.notices);
}
