// Where each event goes: to the lifecycle, to the screen that is waiting, or into play.

#include "shell.h"

#define DOUBLE_CLICK_TIME (400 * MILLISECOND)
#define DOUBLE_CLICK_REACH 12.0F

static void take_screenshot_result(Shell *shell) {
    if (screenshot_finish(&shell->screenshot)) {
        notices_announce(&shell->notices,
                         phrase("Saved in screenshots/ as %s", shell->screenshot.name.text),
                         clock_now());
    } else {
        warn(notices_warnings(&shell->notices), "%s", shell->screenshot.error.message);
    }
    shell->needs_paint = true;
}

static void hear_from_workers(Shell *shell) {
    if (shell->lifecycle.phase == PHASE_LOADING) {
        shell->needs_paint = true;
        if (job_is_done(shell->load.job)) {
            loading_finish(shell);
        }
    }
    if (shell->lifecycle.phase != PHASE_LOADING) {
        data_folder_take_news(shell);
    }
    if (!shell->load.is_first) {
        Error cause;
        const bool failing = stalls_are_failing(&shell->stalls, &cause);
        shell->needs_paint |= notices_set_save_failure(&shell->notices, failing, &cause);
    }
    if (shell->screenshot.job != NULL && job_is_done(shell->screenshot.job)) {
        take_screenshot_result(shell);
    }
}

// The program that it was dragged from usually still has the focus.
static void take_dropped_file(Shell *shell, const char *path) {
    Error error;
    shell->needs_paint = true;
    // Even for a file that is refused: the reason why would hide part of the game.
    shell_notify(shell, LIFECYCLE_PAUSE);
    if (stalls_for_file(&shell->stalls, path) == NULL) {
        warn(notices_warnings(&shell->notices), "%s is not a kind of file that can be played here.",
             path_file_name(path));
    } else if (!path_from_text(path, &shell->dropped, &error)) {
        warn(notices_warnings(&shell->notices), "%s", error.message);
    } else {
        window_ask_for_focus(shell->display.window);
    }
}

static UiChange pass_to_screen(Shell *shell, UiInput ui_input) {
    display_begin(&shell->display);
    return ui_handle(shell_ui(shell), &shell->display.canvas, ui_input, shell_run_screen, shell);
}

static UiChange work_screen(Shell *shell, UiInput ui_input) {
    const bool in_menu = shell->lifecycle.phase == PHASE_MENU;
    const bool pauses_replay = ui_input.kind == UI_INPUT_PAUSE && menus_show(shell, &REPLAY_PAGE);
    if (ui_input.kind == UI_INPUT_BACK || (ui_input.kind == UI_INPUT_PAUSE && !pauses_replay)) {
        if (in_menu) {
            menus_close(shell);
        } else {
            cards_go_back(shell, ui_input);
        }
        return UI_REDRAWN;
    }
    const UiChange change = pass_to_screen(shell, ui_input);
    // A page that has just opened is measured unseen, so that its first frame has the right height.
    if (shell->lifecycle.phase == PHASE_MENU && !shell_ui(shell)->laid_out) {
        pass_to_screen(shell, (UiInput){0});
    }
    return change;
}

// The second half of a double click would answer a question that the player has not seen.
static bool repeats_arrival_press(const Shell *shell, UiInput ui_input, Nanoseconds now) {
    const bool same_place = ui_input.kind == UI_INPUT_POINTER_DOWN &&
                            glms_vec2_distance(point(ui_input.x, ui_input.y),
                                               shell->arrival_press) < DOUBLE_CLICK_REACH;
    return (same_place || ui_input.kind == UI_INPUT_BUTTON) &&
           now - shell->arrival_pressed_at < DOUBLE_CLICK_TIME;
}

