// The pier and its pages, with each device alone.

#include "moves.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// In a 640x480 window, from units right of the middle and down from the top.
#define AT(x, y) ((Place){0.5 + (x) / 853.3, (y) / 640.0})
#define ON_SETTINGS AT(24, 572)
#define ON_QUIT AT(252, 572)
#define ON_LEFT_ARROW AT(-378, 330)
#define ON_BACK AT(-228, 88)
#define ON_AIM_TAB AT(46, 148)
#define ON_SENSITIVITY AT(130, 292)
#define ON_KEY_SEVEN AT(-128, 408)
#define ON_OK AT(128, 544)
#define ON_FIELD_OF_VIEW_KNOB AT(65, 428)

static void enter_the_booth(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "waiting");
}

static void expect_the_pier(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "menu");
}

static void a_new_player_is_two_presses_from_shooting_and_comes_back_where_they_left(void **state) {
    Cabinet *cabinet = *state;
    start_on_the_pier(cabinet);
    xdotool("key Return");
    enter_the_booth(cabinet);
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    fire_the_first_shot(cabinet);
    kill(cabinet->game, SIGKILL);
    cabinet_expect_exit(cabinet, KILLED_BY_SIGNAL + SIGKILL);

    cabinet_open(cabinet, "", "waiting");
    const Status left = cabinet_status(cabinet);
    xdotool("key Left Left Return");
    expect_the_pier(cabinet);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "", "menu");
    xdotool("key Return");
    enter_the_booth(cabinet);
    assert_string_equal(cabinet_status(cabinet).printed.text, left.printed.text);
    continue_playing(cabinet);
}

static void point_through_the_settings(Cabinet *cabinet, void (*press)(Cabinet *, Place)) {
    const Place route[] = {ON_SETTINGS, ON_AIM_TAB, ON_SENSITIVITY, ON_KEY_SEVEN,
                           ON_OK,       ON_BACK,    ON_QUIT};
    start_on_the_pier(cabinet);
    for (size_t i = 0; i < sizeof route / sizeof *route; i++) {
        press(cabinet, route[i]);
    }
    cabinet_expect_exit(cabinet, 0);
    await_setting("\nsensitivity = 7\n");
}

static void click(Cabinet *cabinet, Place place) {
    click_at(cabinet, place);
}

static void the_mouse_alone_enters_a_number_and_quits(void **state) {
    point_through_the_settings(*state, click);
}

static void touch_alone_enters_a_number_and_quits(void **state) {
    point_through_the_settings(*state, tap);
}

static void await_place(const char *game_id) {
    const Phrase field = phrase("\"game\":\"%s\"", game_id);
    await(strstr(process_run("zcat data/place.json.gz").out.text, field.text) != NULL);
}

static long count_phases(void) {
    const Outcome outcome = process_run("grep -c ^phase: game.log");
    assert_int_equal(outcome.exit_status, 0);
    return strtol(outcome.out.text, NULL, 10);
}

static void a_finger_reaches_the_next_booth_by_a_swipe_or_an_arrow(void **state) {
    Cabinet *cabinet = *state;
    start_on_the_pier(cabinet);
    finger(cabinet, "touch", 1, AT(60, 330));
    finger(cabinet, "lift", 1, AT(-60, 330));
    let_pass(1.5);
    tap(cabinet, AT(0, 330));
    enter_the_booth(cabinet);
    await_place("range");

    xdotool("key Left Left Return");
    expect_the_pier(cabinet);
    let_pass(0.5);
    const long phases = count_phases();
    tap(cabinet, ON_LEFT_ARROW);
    cabinet_await_frames(cabinet);
    let_pass(1.5);
    // A tap that missed the arrow would have entered the booth behind it.
    assert_int_equal(count_phases(), phases);
    tap(cabinet, AT(0, 330));
    enter_the_booth(cabinet);
    await_place("gallery");
}

