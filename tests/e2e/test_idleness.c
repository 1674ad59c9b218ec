#include "moves.h"

static const Allowance POLLING_THE_PAD = {40.0, 0.03};

static void expect_idleness(Cabinet *cabinet, Move put_down, Allowance allowance) {
    // A sound is playing as the game is put down.
    xdotool("key space");
    cabinet_await_frames(cabinet);
    const Counts playing = cabinet_puppet(cabinet, "count");
    assert_true(playing.holds_pointer && playing.holds_off_screen_saver);
    put_down(cabinet);
    cabinet_expect_pause(cabinet);

    const Counts paused = cabinet_puppet(cabinet, "count");
    assert_false(paused.holds_pointer || paused.holds_off_screen_saver);
    expect_to_stay_idle(cabinet, allowance);
}

static void the_pier_moves_for_twenty_seconds_after_an_input_and_then_sleeps(void **state) {
    Cabinet *cabinet = *state;
    start_on_the_pier(cabinet);
    xdotool("key Down");
    let_pass(18.0);
    cabinet_await_frames(cabinet);
    assert_true(cabinet_puppet(cabinet, "count").asks_for_fast_timer);
    let_pass(2.5);
    expect_to_stay_idle(cabinet, ASLEEP);

    xdotool("key Up");
    let_pass(1.0);
    cabinet_await_frames(cabinet);
    lose_focus(cabinet);
    cabinet_expect_rest(cabinet);
}

static void press_escape(Cabinet *cabinet) {
    assert_int_equal(desktop_active_window(), cabinet->window);
    xdotool("key Escape");
}

static void a_paused_game_keeps_its_sound_ready_for_twenty_seconds_and_then_sleeps(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    pause_playing(cabinet);
    let_pass(2.0);
    xdotool("key Down");
    let_pass(20.5);
    assert_int_equal(cabinet_puppet(cabinet, "count").audio_devices_opened, 1);
    expect_to_stay_idle(cabinet, ASLEEP);

    // A hand on the mouse wakes it ahead of the click.
    xdotool("mousemove --window %ld 5 5 mousemove_relative 2 2", cabinet->window);
    await(cabinet_puppet(cabinet, "count").audio_devices_opened == 2);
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
        cabinet_test(the_pier_moves_for_twenty_seconds_after_an_input_and_then_sleeps),
        cabinet_test(a_paused_game_keeps_its_sound_ready_for_twenty_seconds_and_then_sleeps),
        cabinet_test(a_paused_game_without_sound_sleeps_at_once),
        cabinet_test(an_unfocused_game_sleeps),
        cabinet_test(a_minimised_game_sleeps),
        cabinet_test(a_paused_game_polls_its_pad_about_thirty_times_a_second),
        cabinet_test(an_unfocused_game_with_a_pad_sleeps),
        cabinet_test(a_minimised_game_with_a_pad_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
