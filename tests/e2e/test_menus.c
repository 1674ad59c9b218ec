// The pier and its pages, with each device alone.

#include "harness/widgets.h"

#include <glob.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void expect_a_game_to_load(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
}

static void expect_the_pier(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "menu");
}

static void a_new_player_is_two_presses_from_shooting_and_comes_back_where_they_left(void **state) {
    App *app = *state;
    start_on_the_pier(app);
    xdotool("key Return");
    expect_a_game_to_load(app);
    xdotool("key Return");
    app_expect_phase(app, "playing");
    fire_the_first_shot(app);
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);

    app_open(app, "", "waiting");
    const Status left = app_status(app);
    choose_widget(app, "Back to the pier");
    expect_the_pier(app);
    app_close(app);

    app_open(app, "", "menu");
    xdotool("key Return");
    expect_a_game_to_load(app);
    assert_string_equal(app_status(app).printed.text, left.printed.text);
    continue_playing(app);
}

static void point_through_the_settings(App *app, void (*press)(App *, const char *label)) {
    static const char *const ROUTE[] = {"Settings", "Aim",  "Sensitivity", "7",
                                        "OK",       "Back", "Quit"};
    start_on_the_pier(app);
    for (size_t i = 0; i < sizeof ROUTE / sizeof *ROUTE; i++) {
        press(app, ROUTE[i]);
    }
    app_expect_exit(app, 0);
    await_setting("\nsensitivity = 7\n");
}

static void the_mouse_alone_enters_a_number_and_quits(void **state) {
    point_through_the_settings(*state, click_widget);
}

static void touch_alone_enters_a_number_and_quits(void **state) {
    point_through_the_settings(*state, tap_widget);
}

static void await_resume_game(const char *game_id) {
    const Phrase field = phrase("\"game\":\"%s\"", game_id);
    await(strstr(process_run("zcat data/place.json.gz").out.text, field.text) != NULL);
}

static long count_phases(void) {
    const RunResult result = process_run("grep -c ^phase: game.log");
    assert_int_equal(result.exit_status, 0);
    return strtol(result.out.text, NULL, 10);
}

static void await_middle_booth(App *app, const char *title) {
    await(fabs(point_on_widget(app, title).x - 0.5) < 0.01);
}

static void a_finger_reaches_the_next_game_by_a_swipe_or_an_arrow(void **state) {
    App *app = *state;
    start_on_the_pier(app);
    finger(app, "touch", 1, (Point){0.57, 0.5});
    finger(app, "lift", 1, (Point){0.43, 0.5});
    await_middle_booth(app, "Aim Range");
    tap_widget(app, "Aim Range");
    expect_a_game_to_load(app);
    await_resume_game("range");

    choose_widget(app, "Back to the pier");
    expect_the_pier(app);
    // The arrows are buttons only while a finger or the mouse is in use.
    tap(app, (Point){0.5, 0.02});
    const long phases = count_phases();
    tap_widget(app, "Previous booth");
    await_middle_booth(app, "Shooting Gallery");
    // A tap that missed the arrow would have opened the game behind it.
    assert_int_equal(count_phases(), phases);
    tap_widget(app, "Shooting Gallery");
    expect_a_game_to_load(app);
    await_resume_game("gallery");
}

static void escape_on_a_start_card_returns_to_the_pier_at_that_game(void **state) {
    App *app = *state;
    app_open(app, "snail --size 640x480", "waiting");
    xdotool("key Escape");
    expect_the_pier(app);
    xdotool("key Return");
    expect_a_game_to_load(app);
    await_resume_game("snail");
}

static void a_slider_let_go_outside_the_window_is_let_go(void **state) {
    App *app = *state;
    start_on_the_pier(app);
    click_widget(app, "Settings");
    const Point knob = point_along_widget(app, "Field of view", 0.62);
    const Phrase to_knob = phrase("mousemove --window %ld %.0f %.0f", app->window,
                                  knob.x * WINDOW_WIDTH, knob.y * WINDOW_HEIGHT);
    xdotool("%s mousedown 1 sleep 0.2 mousemove_relative 400 0 sleep 0.2 mouseup 1", to_knob.text);
    await_setting("field_of_view = 100");
    xdotool("%s", to_knob.text);
    app_expect_rest(app);
    app_close(app);
    await_setting("field_of_view = 100");
}

