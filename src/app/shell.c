#include "shell.h"

#include "boardwalk/platform/pads.h"

// A player who is still firing when play ends must not dismiss the result unseen.
#define DEAF_AFTER_PLAY (400 * MILLISECOND)

void shell_save(Shell *shell) {
    shell->since_save = 0;
    if (shell->saver != NULL && shell->lifecycle.phase != PHASE_LOADING) {
        saver_submit(shell->saver, &shell->booth.slot, shell->lifecycle.phase != PHASE_PLAYING);
    }
}

static void apply_effects(Shell *shell, uint32_t effects) {
    if ((effects & EFFECT_HALT) != 0) {
        const Actions actions = input_take_actions(shell->input);
        booth_halt(&shell->booth, &actions);
    }
    if ((effects & EFFECT_DROP_INPUT) != 0) {
        input_drop(shell->input);
        shell->overlay.pressing = false;
    }
    if ((effects & EFFECT_SILENCE) != 0) {
        speaker_hush(&shell->speaker);
        pads_rumble(0.0F, 0);
    }
    if ((effects & EFFECT_SAVE) != 0) {
        shell_save(shell);
    }
    if ((effects & EFFECT_FLUSH) != 0 && shell->saver != NULL) {
        saver_flush(shell->saver);
    }
    if ((effects & EFFECT_LOAD) != 0) {
        loading_start(shell);
    }
    shell->needs_paint |= (effects & EFFECT_REDRAW) != 0;
    shell->exiting |= (effects & EFFECT_EXIT) != 0;
}

// Opening the audio device can be slow, so the clocks start after it.
static void set_running(Shell *shell, bool running) {
    input_set_playing(shell->input, running);
    window_set_playing(running);
    speaker_keep_open(&shell->speaker, running);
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
    shell->overlay = (OverlayState){0};
    shell->overlay_deaf_until = event == LIFECYCLE_PLAY_ENDED ? shell->now + DEAF_AFTER_PLAY : 0;
    shell->countdown_left = COUNTDOWN_BEATS * COUNTDOWN_BEAT;
    shell_print_phase(shell);
}

void shell_measure_window(Shell *shell) {
    const Viewport viewport = window_viewport(shell->display.window);
    shell->display.viewport = viewport;
    // The overlay is hit-tested on the canvas, perhaps before the next frame is drawn.
    display_begin(&shell->display);
    input_resize(shell->input, viewport);
    shell_notify(shell, viewport.too_small ? LIFECYCLE_SHRUNK : LIFECYCLE_GROWN);
    shell->needs_paint = true;
}

static void hear_from_workers(Shell *shell) {
    if (shell->saver != NULL) {
        Error cause;
        const bool failing = saver_is_failing(shell->saver, &cause);
        shell->needs_paint |= notices_set_save_failure(&shell->notices, failing, &cause);
    }
    if (shell->lifecycle.phase == PHASE_LOADING) {
        shell->needs_paint = true;
        if (job_is_done(&shell->load.job)) {
            loading_finish(shell);
        }
    }
}

static void handle_input(Shell *shell, const Event *event) {
    const Device device = input_last_device(shell->input);
    const Gesture gesture = input_handle(shell->input, event);
    if (shell->lifecycle.interruptions == 0) {
        shell->needs_paint |= input_last_device(shell->input) != device;
    }
    if (gesture.kind == GESTURE_FULLSCREEN) {
        window_toggle_fullscreen(shell->display.window);
    } else if (gesture.kind == GESTURE_PAUSE && lifecycle_is_running(shell->lifecycle)) {
        shell_notify(shell, LIFECYCLE_PAUSE);
    } else if (gesture.kind != GESTURE_NONE && shell->lifecycle.interruptions == 0) {
        screens_handle(shell, gesture);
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
    }
    handle_input(shell, event);
}
