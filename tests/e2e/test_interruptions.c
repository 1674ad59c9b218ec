#include "moves.h"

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
static void expect_free_interruption(Cabinet *cabinet, Move begin, Move end) {
    set_valorant_sensitivity(cabinet);
    start_playing(cabinet);
    aim_at_a_target(cabinet);
    xdotool("click 1");
    await(cabinet_status(cabinet).hits == 1);
    xdotool("click 1");
    cabinet_await_frames(cabinet);
    begin(cabinet);
    const Status left = cabinet_expect_pause(cabinet);
    assert_near(left.shots, 2, 0);

    end(cabinet);
    cabinet_expect_rest(cabinet);
    assert_string_equal(cabinet_status(cabinet).printed.text, left.printed.text);

    const double continued_at = seconds_now();
    continue_playing(cabinet);
    cabinet_await_frames(cabinet);
    xdotool("key Escape");
    cabinet_expect_phase(cabinet, "waiting");
    const double most_played = seconds_now() - continued_at - COUNTDOWN_SECONDS;
    cabinet_expect_rest(cabinet);
    const double charged = left.seconds_left - cabinet_status(cabinet).seconds_left;
    assert_true(charged > 0.0 && charged <= most_played + ROUNDING_SECONDS);
}

static void losing_the_focus_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, lose_focus, bring_back);
}

static void minimising_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, minimise, bring_back);
}

static void suspend(Cabinet *cabinet) {
    cabinet_puppet(cabinet, "suspend");
}

static void resume(Cabinet *cabinet) {
    cabinet_puppet(cabinet, "resume");
}

static void being_suspended_pauses_and_saves_at_no_cost(void **state) {
    expect_free_interruption(*state, suspend, resume);
}

static void shrink(Cabinet *cabinet) {
    resize(cabinet, (Size){WINDOW_WIDTH, SMALLEST_PLAYABLE_SIDE - 1});
}

static void try_to_play_then_grow(Cabinet *cabinet) {
    xdotool("key Return Escape");
    click_at(cabinet, ON_PANEL);
    cabinet_expect_rest(cabinet);
    resize(cabinet, (Size){WINDOW_WIDTH, SMALLEST_PLAYABLE_SIDE});
}

static void a_window_that_is_too_small_pauses_at_no_cost_and_cannot_be_played(void **state) {
    expect_free_interruption(*state, shrink, try_to_play_then_grow);
}

static void a_held_key_is_dropped_with_the_focus_and_the_returning_click_ignored(void **state) {
    Cabinet *cabinet = *state;
    // SDL's own filter for that click lasts only 10 ms, and would hide a fault in the game's.
    cabinet->environment = "SDL_MOUSE_FOCUS_CLICKTHROUGH=1";
    start_playing(cabinet);
    xdotool("keydown space");
    await(cabinet_status(cabinet).shots >= 2);
    lose_focus(cabinet);
    const Status left = cabinet_expect_pause(cabinet);
    xdotool("keyup space");

    click_at(cabinet, ON_PANEL);
    await(desktop_active_window() == cabinet->window);
    cabinet_expect_rest(cabinet);

    click_at(cabinet, ON_PANEL);
    cabinet_expect_countdown(cabinet);
    await(cabinet_status(cabinet).played_seconds > left.played_seconds + 0.4);
    assert_near(cabinet_status(cabinet).shots, left.shots, 0);
}

static void losing_the_focus_stops_the_countdown(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    cabinet_await_frames(cabinet);
    const Status paused = pause_playing(cabinet);
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "countdown");
    lose_focus(cabinet);
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, paused.printed.text);
}

// A gap in time is an interruption that is over by the time that the game learns of it.
static void expect_free_gap(Cabinet *cabinet, Move make_gap, double gap_seconds) {
    cabinet_launch(cabinet);
    const double started_at = seconds_now();
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    cabinet_await_frames(cabinet);
    make_gap(cabinet);
    cabinet_expect_phase(cabinet, "waiting");
    const double most_played = seconds_now() - started_at - gap_seconds;
    cabinet_expect_rest(cabinet);
    const double played = cabinet_status(cabinet).played_seconds;
    assert_true(played > 0.0 && played <= most_played + ROUNDING_SECONDS);
    continue_playing(cabinet);
}

static void stall(Cabinet *cabinet) {
    assert_int_equal(kill(cabinet->game, SIGSTOP), 0);
    let_pass(STALL_SECONDS);
    assert_int_equal(kill(cabinet->game, SIGCONT), 0);
}

static void a_stall_of_over_a_second_pauses_at_no_cost(void **state) {
    expect_free_gap(*state, stall, STALL_SECONDS);
}

static void sleep_the_night(Cabinet *cabinet) {
    cabinet_puppet(cabinet, "jump 8");
}

static void eight_hours_of_system_sleep_pause_at_no_cost(void **state) {
    expect_free_gap(*state, sleep_the_night, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(losing_the_focus_pauses_and_saves_at_no_cost),
        cabinet_test(minimising_pauses_and_saves_at_no_cost),
        cabinet_test(being_suspended_pauses_and_saves_at_no_cost),
        cabinet_test(a_window_that_is_too_small_pauses_at_no_cost_and_cannot_be_played),
        cabinet_test(a_held_key_is_dropped_with_the_focus_and_the_returning_click_ignored),
        cabinet_test(losing_the_focus_stops_the_countdown),
        cabinet_test(a_stall_of_over_a_second_pauses_at_no_cost),
        cabinet_test(eight_hours_of_system_sleep_pause_at_no_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
