#include "harness/steps.h"

#include "boardwalk/base/memory.h"

#include <signal.h>

#define TICK_SECONDS 0.01
#define MOST_LOST_SECONDS 1.0

// The ending comes just after a regular save, so that only the last save can hold the shot.
static void expect_nothing_lost(App *app, TestStep end) {
    start_playing(app);
    const double started_at = seconds_now();
    await(app_status(app).played_seconds > 0.0);
    xdotool("key space");
    const double least_played = seconds_now() - started_at;
    app_await_frames(app);
    end(app);
    app_expect_exit(app, 0);
    const Status saved = app_status(app);
    assert_near(saved.shots, 1, 0);
    assert_true(saved.played_seconds >= least_played - TICK_SECONDS);
}

static void terminate(App *app) {
    kill(app->game, SIGTERM);
}

static void interrupt(App *app) {
    kill(app->game, SIGINT);
}

static void hang_up(App *app) {
    kill(app->game, SIGHUP);
}

// The window manager takes this key, and does what its close button does.
static void close_window(App *app) {
    assert_int_equal(desktop_active_window(), app->window);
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
    App *app = *state;
    app->environment = "PRELOAD_EARLY_SIGTERM=1";
    app_start(app);
    app_expect_exit(app, 0);
}

static void closing_the_window_loses_nothing(void **state) {
    expect_nothing_lost(*state, close_window);
}

static Status kill_outright(App *app) {
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
    return app_status(app);
}

static void being_killed_loses_at_most_a_second(void **state) {
    // Early, half way and late in the time between two saves.
    static const double SECONDS_TO_LIVE[] = {1.1, 1.25, 1.45};
    App *app = *state;
    for (size_t i = 0; i < COUNT_OF(SECONDS_TO_LIVE); i++) {
        const Phrase data_folder = phrase("data-%zu", i);
        app->data_folder = data_folder.text;
        start_playing(app);
        const double started_at = seconds_now();
        sleep_seconds(SECONDS_TO_LIVE[i]);
        const double played = seconds_now() - started_at;
        const double lost = played - kill_outright(app).played_seconds;
        print_message("killed after %.2f s of play, and lost %.2f s\n", played, lost);
        assert_true(lost <= MOST_LOST_SECONDS);
    }
}

static void a_killed_game_comes_back_paused_with_every_ball_where_it_was(void **state) {
    App *app = *state;
    start_playing(app);
    xdotool("keydown space");
    await(app_status(app).ball_count >= 3);
    const Status killed = kill_outright(app);
    xdotool("keyup space");

    // Only a game in the middle of a level counts down, and no tick passes while it does.
    app_launch(app);
    xdotool("key Return Escape");
    app_expect_phase(app, "countdown");
    assert_string_equal(app_expect_pause(app).printed.text, killed.printed.text);

    continue_playing(app);
    app_await_frames(app);
    const Status later = pause_playing(app);
    assert_true(later.played_seconds > killed.played_seconds);
    assert_near(later.shots, killed.shots, 0);
    assert_int_equal(later.ball_count, killed.ball_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(sigterm_loses_nothing),
        e2e_test(sigint_loses_nothing),
        e2e_test(sighup_loses_nothing),
        e2e_test(a_signal_that_comes_before_sdl_is_ready_still_ends_the_game),
        e2e_test(closing_the_window_loses_nothing),
        e2e_test(being_killed_loses_at_most_a_second),
        e2e_test(a_killed_game_comes_back_paused_with_every_ball_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
