#include "commands.h"
#include "shell.h"

#include "boardwalk/save/settings_file.h"

#include <stdlib.h>

// A folder that cannot be written to does not stop the game: the saver will say so, and retry.
static bool claim_data_folder(Shell *shell, Error *error) {
    if (!folder_for_data(shell->options.data_folder, &shell->data_folder, error)) {
        return false;
    }
    Error trouble;
    const Path lock = path_join(&shell->data_folder, "lock");
    const bool exists = folder_create(&shell->data_folder, &trouble);
    if (exists && file_lock(&lock) == LOCK_HELD_ELSEWHERE) {
        return error_set(error, "Boardwalk is already running on the data folder %s",
                         shell->data_folder.text);
    }
    if (!exists || !settings_offer_file(&shell->data_folder, &trouble)) {
        warn(notices_warnings(&shell->notices), "%s", trouble.message);
    }
    shell->settings = settings_load(&shell->data_folder, notices_warnings(&shell->notices));
    return true;
}

static Quality choose_quality(const Options *options) {
    const Quality quality = options->has_quality ? options->quality : renderer_suggested_quality();
    if (options->verbose) {
        fprintf(stderr, "quality: %s, on %s\n", QUALITY_NAMES[quality], renderer_name());
    }
    return quality;
}

static void save_now(void *shell) {
    shell_notify(shell, LIFECYCLE_QUIT);
}

// Returns false if the newest progress is not on disk.
static bool stop_saving(Shell *shell, Error *error) {
    if (shell->saver == NULL) {
        return true;
    }
    const bool failing = saver_is_failing(shell->saver, error);
    saver_destroy(shell->saver);
    return !failing || error_prefix(error, "the game was not saved");
}

static bool run(Shell *shell, Error *error) {
    const Quality quality = choose_quality(&shell->options);
    if (!renderer_set_quality(shell->display.renderer, quality, error)) {
        return false;
    }
    shell->input = input_create(&shell->settings);
    shell->booth = booth_create(shell->options.game, &shell->settings, quality);
    shell->session_end = (SessionEndHandler){save_now, shell};
    events_on_session_end(&shell->session_end);
    shell_print_phase(shell);
    loading_start(shell);
    shell_measure_window(shell);
    if (!window_has_focus(shell->display.window)) {
        shell_notify(shell, LIFECYCLE_FOCUS_LOST);
    }

    loop_run(shell);

    if (shell->lifecycle.phase == PHASE_LOADING && !shell->failed) {
        loading_finish(shell);
        shell_notify(shell, LIFECYCLE_QUIT);
    }
    speaker_close(&shell->speaker);
    const bool saved = stop_saving(shell, error);
    sound_free(&shell->load.beat);
    booth_destroy(&shell->booth);
    input_destroy(shell->input);
    return shell->failed ? error_set(error, "%s", shell->failure.message) : saved;
}

bool command_play(const Options *options, Error *error) {
    Shell *shell = memory_new(sizeof *shell);
    shell->options = *options;
    const bool succeeded = claim_data_folder(shell, error) &&
                           display_open(&shell->display, &options->window, error) &&
                           run(shell, error);
    display_close(&shell->display);
    free(shell);
    return succeeded;
}
