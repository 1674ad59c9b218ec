#include "phase.h"

#include "access/say.h"
#include "access/scanning.h"
#include "play/party.h"
#include "storage/saving.h"

#include "boardwalk/platform/pads.h"

// Whatever is pressed this soon after play has ended was meant for the game.
#define IGNORE_INPUT_TIME (400 * MILLISECOND)

static void apply_effects(Shell *shell, uint32_t effects) {
    if ((effects & EFFECT_HALT) != 0) {
        Actions actions[MAX_PLAYERS];
        party_take_actions(shell, actions);
        session_halt(shell->session, actions);
    }
    if ((effects & EFFECT_DROP_INPUT) != 0) {
        input_drop(shell->input);
        shell_page(shell)->ui.drag = DRAG_NONE;
    }
    if ((effects & EFFECT_SILENCE) != 0) {
        audio_output_fade_out(&shell->audio);
        pads_stop_rumbling();
        if (shell_is_interrupted(shell)) {
            say_no_more(shell);
        }
        if (shell->playback != NULL) {
            shell->playback->paused = true;
        }
    }
    if ((effects & EFFECT_SAVE) != 0) {
        saving_save(shell);
    }
    if ((effects & EFFECT_FLUSH) != 0 && !shell->loading.is_first) {
        sessions_flush(&shell->sessions);
    }
    shell->frame.needs_redraw |= (effects & EFFECT_REDRAW) != 0;
    shell->quits |= (effects & EFFECT_EXIT) != 0;
}

static PointerHold pointer_hold(Scheme scheme, Device device) {
    if (scheme == SCHEME_FIRST_PERSON) {
        return POINTER_CAPTURED;
    }
    if (scheme == SCHEME_POINTER) {
        return POINTER_HIDDEN;
    }
    // Flicks would walk the pointer out of the window, and the next would land on the desktop.
    return device == DEVICE_MOUSE ? POINTER_CONFINED : POINTER_FREE;
}

static void choose_viewport(Shell *shell) {
    const bool is_running = lifecycle_is_running(shell->lifecycle);
    const Viewport viewport = viewport_zoomed(
        shell->page_viewport, is_running ? viewport_play_factor(shell->page_viewport) : 1.0F);
    shell->display.viewport = viewport;
    input_resize(shell->input, viewport);
    seats_resize(shell->seats, viewport);
}

static void set_running(Shell *shell, bool running) {
    choose_viewport(shell);
    const Scheme scheme =
        shell_plays_together(shell) ? SCHEME_POINTER : shell->session->game->style->scheme;
    input_set_scheme(shell->input, scheme);
    input_set_standing(shell->input, session_stands_still(shell->session));
    input_set_playing(shell->input, running);
    // A puzzle costs no more than a menu, and leaves the pointer and the screen saver alone.
    const bool is_real_time = shell_plays_in_real_time(shell);
    window_set_playing(shell->display.window, is_real_time,
                       pointer_hold(scheme, input_last_device(shell->input)));
    audio_output_keep_open(&shell->audio, is_real_time);
    // Samples that have already arrived belong to the previous phase.
    motion_link_stop(&shell->motion);
    party_set_running(shell, running);
    search_job_stop(&shell->play.search);
    shell->play.toolbar = (PuzzleToolbar){0};
    shell->play.scanner = (PuzzleScanner){0};
    shell->play.tick_to_show = 0;
    // Opening the audio device can be slow, and must not count as time played.
    shell->frame.now = clock_now();
    shell->frame.calendar = clock_calendar();
}

// Keeps presses that were meant for the game from answering a card that appeared unasked.
static void guard_card(Shell *shell, bool play_ended) {
    Menus *menus = &shell->menus;
    const bool is_puzzle = session_is_puzzle(shell->session);
    menus->guard = input_guard_raise(shell->frame.now, is_puzzle);
    menus->guard.holds_pointer = play_ended && !is_puzzle;
    menus->ignores_input_until = play_ended ? shell->frame.now + IGNORE_INPUT_TIME : 0;
}

void phase_enter(Shell *shell) {
    shell->menus.guard = (InputGuard){0};
    shell->menus.ignores_input_until = 0;
    shell->narrator.starts_over = true;
    scanning_wait(shell);
    shell->play.countdown_left =
        (Nanoseconds)(shell->preferences.settings.countdown_seconds * (double)SECOND);
    if (shell->options.verbose) {
        fprintf(stderr, "phase: %s\n", lifecycle_phase_name(shell->lifecycle.phase));
        fflush(stderr);
    }
}

void phase_notify(Shell *shell, LifecycleEvent event) {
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
    // A card keeps its focus while a menu is open over it.
    if (event != LIFECYCLE_MENU_OPENED && event != LIFECYCLE_MENU_CLOSED) {
        shell->menus.overlay = (OpenPage){.page.kind = &CARD_PAGE};
    }
    phase_enter(shell);
    if (lifecycle_is_running(before) && shell->lifecycle.phase == PHASE_WAITING &&
        event != LIFECYCLE_PAUSE) {
        guard_card(shell, event == LIFECYCLE_PLAY_ENDED);
    }
}

void phase_play(Shell *shell) {
    const PlayStyle *style = shell->session->game->style;
    const bool counts_down = style->is_timed != NULL &&
                             style->is_timed(&shell->session->save.run) &&
                             shell->preferences.settings.countdown_seconds > 0.0;
    phase_notify(shell, counts_down ? LIFECYCLE_PRESS_PLAY_TIMED : LIFECYCLE_PRESS_PLAY);
}

void phase_fail(Shell *shell, const Error *error) {
    shell->failure = *error;
    phase_notify(shell, LIFECYCLE_QUIT);
}

void phase_measure_window(Shell *shell) {
    const float zoom = (float)shell->preferences.settings.display.interface_percent / 100.0F;
    shell->page_viewport = viewport_zoomed(window_viewport(shell->display.window), zoom);
    shell->display.canvas.has_high_contrast = shell->preferences.settings.access.has_high_contrast;
    choose_viewport(shell);
    phase_notify(shell, shell->page_viewport.too_small ? LIFECYCLE_SHRUNK : LIFECYCLE_GROWN);
    shell->frame.needs_redraw = true;
}
