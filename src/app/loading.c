#include "shell.h"

static const uint64_t *seed_option(const Shell *shell) {
    return shell->options.has_seed ? &shell->options.seed : NULL;
}

static bool is_other_seed(const Shell *shell) {
    return shell->options.has_seed && shell->options.seed != shell->stall->booth.slot.run.seed;
}

static bool load_game(Shell *shell, Progress progress, Error *error) {
    const Load *load = &shell->load;
    const Run *run = &shell->stall->booth.slot.run;
    const bool reseeds = load->kind == LOAD_ENTRY && is_other_seed(shell) && !run_in_progress(run);
    if (reseeds || load->kind == LOAD_NEW_GAME) {
        if (!stall_begin_run(shell->stall, reseeds ? run->mode : load->mode, seed_option(shell),
                             error)) {
            return false;
        }
    }
    return booth_prepare(&shell->stall->booth, progress, error);
}

static bool load_replay(Shell *shell, Progress progress, Error *error) {
    Playback *playback = &shell->viewing.playback;
    return playback_open(playback, &shell->load.replay, &shell->settings, shell->quality, error) &&
           booth_prepare(&playback->booth, progress, error);
}

static bool work(void *context, Progress progress, Error *error) {
    Shell *shell = context;
    Load *load = &shell->load;
    if (load->kind == LOAD_REPLAY) {
        return load_replay(shell, progress, error);
    }
    if (load->is_first &&
        !stalls_open_saves(&shell->stalls, &shell->data_folder, seed_option(shell),
                           notices_warnings(&load->notices), error)) {
        return false;
    }
    return load->kind == LOAD_PIER ? pier_page_load(shell, error)
                                   : load_game(shell, progress, error);
}

void loading_start(Shell *shell) {
    shell->load.started = clock_now();
    job_start(&shell->load.job, work, shell);
}

// Only what is on the screen is kept in memory.
static void unload(Shell *shell) {
    speaker_cut(&shell->speaker);
    renderer_forget(shell->display.renderer);
    for (size_t i = 0; i < shell->stalls.count; i++) {
        booth_unload(&shell->stalls.list[i].booth, shell->quality);
    }
    pier_free(shell->pier);
    shell->pier = NULL;
}

void loading_begin(Shell *shell, LoadKind kind) {
    shell_save(shell);
    if (kind != LOAD_REPLAY) {
        menus_clear(shell);
    }
    if (kind == LOAD_PIER) {
        shell->stall = NULL;
    }
    if (kind == LOAD_PIER || kind == LOAD_ENTRY) {
        unload(shell);
    }
    shell->load.kind = kind;
    shell_notify(shell, LIFECYCLE_PRESS_LOAD);
}

void loading_begin_new_game(Shell *shell, int32_t mode) {
    booth_file_result(&shell->stall->booth);
    shell->load.mode = mode;
    loading_begin(shell, LOAD_NEW_GAME);
}

static void arrive(Shell *shell) {
    const LoadKind kind = shell->load.kind;
    if (kind != LOAD_PIER && !shell->exiting && lifecycle_may_draw(shell->lifecycle)) {
        paint_warm_up(shell,
                      kind == LOAD_REPLAY ? &shell->viewing.playback.booth : &shell->stall->booth);
    }
    if (kind == LOAD_PIER || kind == LOAD_REPLAY) {
        menus_open(shell, (Page){.kind = kind == LOAD_PIER ? &PIER_PAGE : &REPLAY_PAGE});
    } else if (kind == LOAD_ENTRY && is_other_seed(shell)) {
        menus_open(shell,
                   (Page){.kind = &REPLACE_PAGE, .choice = shell->stall->booth.slot.run.mode});
    }
}

void loading_finish(Shell *shell) {
    Load *load = &shell->load;
    if (job_finish(&load->job, &shell->failure)) {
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
}

void loading_follow_quality(Shell *shell) {
    if (shell->stall == NULL || shell->stall->booth.quality == shell->quality) {
        return;
    }
    unload(shell);
    shell->load.kind = LOAD_GAME;
    if (!load_game(shell, (Progress){0}, &shell->failure)) {
        shell->failed = true;
        shell_notify(shell, LIFECYCLE_QUIT);
    }
}
