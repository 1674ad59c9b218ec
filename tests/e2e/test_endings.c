#include "moves.h"

#include "boardwalk/base/memory.h"

#include <signal.h>

#define TICK_SECONDS 0.01
#define MOST_LOST_SECONDS 1.0

// The ending comes just after a regular save, so that only the last save can hold the shot.
static void expect_nothing_lost(Cabinet *cabinet, Move end) {
    start_playing(cabinet);
    const double started_at = seconds_now();
    await(cabinet_status(cabinet).played_seconds > 0.0);
    xdotool("key space");
    const double least_played = seconds_now() - started_at;
    cabinet_await_frames(cabinet);
    end(cabinet);
    cabinet_expect_exit(cabinet, 0);
    const Status saved = cabinet_status(cabinet);
    assert_near(saved.shots, 1, 0);
    assert_true(saved.played_seconds >= least_played - TICK_SECONDS);
}

static void terminate(Cabinet *cabinet) {
    kill(cabinet->game, SIGTERM);
}

static void interrupt(Cabinet *cabinet) {
    kill(cabinet->game, SIGINT);
}

static void hang_up(Cabinet *cabinet) {
    kill(cabinet->game, SIGHUP);
}

// The window manager takes this key, and does what its close button does.
static void close_window(Cabinet *cabinet) {
    assert_int_equal(desktop_active_window(), cabinet->window);
    xdotool("key alt+F4");
}

static void sigterm_loses_nothing(void **state) {
    expect_nothing_lost(*state, terminate);
}

static void sigint_loses_nothing(void **state) {
    expect_nothing_lost(*state, interrupt);
}

static void sighup_loses_nothing(void **state) {
    expect_nothing_lost(*state, hang_up);
}

static void a_signal_that_comes_before_sdl_is_ready_still_ends_the_game(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "BOARDWALK_EARLY_SIGTERM=1";
    cabinet_start(cabinet);
    cabinet_expect_exit(cabinet, 0);
}

static void closing_the_window_loses_nothing(void **state) {
    expect_nothing_lost(*state, close_window);
}

static Status kill_outright(Cabinet *cabinet) {
    kill(cabinet->game, SIGKILL);
    cabinet_expect_exit(cabinet, KILLED_BY_SIGNAL + SIGKILL);
    return cabinet_status(cabinet);
}

static void being_killed_loses_at_most_a_second(void **state) {
    // Early, half way and late in the time between two saves.
    static const double SECONDS_TO_LIVE[] = {1.1, 1.25, 1.45};
    Cabinet *cabinet = *state;
    for (size_t i = 0; i < COUNT_OF(SECONDS_TO_LIVE); i++) {
        const Phrase data_folder = phrase("data-%zu", i);
        cabinet->data_folder = data_folder.text;
        start_playing(cabinet);
        const double started_at = seconds_now();
        let_pass(SECONDS_TO_LIVE[i]);
        const double played = seconds_now() - started_at;
        const double lost = played - kill_outright(cabinet).played_seconds;
        print_message("killed after %.2f s of play, and lost %.2f s\n", played, lost);
        assert_true(lost <= MOST_LOST_SECONDS);
    }
}

static void a_killed_game_comes_back_paused_with_every_ball_where_it_was(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    xdotool("keydown space");
    await(cabinet_status(cabinet).ball_count >= 3);
    const Status killed = kill_outright(cabinet);
    xdotool("keyup space");

    // Only a game in the middle of a level counts down, and no tick passes while it does.
    cabinet_launch(cabinet);
    xdotool("key Return Escape");
    cabinet_expect_phase(cabinet, "countdown");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, killed.printed.text);

    continue_playing(cabinet);
    cabinet_await_frames(cabinet);
    const Status later = pause_playing(cabinet);
    assert_true(later.played_seconds > killed.played_seconds);
    assert_near(later.shots, killed.shots, 0);
    assert_int_equal(later.ball_count, killed.ball_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(sigterm_loses_nothing),
        cabinet_test(sigint_loses_nothing),
        cabinet_test(sighup_loses_nothing),
        cabinet_test(a_signal_that_comes_before_sdl_is_ready_still_ends_the_game),
        cabinet_test(closing_the_window_loses_nothing),
        cabinet_test(being_killed_loses_at_most_a_second),
        cabinet_test(a_killed_game_comes_back_paused_with_every_ball_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
