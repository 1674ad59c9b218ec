#include "harness/steps.h"

static const IdleLimits POLLING_THE_PAD = {40.0, 0.03};

static void expect_idleness(App *app, TestStep interrupt, IdleLimits limits) {
    // A sound is playing as the game is put down.
    xdotool("key space");
    app_await_frames(app);
    const Readings playing = app_read(app);
    assert_true(playing.holds_pointer && playing.holds_off_screen_saver);
    interrupt(app);
    app_expect_pause(app);

    const Readings paused = app_read(app);
    assert_false(paused.holds_pointer || paused.holds_off_screen_saver);
    expect_to_stay_idle(app, limits);
}

static void the_pier_moves_for_twenty_seconds_after_an_input_and_then_sleeps(void **state) {
    App *app = *state;
    start_on_the_pier(app);
    xdotool("key Down");
    sleep_seconds(18.0);
    app_await_frames(app);
    assert_true(app_read(app).asks_for_fast_timer);
    sleep_seconds(2.5);
    expect_to_stay_idle(app, ASLEEP);

    xdotool("key Up");
    sleep_seconds(1.0);
    app_await_frames(app);
    lose_focus(app);
    app_expect_rest(app);
}

static void press_escape(App *app) {
    assert_int_equal(desktop_active_window(), app->window);
    xdotool("key Escape");
}

static void a_paused_game_keeps_its_sound_ready_for_twenty_seconds_and_then_sleeps(void **state) {
    App *app = *state;
    start_playing(app);
    pause_playing(app);
    sleep_seconds(2.0);
    xdotool("key Down");
    sleep_seconds(20.5);
    assert_int_equal(app_read(app).audio_devices_opened, 1);
    expect_to_stay_idle(app, ASLEEP);

    // A hand on the mouse wakes it ahead of the click.
    xdotool("mousemove --window %ld 5 5 mousemove_relative 2 2", app->window);
    await(app_read(app).audio_devices_opened == 2);
}

static void a_paused_game_without_sound_sleeps_at_once(void **state) {
    mute(*state);
    start_playing(*state);
    expect_idleness(*state, press_escape, ASLEEP);
}

static void an_unfocused_game_sleeps(void **state) {
    start_playing(*state);
    expect_idleness(*state, lose_focus, ASLEEP);
}

static void a_minimised_game_sleeps(void **state) {
    start_playing(*state);
    expect_idleness(*state, minimise, ASLEEP);
}

static void a_paused_game_polls_its_pad_about_thirty_times_a_second(void **state) {
    mute(*state);
    start_with_a_late_pad(*state);
    expect_idleness(*state, press_escape, POLLING_THE_PAD);
}

static void an_unfocused_game_with_a_pad_sleeps(void **state) {
    start_with_a_late_pad(*state);
    expect_idleness(*state, lose_focus, ASLEEP);
}

static void a_minimised_game_with_a_pad_sleeps(void **state) {
    start_with_a_late_pad(*state);
    expect_idleness(*state, minimise, ASLEEP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(the_pier_moves_for_twenty_seconds_after_an_input_and_then_sleeps),
        e2e_test(a_paused_game_keeps_its_sound_ready_for_twenty_seconds_and_then_sleeps),
        e2e_test(a_paused_game_without_sound_sleeps_at_once),
        e2e_test(an_unfocused_game_sleeps),
        e2e_test(a_minimised_game_sleeps),
        e2e_test(a_paused_game_polls_its_pad_about_thirty_times_a_second),
        e2e_test(an_unfocused_game_with_a_pad_sleeps),
        e2e_test(a_minimised_game_with_a_pad_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