static bool has_been_heard(void) {
    return process_run("sh -c \"tr -d '\\\\000' <heard | grep -qa .\"").exit_status == 0;
}

static void the_music_is_heard_when_its_slider_moves(void **state) {
    App *app = *state;
    app->environment = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard";
    write_data_file(app, "settings.ini", "[sound]\nmenus = 0\n");
    app_launch(app);
    choose_widget(app, "Settings");
    open_tab(app, "Sound");
    focus_widget(app, "Music");
    app_expect_phase(app, "menu");
    app_expect_rest(app);
    assert_false(has_been_heard());
    xdotool("key Right");
    await(has_been_heard());
}

static void a_pad_alone_rebinds_fire_and_plays_with_it(void **state) {
    App *app = *state;
    start_on_the_pier(app);
    app_send(app, "plug");
    choose_widget_by_pad(app, "Settings", "dpdown");
    push_button(app, "leftshoulder");
    choose_widget_by_pad(app, "Fire, binding 1", "dpdown");
    push_button(app, "y");
    push_button(app, "b");
    choose_widget_by_pad(app, "Shooting Gallery", "dpup");
    expect_a_game_to_load(app);
    await_setting("fire = Y, Right bumper");
    push_button(app, "a");
    app_expect_phase(app, "playing");
    push_button(app, "y");
    await(app_status(app).shots >= 1);
}

static void settings_changed_in_the_middle_of_a_level_apply_and_cost_nothing(void **state) {
    App *app = *state;
    start_playing(app);
    fire_the_first_shot(app);
    const Status paused = pause_playing(app);

    choose_widget(app, "Settings");
    choose_widget(app, "Your name");
    app_expect_phase(app, "menu");
    app_expect_rest(app);
    xdotool("type 'Sw ap'");
    xdotool("key Return");
    focus_widget(app, "Resume countdown");
    xdotool("key Left Left Left");
    open_tab(app, "Display");
    focus_widget(app, "Quality");
    xdotool("key Right Right");
    await_setting("quality = medium");
    await_setting("name = Sw ap\n");
    assert_contains(app_log().text, "quality: medium");
    xdotool("key Escape");
    assert_string_equal(app_expect_pause(app).printed.text, paused.printed.text);

    // The countdown was set to nothing.
    xdotool("key Escape");
    app_expect_phase(app, "playing");
}

// While the game is stopped the keys pile up, as they do behind a slow frame.
static void text_typed_before_its_page_is_drawn_is_kept(void **state) {
    App *app = *state;
    app_launch(app);
    kill(app->game, SIGSTOP);
    xdotool("key Down Return Down Down Down Return A n x BackSpace n space 2 Return");
    kill(app->game, SIGCONT);
    await_setting("name = Ann 2\n");
}

static void a_seed_is_for_one_game_and_is_asked_for_once(void **state) {
    App *app = start_game(*state, "slide", "--seed 5");
    xdotool("key space Right");
    await(app_status(app).moves == 1);
    app_close(app);

    app_open(app, "bubbles --seed 777", "waiting");
    xdotool("key Escape");
    expect_the_pier(app);
    choose_widget(app, "Picture Slide");
    expect_a_game_to_load(app);
    await(strstr(process_run("zcat data/place.json.gz").out.text, "slide") != NULL);
    app_close(app);

    app_open(app, "slide --seed 777", "menu");
    choose_widget(app, "Keep mine");
    choose_widget(app, "Back to the pier");
    app_expect_phase(app, "waiting");
    expect_the_pier(app);
    xdotool("key Return");
    expect_a_game_to_load(app);
}

