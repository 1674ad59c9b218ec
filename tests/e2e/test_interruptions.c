#include "harness/steps.h"

#include <signal.h>

// Over the second that counts as a stall.
#define STALL_SECONDS 1.5
#define COUNTDOWN_SECONDS 1.5
// The game counts time in ticks.
#define ROUNDING_SECONDS 0.02

enum {
    SMALLEST_PLAYABLE_SIDE = 320,
};

// Play must stop and be saved, stay stopped until a press, and be charged none of the time away.
static void expect_free_interruption(App *app, TestStep begin, TestStep end) {
    set_valorant_sensitivity(app);
    start_the_tour(app);
    aim_at_a_target(app);
    xdotool("click 1");
    await(app_status(app).hits == 1);
    xdotool("click 1");
    app_await_frames(app);
    begin(app);
    const Status left = app_expect_pause(app);
    assert_near(left.shots, 2, 0);

    end(app);
    app_expect_rest(app);
    assert_string_equal(app_status(app).printed.text, left.printed.text);

    const double continued_at = seconds_now();
    continue_playing(app);
    app_await_frames(app);
    xdotool("key Escape");
    app_expect_phase(app, "waiting");
    const double most_played = seconds_now() - continued_at - COUNTDOWN_SECONDS;
    app_expect_rest(app);
    const double charged = left.seconds_left - app_status(app).seconds_left;
    assert_true(charged > 0.0 && charged <= most_played + ROUNDING_SECONDS);
}

static void losing_the_focus_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, lose_focus, bring_back);
}

static void minimising_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, minimise, bring_back);
}

static void suspend(App *app) {
    app_send(app, "suspend");
}

static void resume(App *app) {
    app_send(app, "resume");
}

static void being_suspended_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, suspend, resume);
}

static void shrink(App *app) {
    resize(app, (Size){WINDOW_WIDTH, SMALLEST_PLAYABLE_SIDE - 1});
}

static void try_to_play_then_grow(App *app) {
    xdotool("key Return Escape");
    click_at(app, WINDOW_CENTRE);
    app_expect_rest(app);
    resize(app, (Size){WINDOW_WIDTH, SMALLEST_PLAYABLE_SIDE});
}

static void a_window_that_is_too_small_pauses_at_no_cost_and_cannot_be_played(void **state) {
    expect_free_interruption(*state, shrink, try_to_play_then_grow);
}

static void a_held_key_is_dropped_with_the_focus_and_the_returning_click_ignored(void **state) {
    App *app = *state;
    // SDL's own filter for that click lasts only 10 ms, and would hide a fault in the game's.
    app->environment = "SDL_MOUSE_FOCUS_CLICKTHROUGH=1";
    start_playing(app);
    xdotool("keydown space");
    await(app_status(app).shots >= 2);
    lose_focus(app);
    const Status left = app_expect_pause(app);
    xdotool("keyup space");

    click_at(app, WINDOW_CENTRE);
    await(desktop_active_window() == app->window);
    app_expect_rest(app);

    click_at(app, WINDOW_CENTRE);
    app_expect_countdown(app);
    await(app_status(app).played_seconds > left.played_seconds + 0.4);
    assert_near(app_status(app).shots, left.shots, 0);
}

static void losing_the_focus_stops_the_countdown(void **state) {
    App *app = *state;
    start_playing(app);
    app_await_frames(app);
    const Status paused = pause_playing(app);
    xdotool("key Return");
    app_expect_phase(app, "countdown");
    lose_focus(app);
    assert_string_equal(app_expect_pause(app).printed.text, paused.printed.text);
}

// A gap in time is an interruption that is over by the time that the game learns of it.
static void expect_free_gap(App *app, TestStep make_gap, double gap_seconds) {
    app_launch(app);
    const double started_at = seconds_now();
    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_await_frames(app);
    make_gap(app);
    app_expect_phase(app, "waiting");
    const double most_played = seconds_now() - started_at - gap_seconds;
    app_expect_rest(app);
    const double played = app_status(app).played_seconds;
    assert_true(played > 0.0 && played <= most_played + ROUNDING_SECONDS);
    continue_playing(app);
}

static void stall(App *app) {
    assert_int_equal(kill(app->game, SIGSTOP), 0);
    sleep_seconds(STALL_SECONDS);
    assert_int_equal(kill(app->game, SIGCONT), 0);
}

static void a_stall_of_over_a_second_pauses_at_no_cost(void **state) {
    expect_free_gap(*state, stall, STALL_SECONDS);
}

static void sleep_eight_hours(App *app) {
    app_send(app, "jump 8");
}

static void eight_hours_of_system_sleep_pause_at_no_cost(void **state) {
    expect_free_gap(*state, sleep_eight_hours, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(losing_the_focus_pauses_and_saves_at_no_cost),
        e2e_test(minimising_pauses_and_saves_at_no_cost),
        e2e_test(being_suspended_pauses_and_saves_at_no_cost),
        e2e_test(a_window_that_is_too_small_pauses_at_no_cost_and_cannot_be_played),
        e2e_test(a_held_key_is_dropped_with_the_focus_and_the_returning_click_ignored),
        e2e_test(losing_the_focus_stops_the_countdown),
        e2e_test(a_stall_of_over_a_second_pauses_at_no_cost),
        e2e_test(eight_hours_of_system_sleep_pause_at_no_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