static void handle_on_screen(Shell *shell, UiInput ui_input) {
    const Phase phase = shell->lifecycle.phase;
    const Nanoseconds now = clock_now();
    if ((phase != PHASE_WAITING && phase != PHASE_MENU) || now < shell->overlay_deaf_until ||
        repeats_arrival_press(shell, ui_input, now)) {
        return;
    }
    shell->last_input_at = now;
    if (ui_input.kind == UI_INPUT_POINTER_DOWN &&
        notices_press(&shell->notices, ui_input.x, ui_input.y)) {
        shell->needs_paint = true;
        return;
    }
    shell->needs_paint |= notices_age(&shell->notices, now, ui_input.kind != UI_INPUT_POINTER_MOVE);

    const Ui *before = shell_ui(shell);
    const UiChange change = work_screen(shell, ui_input);
    if (ui_input.kind == UI_INPUT_POINTER_UP &&
        (shell_ui(shell) != before || shell->lifecycle.phase != phase)) {
        shell->arrival_pressed_at = now;
        shell->arrival_press = point(ui_input.x, ui_input.y);
    }
    preferences_update(shell);
    shell->needs_paint |= change != UI_UNCHANGED || menus_show(shell, &PIER_PAGE);
    if ((change == UI_MOVED || change == UI_CHOSE) && !shell->exiting) {
        audio_output_play_ui(&shell->audio, change == UI_CHOSE ? UI_SOUND_CHOOSE : UI_SOUND_MOVE);
    }
}

static void restart_if_allowed(Shell *shell) {
    const Phase phase = shell->lifecycle.phase;
    if (phase != PHASE_LOADING && phase != PHASE_MENU && shell->lifecycle.interruptions == 0) {
        restarting_by_shortcut(shell);
    }
}

void shell_handle_ui_input(Shell *shell, UiInput ui_input) {
    if (ui_input.kind == UI_INPUT_FULLSCREEN) {
        window_toggle_fullscreen(shell->display.window);
    } else if (ui_input.kind == UI_INPUT_FRAME_GRAPH) {
        shell->shows_frame_graph = !shell->shows_frame_graph;
        shell->needs_paint = true;
    } else if (ui_input.kind == UI_INPUT_SCREENSHOT) {
        shell->wants_screenshot = true;
        shell->needs_paint = true;
    } else if (ui_input.kind == UI_INPUT_PAUSE && lifecycle_is_running(shell->lifecycle)) {
        shell_notify(shell, LIFECYCLE_PAUSE);
    } else if (ui_input.kind != UI_INPUT_NONE && table_is_in_play(shell)) {
        table_handle(shell, ui_input);
    } else if (ui_input.kind == UI_INPUT_TOOL && ui_input.code == ACTION_RETRY) {
        restart_if_allowed(shell);
    } else if (ui_input.kind != UI_INPUT_NONE && shell->lifecycle.interruptions == 0) {
        handle_on_screen(shell, ui_input);
    }
}

void shell_handle_event(Shell *shell, const Event *event) {
    static const LifecycleEvent AS_LIFECYCLE[] = {
        [EVENT_QUIT] = LIFECYCLE_QUIT,
        [EVENT_FOCUS_LOST] = LIFECYCLE_FOCUS_LOST,
        [EVENT_FOCUS_GAINED] = LIFECYCLE_FOCUS_GAINED,
        [EVENT_HIDDEN] = LIFECYCLE_HIDDEN,
        [EVENT_SHOWN] = LIFECYCLE_SHOWN,
        [EVENT_SUSPENDED] = LIFECYCLE_SUSPENDED,
        [EVENT_RESUMED] = LIFECYCLE_RESUMED,
    };
    if (event->kind < COUNT_OF(AS_LIFECYCLE)) {
        shell_notify(shell, AS_LIFECYCLE[event->kind]);
    } else if (event->kind == EVENT_RESIZED || event->kind == EVENT_EXPOSED) {
        shell_measure_window(shell);
    } else if (event->kind == EVENT_WORKER) {
        hear_from_workers(shell);
    } else if (event->kind == EVENT_MOTION) {
        motion_link_sense(&shell->motion, shell->input, &event->motion, clock_now());
    } else if (event->kind == EVENT_FILE_DROPPED) {
        take_dropped_file(shell, event->path);
    }

    const Device device = input_last_device(shell->input);
    const UiInput ui_input = input_handle(shell->input, event);
    if (shell->lifecycle.interruptions == 0) {
        shell->needs_paint |= input_last_device(shell->input) != device;
    }
    if (!input_guard_stops(&shell->guard, &shell->settings, event, ui_input, clock_now())) {
        shell_handle_ui_input(shell, ui_input);
    }
}