static void another_mode_asks_before_it_ends_the_game_in_progress(void **state) {
    App *app = *state;
    start_the_tour(app);
    fire_the_first_shot(app);
    const Status paused = pause_playing(app);
    choose_widget(app, "Modes");
    choose_widget(app, "Endless");
    choose_widget(app, "Keep mine");
    app_expect_phase(app, "menu");
    app_expect_rest(app);
    assert_string_equal(app_status(app).printed.text, paused.printed.text);

    choose_widget(app, "Endless");
    choose_widget(app, "New game");
    app_expect_phase(app, "loading");
    assert_contains(app_expect_pause(app).printed.text, "\"endless\"");
}

static void a_double_click_on_restart_answers_no_question(void **state) {
    App *app = *state;
    start_the_tour(app);
    app_await_frames(app);
    pause_playing(app);
    const Point restart = point_on_widget(app, "Restart");
    xdotool("mousemove --window %ld %.0f %.0f click --repeat 2 --delay 80 1", app->window,
            restart.x * WINDOW_WIDTH, restart.y * WINDOW_HEIGHT);
    app_expect_phase(app, "menu");
    app_expect_rest(app);
}

static void a_record_is_watched_to_its_end_and_its_replay_verifies(void **state) {
    App *app = *state;
    set_valorant_sensitivity(app);
    start_the_tour(app);
    aim_at_a_target(app);
    xdotool("click 1");
    await(app_status(app).hits == 1);
    pause_playing(app);
    choose_widget(app, "Restart");
    choose_widget(app, "New game");
    app_expect_phase(app, "menu");
    expect_a_game_to_load(app);
    choose_widget(app, "Back to the pier");
    expect_the_pier(app);

    click_widget(app, "Records");
    // A record's label is its score.
    choose_widget(app, "[1-9]*");
    expect_the_pier(app);
    app_expect_rest(app);
    choose_widget(app, "Play");
    app_await_frames(app);
    xdotool("key Escape");
    app_expect_rest(app);
    assert_null(strstr(app_log().text, "boardwalk:"));
    assert_int_equal(
        process_run("-u DISPLAY ./boardwalk replay data/replays/gallery-classic-* --verify")
            .exit_status,
        0);
    app_close(app);

    app_open(app, "replay data/replays/gallery-latest.replay", "menu");
    xdotool("key Escape");
    app_expect_exit(app, 0);
}

static size_t count_screenshots(void) {
    glob_t found = {0};
    glob("data/screenshots/*.png", 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void f12_saves_a_picture_each_time_and_play_goes_on(void **state) {
    App *app = *state;
    start_playing(app);
    xdotool("key F12");
    await(count_screenshots() == 1);
    xdotool("key F12");
    await(count_screenshots() == 2);
    fire_the_first_shot(app);
    app_close(app);
    // A PNG's width and height, 640 and 480, stand at its 16th byte.
    assert_contains(process_run("od -An -tx1 -j16 -N8 data/screenshots/*").out.text,
                    "00 00 02 80 00 00 01 e0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_new_player_is_two_presses_from_shooting_and_comes_back_where_they_left),
        e2e_test(the_mouse_alone_enters_a_number_and_quits),
        e2e_test(touch_alone_enters_a_number_and_quits),
        e2e_test(a_finger_reaches_the_next_game_by_a_swipe_or_an_arrow),
        e2e_test(escape_on_a_start_card_returns_to_the_pier_at_that_game),
        e2e_test(a_slider_let_go_outside_the_window_is_let_go),
        e2e_test(the_music_is_heard_when_its_slider_moves),
        e2e_test(a_pad_alone_rebinds_fire_and_plays_with_it),
        e2e_test(settings_changed_in_the_middle_of_a_level_apply_and_cost_nothing),
        e2e_test(text_typed_before_its_page_is_drawn_is_kept),
        e2e_test(a_seed_is_for_one_game_and_is_asked_for_once),
        e2e_test(another_mode_asks_before_it_ends_the_game_in_progress),
        e2e_test(a_double_click_on_restart_answers_no_question),
        e2e_test(a_record_is_watched_to_its_end_and_its_replay_verifies),
        e2e_test(f12_saves_a_picture_each_time_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
