#include "harness/widgets.h"

#define DEGREES_PER_COUNT 0.028

static void the_keyboard_alone_plays_from_launch_to_quit(void **state) {
    App *app = *state;
    start_playing(app);
    xdotool("key space keydown w keydown d");
    await(app_status(app).x > 0.0);
    xdotool("keyup w keyup d keydown Right keydown Down");
    await(app_status(app).yaw_degrees > 0.0);
    xdotool("keyup Right keyup Down key p");
    const Status paused = app_expect_pause(app);
    assert_true(paused.in_progress);
    assert_near(paused.shots, 1, 0);
    assert_true(paused.z < START_Z);
    assert_true(paused.pitch_degrees < START_PITCH_DEGREES);

    xdotool("key Escape");
    app_expect_countdown(app);
    pause_playing(app);
    choose_widget(app, "Quit");
    app_expect_exit(app, 0);
}

static void ask_to_restart(App *app) {
    choose_widget(app, "Restart");
    app_expect_phase(app, "menu");
}

static Status restart(App *app, const char *answer) {
    ask_to_restart(app);
    choose_widget(app, answer);
    app_expect_phase(app, "loading");
    return app_expect_pause(app);
}

static void restart_asks_first_and_going_back_changes_nothing(void **state) {
    App *app = *state;
    start_the_tour(app);
    fire_the_first_shot(app);
    const Status paused = pause_playing(app);
    ask_to_restart(app);
    xdotool("key Escape");
    assert_string_equal(app_expect_pause(app).printed.text, paused.printed.text);

    // The focus is still on Restart, and the first answer keeps the game.
    xdotool("key Return Return");
    app_expect_phase(app, "menu");
    app_expect_phase(app, "waiting");
    app_expect_countdown(app);
    assert_near(pause_playing(app).shots, 1, 0);
}

static void restarting_the_level_counts_as_a_retry_until_a_new_game(void **state) {
    App *app = *state;
    start_the_tour(app);
    fire_the_first_shot(app);
    pause_playing(app);
    const Status retried = restart(app, "This level");
    assert_near(retried.retries, 1, 0);
    assert_near(retried.shots, 0, 0);

    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_await_frames(app);
    pause_playing(app);
    const Status fresh = restart(app, "New game");
    assert_near(fresh.retries, 0, 0);
    assert_near(fresh.played_seconds, 0, 0);
}

static void the_mouse_alone_plays_from_launch_to_quit(void **state) {
    App *app = *state;
    set_valorant_sensitivity(app);
    app->options = "--stage classic";
    app_launch(app);
    click_widget(app, "Start");
    app_expect_phase(app, "playing");
    aim_at_a_target(app);
    xdotool("click 1");
    await(app_status(app).hits == 1);
    xdotool("mousedown 3");
    await(app_status(app).z < START_Z);
    xdotool("mouseup 3 click 2");
    const Status paused = app_expect_pause(app);
    assert_near(paused.shots, 1, 0);
    assert_true(paused.score > 0);

    click_widget(app, "Quit");
    app_expect_exit(app, 0);
}

static void the_mouse_turns_by_exactly_its_counts_and_only_in_play(void **state) {
    App *app = *state;
    set_valorant_sensitivity(app);
    start_playing(app);
    app_await_frames(app);
    // Together they go further than the desktop is wide.
    xdotool("mousemove_relative 700 100 mousemove_relative 800 51 mousemove_relative -- -1 -1");
    const Status turned = pause_playing(app);
    assert_near(turned.cm_per_360, 40.82, 0.001);
    assert_near(turned.yaw_degrees, 1499 * DEGREES_PER_COUNT, 0.001);
    assert_near(turned.pitch_degrees, START_PITCH_DEGREES - 150 * DEGREES_PER_COUNT, 0.001);

    xdotool("mousemove_relative -- -40 -30");
    continue_playing(app);
    app_await_frames(app);
    const Status later = pause_playing(app);
    assert_near(later.yaw_degrees, turned.yaw_degrees, 0);
    assert_near(later.pitch_degrees, turned.pitch_degrees, 0);
}

static void slow_counts_and_a_flood_of_them_turn_the_range_by_the_formula(void **state) {
    App *app = *state;
    app->game_id = "range";
    write_data_file(app, "settings.ini",
                    "[mouse]\nscale = valorant\nsensitivity = 0.4\n[game]\ncountdown = 0\n");
    app_open(app, "range --size 640x480", "waiting");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_await_frames(app);
    xdotool("$(yes mousemove_relative 5 0 sleep 0.005 | head -n 100)");
    // SDL 2.26 takes most of these for repeats.
    xdotool("$(yes mousemove_relative 1 0 | head -n 500)");
    assert_near(pause_playing(app).yaw_degrees, 1000 * DEGREES_PER_COUNT, 0.001);

    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_send(app, "sweep 16000");
    assert_near(pause_playing(app).yaw_degrees, 17000 * DEGREES_PER_COUNT - 360.0, 0.001);
}

static void another_scale_keeps_the_distance_and_takes_its_own_field_of_view(void **state) {
    App *app = *state;
    set_valorant_sensitivity(app);
    app_launch(app);
    choose_widget(app, "Settings");
    open_tab(app, "Aim");
    focus_widget(app, "Your game");
    xdotool("key Left");
    choose_widget(app, "Field of view, *");
    app_expect_phase(app, "menu");
    // Keys make text only once the page that takes it has opened.
    app_expect_rest(app);
    xdotool("key 9 0 Return");
    await_setting("field_of_view = 73.7");
    await_setting("sensitivity = 1.2727");
    assert_near(app_status(app).cm_per_360, 40.82, 0.001);
}

static unsigned color_in_play(App *app) {
    app_send(app, "watch 1 0.2 0.9");
    app_await_frames(app);
    return app_read(app).watched_color;
}

// The range's room stands still, so its colours change only as the view turns.
static void a_move_that_comes_during_the_frame_caps_wait_is_in_the_next_frame(void **state) {
    App *app = *state;
    write_data_file(app, "settings.ini", "[display]\nframe_cap = 30\n");
    app->arguments = "range --size 320x320 --seed 1";
    app->game_id = "range";
    app_launch(app);
    continue_playing(app);
    const unsigned before = color_in_play(app);
    app_send(app, "nudge 2000");
    await(app_status(app).yaw_degrees > 0.0);
    const unsigned next = app_read(app).watched_color;
    assert_int_not_equal(next, before);
    assert_int_equal(next, color_in_play(app));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(the_keyboard_alone_plays_from_launch_to_quit),
        e2e_test(restart_asks_first_and_going_back_changes_nothing),
        e2e_test(restarting_the_level_counts_as_a_retry_until_a_new_game),
        e2e_test(the_mouse_alone_plays_from_launch_to_quit),
        e2e_test(the_mouse_turns_by_exactly_its_counts_and_only_in_play),
        e2e_test(slow_counts_and_a_flood_of_them_turn_the_range_by_the_formula),
        e2e_test(another_scale_keeps_the_distance_and_takes_its_own_field_of_view),
        e2e_test(a_move_that_comes_during_the_frame_caps_wait_is_in_the_next_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
