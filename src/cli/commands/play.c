#include "../../shell/shell.h"
#include "../commands.h"

#include <stdlib.h>

static bool open_window(Shell *shell, Error *error) {
    preferences_load(shell);
    if (!display_open(&shell->display, &shell->options.window, error)) {
        return false;
    }
    Image icon = image_load("assets/icon.png");
    window_set_icon(shell->display.window, icon.pixels, icon.width);
    image_free(&icon);
    return preferences_apply(shell, error);
}

static void save_now(void *shell) {
    shell_notify(shell, LIFECYCLE_QUIT);
}

static void choose_first_load(Shell *shell) {
    const Options *options = &shell->options;
    Load *load = &shell->load;
    load->is_first = true;
    if (options->verb == VERB_REPLAY) {
        load->kind = LOAD_REPLAY;
        return;
    }
    stalls_create(&shell->stalls, &shell->settings, shell->quality);
    shell->stall =
        stalls_find(&shell->stalls, options->game != NULL ? options->game->rules->id
                                                          : shell->preferences.place.game.text);
    if (shell->stall == NULL) {
        load->kind = LOAD_PIER;
    } else {
        load->kind = options->file != NULL ? LOAD_FILE : LOAD_ENTRY;
    }
}

static bool close_down(Shell *shell, Error *error) {
    if (shell->lifecycle.phase == PHASE_LOADING && !shell->failed) {
        loading_finish(shell);
        shell_notify(shell, LIFECYCLE_QUIT);
    }
    if (shell->screenshot.job != NULL && !screenshot_finish(&shell->screenshot)) {
        warn(warnings_to_stderr(), "%s", shell->screenshot.error.message);
    }
    menus_clear(shell);
    audio_output_destroy(&shell->audio);
    playback_close(&shell->viewing.playback);
    custom_run_destroy(&shell->load.offered);
    pier_free(shell->pier);
    stalls_flush(&shell->stalls);
    data_folder_take_news(shell);
    const bool saved = stalls_destroy(&shell->stalls, &shell->data_folder, error) &&
                       preferences_are_stored(shell, error);
    motion_link_destroy(&shell->motion);
    input_destroy(shell->input);
    return shell->failed ? error_set(error, "%s", shell->failure.message) : saved;
}

static bool run(Shell *shell, Error *error) {
    shell->input = input_create(&shell->settings);
    shell->audio = audio_output_create(&shell->settings.sound);
    shell->session_end = (SessionEndHandler){save_now, shell};
    events_on_session_end(&shell->session_end);

    choose_first_load(shell);
    shell_print_phase(shell);
    loading_start(shell);
    shell_measure_window(shell);
    if (!window_has_focus(shell->display.window)) {
        shell_notify(shell, LIFECYCLE_FOCUS_LOST);
    }
    loop_run(shell);
    return close_down(shell, error);
}

bool command_play(const Options *options, Error *error) {
    Shell *shell = memory_new(sizeof *shell);
    shell->options = *options;
    shell->quality = QUALITY_COUNT;
    shell->notices.data_folder = &shell->data_folder;
    const bool succeeded =
        (options->file == NULL || path_from_text(options->file, &shell->load.file, error)) &&
        folder_for_data(options->data_folder, &shell->data_folder, error) &&
        (options->verb == VERB_REPLAY || data_folder_claim(shell, error)) &&
        open_window(shell, error) && run(shell, error);
    display_close(&shell->display);
    free(shell);
    return succeeded;
}
