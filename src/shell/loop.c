#include "shell.h"

#include "boardwalk/platform/pads.h"

#include <stdlib.h>

#define LONGEST_FRAME SECOND
// After the last input. The last notes have faded by the time that the pier comes to rest.
#define PIER_MUSIC_TIME (17 * SECOND)
// After the last input too. Bluetooth and HDMI swallow the first sound of a device that has slept.
#define SPEAKER_READY_TIME (20 * SECOND)
#define PAD_POLL_INTERVAL (33 * MILLISECOND)
#define PLUG_POLL_INTERVAL SECOND
// A level that loads faster than this keeps the old picture up, rather than flash a progress bar.
#define LOADING_GRACE (120 * MILLISECOND)

enum {
    RUMBLE_MS = 70,
};

static Nanoseconds earlier(Nanoseconds first, Nanoseconds second) {
    return first < second ? first : second;
}

static bool has_attention(const Shell *shell) {
    return (shell->lifecycle.interruptions & ~(uint32_t)INTERRUPTION_TOO_SMALL) == 0;
}

static Nanoseconds next_frame_due(const Shell *shell) {
    if (!lifecycle_may_draw(shell->lifecycle) || !(shell->needs_paint || shell->animating)) {
        return NEVER;
    }
    const Nanoseconds due = shell->next_frame_at;
    const bool in_grace = shell->lifecycle.phase == PHASE_LOADING && !shell->load.is_first &&
                          due < shell->load.started + LOADING_GRACE;
    return in_grace ? shell->load.started + LOADING_GRACE : due;
}

static Nanoseconds next_pad_poll(const Shell *shell) {
    if (!has_attention(shell)) {
        return NEVER;
    }
    return shell->now + (pads_any_attached() ? PAD_POLL_INTERVAL : PLUG_POLL_INTERVAL);
}

static Nanoseconds update_audio(Shell *shell) {
    const bool is_there = shell->lifecycle.interruptions == 0;
    return audio_output_update(
        &shell->audio, is_there ? shell->last_input_at + SPEAKER_READY_TIME : 0, clock_now());
}

// The wait comes before the input is read, so that a frame shows the newest input there is.
static void wait_for_work(Shell *shell) {
    clock_set_precise(next_frame_due(shell) != NEVER);
    if (lifecycle_is_running(shell->lifecycle) && !table_is_in_play(shell)) {
        clock_sleep_until(next_frame_due(shell));
        return;
    }
    window_confine_pointer(shell->display.window, shell->guard.is_up && shell->guard.holds_pointer);
    Nanoseconds due = earlier(menus_update(shell), update_audio(shell));
    due = earlier(due, preferences_retry(shell));
    due = earlier(due, table_update(shell));
    due = earlier(due, sensing_update(shell));
    due = earlier(due, shell->notices.news_ends != 0 ? shell->notices.news_ends : NEVER);
    due = earlier(due, shell->guard.is_up ? shell->guard.drops_at : NEVER);
    events_wait(earlier(due, earlier(next_frame_due(shell), next_pad_poll(shell))));
}

static void drain_events(Shell *shell) {
    const Nanoseconds began = clock_now();
    if (has_attention(shell)) {
        pads_poll();
    }
    Event event;
    while (!shell->exiting && events_next(shell->display.window, &event)) {
        shell_handle_event(shell, &event);
    }
    input_guard_update(&shell->guard, began);
}

// Sleep stops one clock and not the other on some systems, and on the rest looks like a stall.
static Nanoseconds take_elapsed_time(Shell *shell) {
    const Nanoseconds now_before = shell->now;
    const Nanoseconds calendar_before = shell->calendar;
    shell_read_clocks(shell);
    const Nanoseconds elapsed = shell->now - now_before;
    const Nanoseconds drift = shell->calendar - calendar_before - elapsed;
    const Nanoseconds longest = LONGEST_FRAME + (table_is_in_play(shell) ? PLUG_POLL_INTERVAL : 0);
    if (lifecycle_is_running(shell->lifecycle) &&
        (elapsed > longest || llabs(drift) > LONGEST_FRAME)) {
        shell_notify(shell, LIFECYCLE_SUSPENDED);
        shell_notify(shell, LIFECYCLE_RESUMED);
    }
    return elapsed;
}

