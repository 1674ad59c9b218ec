#include "shell.h"

#include "boardwalk/platform/pads.h"

#include <stdlib.h>

#define SAVE_INTERVAL (500 * MILLISECOND)
#define LONGEST_FRAME SECOND
#define PAD_POLL_INTERVAL (33 * MILLISECOND)
#define PLUG_POLL_INTERVAL SECOND
// A level that loads faster than this keeps the old picture up, rather than flash a progress bar.
#define LOADING_GRACE (120 * MILLISECOND)

enum {
    RUMBLE_MS = 70,
    // Keeps the frame cap just out of the way of a vsync that works.
    FRAME_CAP_HEADROOM_HZ = 4,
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
    const int32_t cap = window_refresh_rate(shell->display.window) + FRAME_CAP_HEADROOM_HZ;
    const Nanoseconds due = shell->painted_at + (shell->options.window.vsync ? SECOND / cap : 0);
    const bool in_grace = shell->lifecycle.phase == PHASE_LOADING &&
                          shell->load.kind != LOAD_SAVE &&
                          due < shell->load.started + LOADING_GRACE;
    return in_grace ? shell->load.started + LOADING_GRACE : due;
}

static Nanoseconds next_pad_poll(const Shell *shell) {
    if (!has_attention(shell)) {
        return NEVER;
    }
    return shell->now + (pads_any_attached() ? PAD_POLL_INTERVAL : PLUG_POLL_INTERVAL);
}

// The wait comes before the input is read, so that a frame shows the newest input there is.
static void wait_for_work(Shell *shell) {
    const Nanoseconds frame_due = next_frame_due(shell);
    if (lifecycle_is_running(shell->lifecycle)) {
        clock_sleep_until(frame_due);
    } else {
        events_wait(earlier(earlier(frame_due, next_pad_poll(shell)),
                            speaker_tend(&shell->speaker, clock_now())));
    }
}

static void drain_events(Shell *shell) {
    if (has_attention(shell)) {
        pads_poll();
    }
    Event event;
    while (!shell->exiting && events_next(shell->display.window, &event)) {
        shell_handle_event(shell, &event);
    }
}

// Sleep stops one clock and not the other on some systems, and on the rest looks like a stall.
static Nanoseconds take_elapsed_time(Shell *shell) {
    const Nanoseconds now_before = shell->now;
    const Nanoseconds calendar_before = shell->calendar;
    shell_read_clocks(shell);
    const Nanoseconds elapsed = shell->now - now_before;
    const Nanoseconds drift = shell->calendar - calendar_before - elapsed;
    if (lifecycle_is_running(shell->lifecycle) &&
        (elapsed > LONGEST_FRAME || llabs(drift) > LONGEST_FRAME)) {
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
    Cue beat = cue_plain(&shell->load.beat);
    if (shell->countdown_left <= 0) {
        beat.pitch = 2.0F;
        speaker_play(&shell->speaker, beat);
        shell_notify(shell, LIFECYCLE_COUNTDOWN_ENDED);
    } else if (shell->countdown_left / COUNTDOWN_BEAT != beat_before) {
        speaker_play(&shell->speaker, beat);
    }
}

static void play(Shell *shell, Nanoseconds elapsed) {
    const Actions actions = input_take_actions(shell->input);
    Feedback feedback = {0};
    const bool goes_on = booth_advance(&shell->booth, &actions, elapsed, &feedback);
    for (size_t i = 0; i < feedback.cue_count; i++) {
        speaker_play(&shell->speaker, feedback.cues[i]);
    }
    if (feedback.rumble > 0.0F && input_last_device(shell->input) == DEVICE_PAD) {
        pads_rumble(feedback.rumble, RUMBLE_MS);
    }
    notices_age(&shell->notices, (float)elapsed / (float)SECOND);
    shell->since_save += elapsed;
    if (!goes_on) {
        shell_notify(shell, LIFECYCLE_PLAY_ENDED);
    } else if (shell->since_save >= SAVE_INTERVAL) {
        shell_save(shell);
    }
}

void loop_run(Shell *shell) {
    while (!shell->exiting) {
        wait_for_work(shell);
        drain_events(shell);
        const Nanoseconds elapsed = take_elapsed_time(shell);
        if (shell->lifecycle.phase == PHASE_COUNTDOWN) {
            count_down(shell, elapsed);
        } else if (shell->lifecycle.phase == PHASE_PLAYING) {
            play(shell, elapsed);
        }
        // The sleep may end up to a millisecond early.
        if (!shell->exiting && next_frame_due(shell) <= shell->now + MILLISECOND) {
            paint_frame(shell);
        }
    }
}
