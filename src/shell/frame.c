// One frame, and when the next is due.

#include "boardwalk/shell/shell.h"

#include "access/narrator.h"
#include "access/scanning.h"
#include "draw.h"
#include "dropped_file.h"
#include "events.h"
#include "menus.h"
#include "phase.h"
#include "play/play.h"

#include "boardwalk/platform/pads.h"

#include <stdlib.h>

#define LONGEST_FRAME SECOND
// From the last input, so that the music has faded by the time that the pier stops moving.
#define PIER_MUSIC_TIME (17 * SECOND)
// From the last input too. Bluetooth and HDMI lose the first sound after a device is opened.
#define AUDIO_OPEN_TIME (20 * SECOND)
#define PAD_POLL_INTERVAL (33 * MILLISECOND)
#define PLUG_POLL_INTERVAL SECOND
// A level that loads faster than this keeps the old picture up, rather than flash a progress bar.
#define LOADING_GRACE (120 * MILLISECOND)
// The same for a restart, which must not be seen to load even on a slow disk.
#define RESTART_GRACE SECOND
// Of each frame, for the jobs that have no thread.
#define JOB_SLICE (6 * MILLISECOND)
// The same during a load, when only its progress bar moves.
#define LOADING_SLICE (50 * MILLISECOND)

// A window that is only too small still has the player's attention.
static bool is_in_front(const Shell *shell) {
    return (shell->lifecycle.interruptions & ~(uint32_t)INTERRUPTION_TOO_SMALL) == 0;
}

static void handle_events(Shell *shell) {
    const Nanoseconds began = clock_now();
    if (is_in_front(shell)) {
        pads_poll();
    }
    Event event;
    while (!shell->quits && events_next(shell->display.window, &event)) {
        shell_handle_event(shell, &event);
    }
    input_guard_update(&shell->menus.guard, began);
}

// Also pauses the game if the machine has slept. On some systems that stops one clock and not the
// other, and on the rest it looks like a very long frame.
static Nanoseconds take_elapsed_time(Shell *shell) {
    const Nanoseconds now_before = shell->frame.now;
    const Nanoseconds calendar_before = shell->frame.calendar;
    shell->frame.now = clock_now();
    shell->frame.calendar = clock_calendar();
    const Nanoseconds elapsed = shell->frame.now - now_before;
    const Nanoseconds drift = shell->frame.calendar - calendar_before - elapsed;
    const Nanoseconds longest =
        LONGEST_FRAME + (shell_plays_puzzle(shell) ? PLUG_POLL_INTERVAL : 0);
    if (lifecycle_is_running(shell->lifecycle) &&
        (elapsed > longest || llabs(drift) > LONGEST_FRAME)) {
        phase_notify(shell, LIFECYCLE_SUSPENDED);
        phase_notify(shell, LIFECYCLE_RESUMED);
    }
    return elapsed;
}

// Empty for silence.
static Phrase wanted_tune(Shell *shell) {
    if (shell->quits) {
        return (Phrase){0};
    }
    if (lifecycle_is_running(shell->lifecycle)) {
        const GameView *view = shell->session->game->view;
        return view->tune != NULL ? view->tune(&shell->session->save.run) : (Phrase){0};
    }
    const bool pier_plays = shell_page(shell)->page.kind == &PIER_PAGE &&
                            !shell_is_interrupted(shell) &&
                            shell->frame.now - shell->frame.last_input_at < PIER_MUSIC_TIME;
    return pier_plays ? phrase(DEFAULT_TUNE) : (Phrase){0};
}

static void advance(Shell *shell) {
    const Nanoseconds elapsed = take_elapsed_time(shell);
    if (shell_plays_in_real_time(shell)) {
        shell->frame.last_input_at = shell->frame.now;
    }
    dropped_file_open(shell);
    play_advance(shell, elapsed);
    shell_handle_ui_input(shell, input_repeat(shell->input, clock_seconds(elapsed)));
    shell_handle_ui_input(shell, scanning_update(shell));
    audio_output_set_music(&shell->audio, wanted_tune(shell).text);
    shell->frame.needs_redraw |=
        notices_age(&shell->notices, shell->frame.now, shell->lifecycle.phase == PHASE_PLAYING);
}