static void count_down(Shell *shell, Nanoseconds elapsed) {
    // What is held carries into play; what is clicked or moved does not.
    input_take_actions(shell->input);
    const Nanoseconds beat_before = shell->countdown_left / COUNTDOWN_BEAT;
    shell->countdown_left -= elapsed;
    if (shell->countdown_left <= 0) {
        audio_output_play_ui(&shell->audio, UI_SOUND_GO);
        shell_notify(shell, LIFECYCLE_COUNTDOWN_ENDED);
    } else if (shell->countdown_left / COUNTDOWN_BEAT != beat_before) {
        audio_output_play_ui(&shell->audio, UI_SOUND_BEAT);
    }
}

static void play(Shell *shell, Nanoseconds elapsed) {
    const Actions actions = input_take_actions(shell->input);
    Feedback feedback = {0};
    const bool goes_on = session_advance(&shell->stall->session, &actions, elapsed, &feedback);
    audio_output_play(&shell->audio, &feedback);
    if (feedback.rumble > 0.0F && shell->settings.pad.rumble &&
        input_last_device(shell->input) == DEVICE_PAD) {
        pads_rumble(input_pad(shell->input), feedback.rumble, RUMBLE_MS);
    }

    shell->since_save += elapsed;
    shell->needs_paint |= feedback.worth_saving;
    if (!goes_on) {
        shell_notify(shell, LIFECYCLE_PLAY_ENDED);
    } else if (table_is_in_play(shell) ? feedback.worth_saving
                                       : shell->since_save >= SAVE_INTERVAL) {
        shell_save(shell);
    }
}

// Sleeps may end a millisecond early, and the cap holds all the same: each frame is due an interval
// after the one before it was, unless that one was late.
static void paint_if_due(Shell *shell) {
    if (next_frame_due(shell) <= shell->now + MILLISECOND) {
        const Nanoseconds on_time = shell->now - MILLISECOND;
        shell->next_frame_at = (shell->next_frame_at > on_time ? shell->next_frame_at : on_time) +
                               preferences_frame_interval(shell);
        paint_frame(shell);
    }
}

static bool wants_music(const Shell *shell) {
    if (lifecycle_is_running(shell->lifecycle)) {
        return shell->stall->session.game->view->has_music;
    }
    return menus_show(shell, &PIER_PAGE) && shell->lifecycle.interruptions == 0 &&
           shell->now - shell->last_input_at < PIER_MUSIC_TIME;
}

static void advance(Shell *shell, Nanoseconds elapsed) {
    if (lifecycle_is_running(shell->lifecycle) && !table_is_in_play(shell)) {
        shell->last_input_at = shell->now;
    }
    if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
        count_down(shell, elapsed);
    } else if (shell->lifecycle.phase == PHASE_PLAYING) {
        play(shell, elapsed);
    } else {
        loading_begin_dropped(shell);
    }
    shell_handle_ui_input(shell, input_repeat(shell->input, (double)elapsed / (double)SECOND));
    if (menus_show(shell, &REPLAY_PAGE)) {
        replay_page_advance(shell, elapsed);
    }
    audio_output_set_music(&shell->audio, wants_music(shell) && !shell->exiting);
    shell->needs_paint |=
        notices_age(&shell->notices, shell->now, shell->lifecycle.phase == PHASE_PLAYING);
}

void loop_run(Shell *shell) {
    while (!shell->exiting) {
        wait_for_work(shell);
        if (table_is_in_play(shell)) {
            // The wait was time played, and it came before whatever has ended it.
            advance(shell, take_elapsed_time(shell));
        }
        // Before the events, so that a shot is aimed with the motion that came before it.
        sensing_run(shell);
        drain_events(shell);
        advance(shell, take_elapsed_time(shell));
        if (!shell->exiting) {
            paint_if_due(shell);
        }
    }
}