static void escape_on_a_start_card_returns_to_the_pier_at_that_booth(void **state) {
    Cabinet *cabinet = *state;
    cabinet_open(cabinet, "snail --size 640x480", "waiting");
    xdotool("key Escape");
    expect_the_pier(cabinet);
    xdotool("key Return");
    enter_the_booth(cabinet);
    await_place("snail");
}

static void a_slider_let_go_outside_the_window_is_let_go(void **state) {
    Cabinet *cabinet = *state;
    start_on_the_pier(cabinet);
    click_at(cabinet, ON_SETTINGS);
    const Place knob = ON_FIELD_OF_VIEW_KNOB;
    const Phrase to_knob = phrase("mousemove --window %ld %.0f %.0f", cabinet->window,
                                  knob.across * WINDOW_WIDTH, knob.down * WINDOW_HEIGHT);
    xdotool("%s mousedown 1 sleep 0.2 mousemove_relative 400 0 sleep 0.2 mouseup 1", to_knob.text);
    await_setting("field_of_view = 100");
    xdotool("%s", to_knob.text);
    cabinet_expect_rest(cabinet);
    cabinet_close(cabinet);
    await_setting("field_of_view = 100");
}

static bool has_been_heard(void) {
    return process_run("sh -c \"tr -d '\\\\000' <heard | grep -qa .\"").exit_status == 0;
}

static void the_music_is_heard_when_its_slider_moves(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard";
    write_data_file(cabinet, "settings.ini", "[sound]\nmenus = 0\n");
    cabinet_launch(cabinet);
    xdotool("key Down Return Next Down Down Down Down");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
    assert_false(has_been_heard());
    xdotool("key Right");
    await(has_been_heard());
}

static void a_pad_alone_rebinds_fire_and_plays_with_it(void **state) {
    static const char *const ROUTE[] = {"dpdown", "a", "leftshoulder", "dpdown", "dpdown", "a",
                                        "y",      "b", "dpup",         "a"};
    Cabinet *cabinet = *state;
    start_on_the_pier(cabinet);
    cabinet_puppet(cabinet, "plug");
    for (size_t i = 0; i < sizeof ROUTE / sizeof *ROUTE; i++) {
        push_button(cabinet, ROUTE[i]);
    }
    enter_the_booth(cabinet);
    await_setting("fire = Y, Right bumper");
    push_button(cabinet, "a");
    cabinet_expect_phase(cabinet, "playing");
    push_button(cabinet, "y");
    await(cabinet_status(cabinet).shots >= 1);
}

static void settings_changed_in_the_middle_of_a_level_apply_and_cost_nothing(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    const Status paused = pause_playing(cabinet);

    xdotool("key Down Return Down Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
    xdotool("type 'Sw ap'");
    xdotool("key Return Down Left Left Left Next Next Down Down Down Down Right Right");
    await_setting("quality = medium");
    await_setting("name = Sw ap\n");
    assert_contains(cabinet_log().text, "quality: medium");
    xdotool("key Escape");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, paused.printed.text);

    // The countdown was set to nothing.
    xdotool("key Escape");
    cabinet_expect_phase(cabinet, "playing");
}

// While the game is stopped the keys pile up, as they do behind a slow frame.
static void text_typed_before_its_page_is_drawn_is_kept(void **state) {
    Cabinet *cabinet = *state;
    cabinet_launch(cabinet);
    kill(cabinet->game, SIGSTOP);
    xdotool("key Down Return Down Return A n x BackSpace n space 2 Return");
    kill(cabinet->game, SIGCONT);
    await_setting("name = Ann 2\n");
}

static void a_seed_is_for_one_booth_and_is_asked_for_once(void **state) {
    Cabinet *cabinet = start_game(*state, "slide", "--seed 5");
    xdotool("key space Right");
    await(cabinet_status(cabinet).moves == 1);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "bubbles --seed 777", "waiting");
    xdotool("key Escape");
    expect_the_pier(cabinet);
    xdotool("key Right Return");
    enter_the_booth(cabinet);
    await(strstr(process_run("zcat data/place.json.gz").out.text, "slide") != NULL);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "slide --seed 777", "menu");
    xdotool("key Return Left Left Return");
    cabinet_expect_phase(cabinet, "waiting");
    expect_the_pier(cabinet);
    xdotool("key Return");
    enter_the_booth(cabinet);
}

