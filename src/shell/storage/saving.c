#include "saving.h"

#include "boardwalk/settings/settings_file.h"

static Path lock_path(const Shell *shell) {
    return path_join(&shell->sessions.data_folder, "lock");
}

static FileLock take_lock(Shell *shell, Error *trouble) {
    const Path path = lock_path(shell);
    const FileLock lock =
        folder_create(&shell->sessions.data_folder, trouble) ? file_lock(&path) : LOCK_UNAVAILABLE;
    shell->holds_lock = lock == LOCK_TAKEN;
    return lock;
}

// A folder that cannot be written to does not stop the game: the saver will say so, and retry.
bool saving_claim_folder(Shell *shell, Error *error) {
    Error trouble;
    if (take_lock(shell, &trouble) == LOCK_HELD_ELSEWHERE) {
        return error_tr_format(error, "Boardwalk is already running on the data folder {folder}",
                               arg_text(shell->sessions.data_folder.text));
    }
    if (!file_exists(&shell->sessions.data_folder) ||
        !settings_create_file(&shell->sessions.data_folder, &trouble)) {
        warn_of(shell_warnings(shell), &trouble);
    }
    return true;
}

static bool has_lost_lock(const Shell *shell) {
    const Path path = lock_path(shell);
    return shell->holds_lock && !file_exists(&path);
}

static void write_again(Shell *shell) {
    const Warnings warnings = shell_warnings(shell);
    warn_tr(warnings,
            "Files were removed from the data folder. Your games, records and settings are "
            "being saved again. Older replays and history may be lost.");
    Error trouble;
    if (has_lost_lock(shell)) {
        take_lock(shell, &trouble);
    }
    Preferences *preferences = &shell->preferences;
    if (!profiles_store(&preferences->profiles, preferences->player, preferences->data_folder,
                        &preferences->stored, &preferences->stored, &trouble)) {
        warn_of(warnings, &trouble);
    }
    sessions_store_again(&shell->sessions);
    // Each of the other savers would report the same removal.
    sessions_flush(&shell->sessions);
    sessions_take_events(&shell->sessions);
    shell->frame.needs_redraw = true;
}

void saving_take_events(Shell *shell) {
    const SaverEvents events = sessions_take_events(&shell->sessions);
    if (events.log_became_full) {
        warn_tr_format(shell_warnings(shell),
                       "This game's replay has reached its limit of {size} MiB, and ends here. The "
                       "game and its score go on being saved.",
                       arg_int(LOG_LIMIT >> 20));
        shell->frame.needs_redraw = true;
    }
    if (events.found_files_removed) {
        write_again(shell);
    }
}

void saving_store_preferences(Shell *shell) {
    preferences_store_settings(&shell->preferences);
    preferences_store_resume(&shell->preferences,
                             shell->session != NULL ? shell->session->game->rules->id : "",
                             shell->menus.tries_display ? shell->menus.before_trial
                                                        : window_placement(shell->display.window));
}

void saving_save(Shell *shell) {
    const Phase phase = shell->lifecycle.phase;
    shell->play.since_save = 0;
    if (phase == PHASE_LOADING) {
        return;
    }
    if (shell->session != NULL && shell->session->saver != NULL) {
        saver_submit(shell->session->saver, &shell->session->save, phase != PHASE_PLAYING);
    }
    saving_take_events(shell);
    // What follows may block on the disk, which would cause a hitch in play.
    if (phase == PHASE_PLAYING) {
        return;
    }
    if (has_lost_lock(shell)) {
        write_again(shell);
    } else {
        sessions_check_files(&shell->sessions);
    }
    saving_store_preferences(shell);
}
