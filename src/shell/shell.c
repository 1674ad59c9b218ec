#include "shell.h"

#include "boardwalk/platform/pads.h"

void shell_save(Shell *shell) {
    const Phase phase = shell->lifecycle.phase;
    shell->since_save = 0;
    if (phase == PHASE_LOADING) {
        return;
    }
    if (shell->stall != NULL && shell->stall->saver != NULL) {
        saver_submit(shell->stall->saver, &shell->stall->session.save, phase != PHASE_PLAYING);
    }
    data_folder_take_news(shell);
    if (phase != PHASE_PLAYING) {
        data_folder_check(shell);
        preferences_store(shell);
    }
}

static void apply_effects(Shell *shell, uint32_t effects) {
    if ((effects & EFFECT_HALT) != 0) {
        const Actions actions = input_take_actions(shell->input);
        session_halt(&shell->stall->session, &actions);
    }
    if ((effects & EFFECT_DROP_INPUT) != 0) {
        input_drop(shell->input);
        shell_ui(shell)->grip = GRIP_NONE;
    }
    if ((effects & EFFECT_SILENCE) != 0) {
        audio_output_hush(&shell->audio);
        pads_stop_rumbling();
        shell->viewing.paused = menus_show(shell, &REPLAY_PAGE);
    }
    if ((effects & EFFECT_SAVE) != 0) {
        shell_save(shell);
    }
    if ((effects & EFFECT_FLUSH) != 0 && !shell->load.is_first) {
        stalls_flush(&shell->stalls);
    }
    if ((effects & EFFECT_LOAD) != 0) {
        loading_start(shell);
    }
    shell->needs_paint |= (effects & EFFECT_REDRAW) != 0;
    shell->exiting |= (effects & EFFECT_EXIT) != 0;
}

static PointerHold pointer_hold(Scheme scheme, Device device) {
    if (scheme == SCHEME_FIRST_PERSON) {
        return POINTER_CAPTURED;
    }
    // Flicks would walk the pointer out of the window, and the next would land on the desktop.
    return device == DEVICE_MOUSE ? POINTER_CONFINED : POINTER_FREE;
}

// Opening the audio device can be slow, so the clocks start after it.
static void set_running(Shell *shell, bool running) {
    const Scheme scheme = shell->stall->session.game->style->scheme;
    input_set_scheme(shell->input, scheme);
    input_set_standing(shell->input, shell->stall->session.game->style->stands_still);
    input_set_playing(shell->input, running);
    // A puzzle costs no more than a menu, and leaves the pointer and the screen saver alone.
    const bool is_busy = running && scheme != SCHEME_PUZZLE;
    window_set_playing(shell->display.window, is_busy,
                       pointer_hold(scheme, input_last_device(shell->input)));
    audio_output_keep_open(&shell->audio, is_busy);
    // Whatever has arrived belongs to the time before.
    motion_link_stop(&shell->motion);
    table_leave(shell);
    shell_read_clocks(shell);
}

void shell_read_clocks(Shell *shell) {
    shell->now = clock_now();
    shell->calendar = clock_calendar();
}

void shell_print_phase(const Shell *shell) {
    if (shell->options.verbose) {
        fprintf(stderr, "phase: %s\n", lifecycle_phase_name(shell->lifecycle.phase));
        fflush(stderr);
    }
}

void shell_notify(Shell *shell, LifecycleEvent event) {
    const Lifecycle before = shell->lifecycle;
    const Transition transition = lifecycle_step(before, event);
    shell->lifecycle = transition.state;
    apply_effects(shell, transition.effects);
    if (before.phase == shell->lifecycle.phase) {
        return;
    }

    if (lifecycle_is_running(before) != lifecycle_is_running(shell->lifecycle)) {
        set_running(shell, lifecycle_is_running(shell->lifecycle));
    }
    if (event != LIFECYCLE_MENU_OPENED && event != LIFECYCLE_MENU_CLOSED) {
        shell->overlay = (Ui){0};
    }
    shell->overlay_deaf_until = event == LIFECYCLE_PLAY_ENDED ? shell->now + DEAF_AFTER_PLAY : 0;
    const bool was_cut_off = lifecycle_is_running(before) && event != LIFECYCLE_PAUSE &&
                             shell->lifecycle.phase == PHASE_WAITING;
    shell->guard =
        was_cut_off
            ? input_guard_raise(shell->now, shell->stall->session.game->style->puzzle != NULL)
            : (InputGuard){0};
    shell->guard.holds_pointer = event == LIFECYCLE_PLAY_ENDED && !shell->guard.accept_fires;
    shell->countdown_left = (Nanoseconds)(shell->settings.countdown_seconds * (double)SECOND);
    shell_print_phase(shell);
}

void shell_measure_window(Shell *shell) {
    const float zoom = (float)shell->settings.display.interface_percent / 100.0F;
    const Viewport viewport = viewport_zoomed(window_viewport(shell->display.window), zoom);
    shell->display.viewport = viewport;
    input_resize(shell->input, viewport);
    shell_notify(shell, viewport.too_small ? LIFECYCLE_SHRUNK : LIFECYCLE_GROWN);
    shell->needs_paint = true;
}

Ui *shell_ui(Shell *shell) {
    Page *page = menus_top(shell);
    return page != NULL ? &page->ui : &shell->overlay;
}

void shell_run_screen(Ui *ui, void *context) {
    Shell *shell = context;
    Page *page = menus_top(shell);
    // While interrupted there is one frame, which would stay dim.
    ui_lock(ui, shell->lifecycle.interruptions == 0 && shell->guard.is_up);
    if (page != NULL) {
        page->kind->run(shell, page);
    } else {
        cards_run(shell, ui);
    }
}