static void another_mode_asks_before_it_ends_the_game_in_progress(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    const Status paused = pause_playing(cabinet);
    xdotool("key Right Right Return Down Return Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
    assert_string_equal(cabinet_status(cabinet).printed.text, paused.printed.text);

    xdotool("key Return Right Return");
    cabinet_expect_phase(cabinet, "loading");
    assert_contains(cabinet_expect_pause(cabinet).printed.text, "\"endless\"");
}

static void a_double_click_on_restart_answers_no_question(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    cabinet_await_frames(cabinet);
    pause_playing(cabinet);
    xdotool("mousemove --window %ld 320 300 click --repeat 2 --delay 80 1", cabinet->window);
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
}

static void a_record_is_watched_to_its_end_and_its_replay_verifies(void **state) {
    Cabinet *cabinet = *state;
    set_valorant_sensitivity(cabinet);
    start_playing(cabinet);
    aim_at_a_target(cabinet);
    xdotool("click 1");
    await(cabinet_status(cabinet).hits == 1);
    pause_playing(cabinet);
    xdotool("key Right Return Left Return");
    cabinet_expect_phase(cabinet, "menu");
    enter_the_booth(cabinet);
    xdotool("key Left Left Return");
    expect_the_pier(cabinet);

    xdotool("key Down Left Left Return Down Return");
    expect_the_pier(cabinet);
    cabinet_expect_rest(cabinet);
    xdotool("key Return");
    cabinet_await_frames(cabinet);
    xdotool("key Escape");
    cabinet_expect_rest(cabinet);
    assert_null(strstr(cabinet_log().text, "boardwalk:"));
    assert_int_equal(
        process_run("-u DISPLAY ./boardwalk replay data/replays/gallery-classic-* --verify")
            .exit_status,
        0);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "replay data/replays/gallery-latest.replay", "menu");
    xdotool("key Escape");
    cabinet_expect_exit(cabinet, 0);
}

static size_t count_screenshots(void) {
    glob_t found = {0};
    glob("data/screenshots/*.png", 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void f12_saves_a_picture_each_time_and_play_goes_on(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    xdotool("key F12");
    await(count_screenshots() == 1);
    xdotool("key F12");
    await(count_screenshots() == 2);
    fire_the_first_shot(cabinet);
    cabinet_close(cabinet);
    // A PNG's width and height, 640 and 480, stand at its 16th byte.
    assert_contains(process_run("od -An -tx1 -j16 -N8 data/screenshots/*").out.text,
                    "00 00 02 80 00 00 01 e0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(a_new_player_is_two_presses_from_shooting_and_comes_back_where_they_left),
        cabinet_test(the_mouse_alone_enters_a_number_and_quits),
        cabinet_test(touch_alone_enters_a_number_and_quits),
        cabinet_test(a_finger_reaches_the_next_booth_by_a_swipe_or_an_arrow),
        cabinet_test(escape_on_a_start_card_returns_to_the_pier_at_that_booth),
        cabinet_test(a_slider_let_go_outside_the_window_is_let_go),
        cabinet_test(the_music_is_heard_when_its_slider_moves),
        cabinet_test(a_pad_alone_rebinds_fire_and_plays_with_it),
        cabinet_test(settings_changed_in_the_middle_of_a_level_apply_and_cost_nothing),
        cabinet_test(text_typed_before_its_page_is_drawn_is_kept),
        cabinet_test(a_seed_is_for_one_booth_and_is_asked_for_once),
        cabinet_test(another_mode_asks_before_it_ends_the_game_in_progress),
        cabinet_test(a_double_click_on_restart_answers_no_question),
        cabinet_test(a_record_is_watched_to_its_end_and_its_replay_verifies),
        cabinet_test(f12_saves_a_picture_each_time_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
