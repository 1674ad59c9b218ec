#include "events.h"

#include "access/narrator.h"
#include "access/scanning.h"
#include "dropped_file.h"
#include "loading.h"
#include "menus.h"
#include "phase.h"
#include "play/party.h"
#include "play/play.h"
#include "requests.h"
#include "storage/saving.h"

#include "boardwalk/platform/browser.h"

#define DOUBLE_CLICK_TIME (400 * MILLISECOND)
#define DOUBLE_CLICK_REACH 12.0F

static void check_jobs(Shell *shell) {
    if (shell->lifecycle.phase == PHASE_LOADING) {
        shell->frame.needs_redraw = true;
        if (job_is_done(shell->loading.loader.job)) {
            loading_finish(shell);
        }
    }
    if (shell->lifecycle.phase != PHASE_LOADING) {
        saving_take_events(shell);
    }
    if (!shell->loading.is_first) {
        Error cause;
        const bool failing =
            browser_storage_is_failing(&cause) || sessions_are_failing(&shell->sessions, &cause);
        shell->frame.needs_redraw |= notices_set_save_failure(&shell->notices, failing, &cause);
    }
    if (shell->screenshot.job != NULL && job_is_done(shell->screenshot.job)) {
        screenshot_finish(&shell->screenshot, &shell->notices);
        shell->frame.needs_redraw = true;
    }
}

static void follow_graphics(Shell *shell, EventKind kind) {
    Error error;
    if (kind == EVENT_GRAPHICS_LOST) {
        renderer_release(shell->display.renderer);
    } else if (kind == EVENT_GRAPHICS_RESTORED && !graphics_restore(&shell->graphics, &error)) {
        phase_fail(shell, &error);
    }
}

// The second half of a double click would answer a question that the player has not seen.
static bool is_double_click(const Menus *menus, UiInput input, Nanoseconds now) {
    const bool same_place =
        input.kind == UI_INPUT_POINTER_DOWN &&
        glms_vec2_distance(point(input.x, input.y), menus->click) < DOUBLE_CLICK_REACH;
    return (same_place || input.kind == UI_INPUT_BUTTON) &&
           now - menus->clicked_at < DOUBLE_CLICK_TIME;
}

static UiChange pass_to_page(Shell *shell, UiInput input) {
    Request request;
    const UiChange change = menus_handle(shell, input, &request);
    requests_carry_out(shell, &request);
    // A page that has just opened is laid out unseen, so that its first frame has the right height.
    if (shell->lifecycle.phase == PHASE_MENU && !shell_page(shell)->ui.laid_out) {
        menus_handle(shell, (UiInput){0}, &request);
    }
    return change;
}

static void handle_outside_play(Shell *shell, UiInput input) {
    Menus *menus = &shell->menus;
    const Phase phase = shell->lifecycle.phase;
    const Nanoseconds now = clock_now();
    if ((phase != PHASE_WAITING && phase != PHASE_MENU) || now < menus->ignores_input_until ||
        is_double_click(menus, input, now)) {
        return;
    }
    shell->frame.last_input_at = input.kind != UI_INPUT_SCAN ? now : shell->frame.last_input_at;
    if (input.kind == UI_INPUT_POINTER_DOWN && notices_press(&shell->notices, input.x, input.y)) {
        shell->frame.needs_redraw = true;
        return;
    }
    shell->frame.needs_redraw |= notices_age(
        &shell->notices, now, input.kind != UI_INPUT_POINTER_MOVE && input.kind != UI_INPUT_SCAN);

    const OpenPage *before = shell_page(shell);
    const UiChange change = pass_to_page(shell, input);
    if (input.kind == UI_INPUT_POINTER_UP &&
        (shell_page(shell) != before || shell->lifecycle.phase != phase)) {
        menus->clicked_at = now;
        menus->click = point(input.x, input.y);
    }
    requests_apply_settings(shell);
    shell->narrator.is_due |= change != UI_UNCHANGED;
    // Any input wakes the pier's scenery.
    shell->frame.needs_redraw |=
        change != UI_UNCHANGED || shell_page(shell)->page.kind == &PIER_PAGE;
    if ((change == UI_MOVED || change == UI_CHOSE) && !shell->quits) {
        audio_output_play_ui(&shell->audio, change == UI_CHOSE ? UI_SOUND_CHOOSE : UI_SOUND_MOVE);
    }
}

void shell_handle_ui_input(Shell *shell, UiInput input) {
    if (input.kind == UI_INPUT_FULLSCREEN) {
        window_toggle_fullscreen(shell->display.window);
    } else if (input.kind == UI_INPUT_FRAME_GRAPH) {
        shell->frame.shows_graph = !shell->frame.shows_graph;
        shell->frame.needs_redraw = true;
    } else if (input.kind == UI_INPUT_SCREENSHOT) {
        shell->frame.wants_screenshot = true;
        shell->frame.needs_redraw = true;
    } else if (input.kind == UI_INPUT_TOGGLE_SPEECH && shell->lifecycle.phase != PHASE_LOADING) {
        narrator_toggle(shell);
    } else if (input.kind == UI_INPUT_READ_ALOUD) {
        shell->narrator.starts_over = true;
    } else if (input.kind == UI_INPUT_PAUSE && lifecycle_is_running(shell->lifecycle)) {
        phase_notify(shell, LIFECYCLE_PAUSE);
    } else if (input.kind != UI_INPUT_NONE && shell_plays_puzzle(shell)) {
        play_handle_puzzle_input(shell, input);
    } else if (input.kind == UI_INPUT_TOOL && input.code == ACTION_RETRY) {
        requests_quick_restart(shell);
    } else if (input.kind != UI_INPUT_NONE && !shell_is_interrupted(shell)) {
        handle_outside_play(shell, input);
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
        [EVENT_GRAPHICS_LOST] = LIFECYCLE_GRAPHICS_LOST,
        [EVENT_GRAPHICS_RESTORED] = LIFECYCLE_GRAPHICS_RESTORED,
    };
    follow_graphics(shell, event->kind);
    if (event->kind < COUNT_OF(AS_LIFECYCLE)) {
        phase_notify(shell, AS_LIFECYCLE[event->kind]);
    } else if (event->kind == EVENT_RESIZED || event->kind == EVENT_EXPOSED) {
        phase_measure_window(shell);
    } else if (event->kind == EVENT_WORKER) {
        check_jobs(shell);
    } else if (event->kind == EVENT_MOTION) {
        motion_link_sense(&shell->motion, shell->input, &event->motion, clock_now());
    } else if (event->kind == EVENT_FILE_DROPPED) {
        dropped_file_take(shell, event->path);
    }

    const Device device = input_last_device(shell->input);
    UiInput input;
    if (!scanning_takes(shell, event, &input)) {
        const Event meant = scanning_as_trigger(shell, event);
        input = party_handle_event(shell, &meant, input_handle(shell->input, &meant));
    }
    if (input.kind != UI_INPUT_NONE || event->kind == EVENT_FOCUS_GAINED) {
        scanning_wait(shell);
    }
    if (!shell_is_interrupted(shell)) {
        shell->frame.needs_redraw |= input_last_device(shell->input) != device;
    }
    if (!input_guard_stops(&shell->menus.guard, &shell->preferences.settings, event, input,
                           clock_now())) {
        shell_handle_ui_input(shell, input);
    }
}
