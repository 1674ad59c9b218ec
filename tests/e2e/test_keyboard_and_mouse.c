#include "moves.h"

#define DEGREES_PER_COUNT 0.028

static void the_keyboard_alone_plays_from_launch_to_quit(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    xdotool("key space keydown w keydown d");
    await(cabinet_status(cabinet).x > 0.0);
    xdotool("keyup w keyup d keydown Right keydown Down");
    await(cabinet_status(cabinet).yaw_degrees > 0.0);
    xdotool("keyup Right keyup Down key p");
    const Status paused = cabinet_expect_pause(cabinet);
    assert_true(paused.in_progress);
    assert_near(paused.shots, 1, 0);
    assert_true(paused.z < START_Z);
    assert_true(paused.pitch_degrees < START_PITCH_DEGREES);

    xdotool("key Escape");
    cabinet_expect_countdown(cabinet);
    pause_playing(cabinet);
    xdotool("key Left Return");
    cabinet_expect_exit(cabinet, 0);
}

static void ask_to_restart(Cabinet *cabinet) {
    xdotool("key Right Return");
    cabinet_expect_phase(cabinet, "menu");
}

static Status restart(Cabinet *cabinet, const char *keys_to_the_answer) {
    ask_to_restart(cabinet);
    xdotool("key %s Return", keys_to_the_answer);
    cabinet_expect_phase(cabinet, "loading");
    return cabinet_expect_pause(cabinet);
}

static void restart_asks_first_and_going_back_changes_nothing(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    const Status paused = pause_playing(cabinet);
    ask_to_restart(cabinet);
    xdotool("key Escape");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, paused.printed.text);

    // The focus is still on Restart, and the first answer keeps the game.
    xdotool("key Return Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_countdown(cabinet);
    assert_near(pause_playing(cabinet).shots, 1, 0);
}

static void restarting_the_level_counts_as_a_retry_until_a_new_game(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    pause_playing(cabinet);
    const Status retried = restart(cabinet, "Right");
    assert_near(retried.retries, 1, 0);
    assert_near(retried.shots, 0, 0);

    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    cabinet_await_frames(cabinet);
    pause_playing(cabinet);
    const Status fresh = restart(cabinet, "Right Right");
    assert_near(fresh.retries, 0, 0);
    assert_near(fresh.played_seconds, 0, 0);
}

static void the_mouse_alone_plays_from_launch_to_quit(void **state) {
    Cabinet *cabinet = *state;
    set_valorant_sensitivity(cabinet);
    cabinet_launch(cabinet);
    click_at(cabinet, ON_PANEL);
    cabinet_expect_phase(cabinet, "playing");
    aim_at_a_target(cabinet);
    xdotool("click 1");
    await(cabinet_status(cabinet).hits == 1);
    xdotool("mousedown 3");
    await(cabinet_status(cabinet).z < START_Z);
    xdotool("mouseup 3 click 2");
    const Status paused = cabinet_expect_pause(cabinet);
    assert_near(paused.shots, 1, 0);
    assert_true(paused.score > 0);

    click_at(cabinet, ON_PAUSED_QUIT);
    cabinet_expect_exit(cabinet, 0);
}

static void the_mouse_turns_by_exactly_its_counts_and_only_in_play(void **state) {
    Cabinet *cabinet = *state;
    set_valorant_sensitivity(cabinet);
    start_playing(cabinet);
    cabinet_await_frames(cabinet);
    // Together they go further than the desktop is wide.
    xdotool("mousemove_relative 700 100 mousemove_relative 800 51 mousemove_relative -- -1 -1");
    const Status turned = pause_playing(cabinet);
    assert_near(turned.cm_per_360, 40.82, 0.001);
    assert_near(turned.yaw_degrees, 1499 * DEGREES_PER_COUNT, 0.001);
    assert_near(turned.pitch_degrees, START_PITCH_DEGREES - 150 * DEGREES_PER_COUNT, 0.001);

    xdotool("mousemove_relative -- -40 -30");
    continue_playing(cabinet);
    cabinet_await_frames(cabinet);
    const Status later = pause_playing(cabinet);
    assert_near(later.yaw_degrees, turned.yaw_degrees, 0);
    assert_near(later.pitch_degrees, turned.pitch_degrees, 0);
}

static void slow_counts_and_a_flood_of_them_turn_the_range_by_the_formula(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "range";
    write_data_file(cabinet, "settings.ini",
                    "[mouse]\nscale = valorant\nsensitivity = 0.4\n[game]\ncountdown = 0\n");
    cabinet_open(cabinet, "range --size 640x480", "waiting");
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    cabinet_await_frames(cabinet);
    xdotool("$(yes mousemove_relative 5 0 sleep 0.005 | head -n 100)");
    // SDL 2.26 takes most of these for repeats.
    xdotool("$(yes mousemove_relative 1 0 | head -n 500)");
    assert_near(pause_playing(cabinet).yaw_degrees, 1000 * DEGREES_PER_COUNT, 0.001);

    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    cabinet_puppet(cabinet, "sweep 16000");
    assert_near(pause_playing(cabinet).yaw_degrees, 17000 * DEGREES_PER_COUNT - 360.0, 0.001);
}

static void another_scale_keeps_the_distance_and_takes_its_own_field_of_view(void **state) {
    Cabinet *cabinet = *state;
    set_valorant_sensitivity(cabinet);
    cabinet_launch(cabinet);
    xdotool("key Down Return e e e Down Left Down Down Down Down Return");
    cabinet_expect_phase(cabinet, "menu");
    // Keys make text only once the page that takes it has opened.
    cabinet_expect_rest(cabinet);
    xdotool("key 9 0 Return");
    await_setting("field_of_view = 73.7");
    await_setting("sensitivity = 1.2727");
    assert_near(cabinet_status(cabinet).cm_per_360, 40.82, 0.001);
}

static unsigned color_in_play(Cabinet *cabinet) {
    cabinet_puppet(cabinet, "watch 1 0.2 0.9");
    cabinet_await_frames(cabinet);
    return cabinet_puppet(cabinet, "count").watched_color;
}

// The range's room stands still, so its colours change only as the view turns.
static void a_move_that_comes_during_the_frame_caps_wait_is_in_the_next_frame(void **state) {
    Cabinet *cabinet = *state;
    write_data_file(cabinet, "settings.ini", "[display]\nframe_cap = 30\n");
    cabinet->opening = "range --size 320x320 --seed 1";
    cabinet->game_id = "range";
    cabinet_launch(cabinet);
    continue_playing(cabinet);
    const unsigned before = color_in_play(cabinet);
    cabinet_puppet(cabinet, "nudge 2000");
    await(cabinet_status(cabinet).yaw_degrees > 0.0);
    const unsigned next = cabinet_puppet(cabinet, "count").watched_color;
    assert_int_not_equal(next, before);
    assert_int_equal(next, color_in_play(cabinet));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(the_keyboard_alone_plays_from_launch_to_quit),
        cabinet_test(restart_asks_first_and_going_back_changes_nothing),
        cabinet_test(restarting_the_level_counts_as_a_retry_until_a_new_game),
        cabinet_test(the_mouse_alone_plays_from_launch_to_quit),
        cabinet_test(the_mouse_turns_by_exactly_its_counts_and_only_in_play),
        cabinet_test(slow_counts_and_a_flood_of_them_turn_the_range_by_the_formula),
        cabinet_test(another_scale_keeps_the_distance_and_takes_its_own_field_of_view),
        cabinet_test(a_move_that_comes_during_the_frame_caps_wait_is_in_the_next_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