static Nanoseconds next_draw(const Shell *shell) {
    const FrameState *frame = &shell->frame;
    if (!lifecycle_may_draw(shell->lifecycle) || !(frame->needs_redraw || frame->animating)) {
        return NEVER;
    }
    const bool is_restart = shell->loading.loader.request.new_game.skips_card;
    const Nanoseconds grace_ends =
        shell->loading.started_at + (is_restart ? RESTART_GRACE : LOADING_GRACE);
    const bool in_grace = shell->lifecycle.phase == PHASE_LOADING && !shell->loading.is_first &&
                          frame->next_draw_at < grace_ends;
    return in_grace ? grace_ends : frame->next_draw_at;
}

// A sleep may end a millisecond early. The cap holds all the same, since each frame is due one
// interval after the previous one was due, unless that one was late.
static void draw_if_due(Shell *shell) {
    FrameState *frame = &shell->frame;
    if (next_draw(shell) <= frame->now + MILLISECOND) {
        const Nanoseconds on_time = frame->now - MILLISECOND;
        frame->next_draw_at = (frame->next_draw_at > on_time ? frame->next_draw_at : on_time) +
                              graphics_frame_interval(&shell->graphics);
        shell_draw(shell);
    }
}

// Outside real-time play the shell sleeps until an event, or the first of these timers.
static Nanoseconds update_timers(Shell *shell) {
    const InputGuard *guard = &shell->menus.guard;
    window_confine_pointer(shell->display.window, guard->is_up && guard->holds_pointer);
    if (clock_now() >= shell->preferences.retry_at) {
        preferences_store_settings(&shell->preferences);
    }
    const Nanoseconds audio_open_until =
        shell_is_interrupted(shell) ? 0 : shell->frame.last_input_at + AUDIO_OPEN_TIME;
    const Nanoseconds pad_interval = pads_any_attached() ? PAD_POLL_INTERVAL : PLUG_POLL_INTERVAL;

    Nanoseconds due = menus_update(shell);
    due = clock_earlier(due, audio_output_update(&shell->audio, audio_open_until, clock_now()));
    due = clock_earlier(due, play_update_puzzle(shell));
    due = clock_earlier(due, play_update_motion(shell));
    due = clock_earlier(due, scanning_due(shell));
    due = clock_earlier(due, shell->preferences.retry_at);
    due = clock_earlier(due, shell->notices.news_ends != 0 ? shell->notices.news_ends : NEVER);
    due = clock_earlier(due, guard->is_up ? guard->drops_at : NEVER);
    return clock_earlier(due, is_in_front(shell) ? shell->frame.now + pad_interval : NEVER);
}

NextFrame shell_frame(Shell *shell) {
    if (shell_plays_puzzle(shell)) {
        // Runs the ticks that elapsed while the loop slept, before the event that woke it.
        advance(shell);
    }
    // Before the events, so that a shot is aimed with the motion that came before it.
    play_read_motion(shell);
    handle_events(shell);
    advance(shell);
    if (!shell->quits) {
        narrator_update(shell);
        draw_if_due(shell);
    }
    if (shell->quits) {
        return (NextFrame){.quits = true};
    }

    const bool is_real_time = shell_plays_in_real_time(shell);
    Nanoseconds due = is_real_time ? NEVER : update_timers(shell);
    const Nanoseconds slice = shell->lifecycle.phase == PHASE_LOADING ? LOADING_SLICE : JOB_SLICE;
    due = clock_earlier(due, jobs_run(clock_now() + slice));
    clock_set_precise(next_draw(shell) != NEVER);
    return (NextFrame){.due = clock_earlier(due, next_draw(shell)),
                       .wakes_on_event = !is_real_time};
}
