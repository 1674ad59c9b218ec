#include "harness/widgets.h"

#include <signal.h>

// One target, where the crosshair already is.
static void write_stage(const App *app, int seconds) {
    char text[256];
    text_format(text, sizeof text,
                "{\"name\": \"Mine\", \"seconds\": %d, \"medals\": [1, 2, 3], "
                "\"targets\": [{\"at\": [0, 2.3, -2], \"radius\": 1.5}]}",
                seconds);
    write_data_file(app, "mine.json", text);
}

static void expect_to_play_again(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "playing");
}

static void a_new_player_begins_the_midway_and_retries_with_one_press(void **state) {
    App *app = *state;
    start_playing(app);
    fire_the_first_shot(app);
    assert_contains(app_status(app).printed.text, "\"first-shots\"");

    xdotool("key r");
    app_expect_phase(app, "waiting");
    expect_to_play_again(app);
    assert_near(pause_playing(app).shots, 0, 0);
}

static void a_players_stage_wins_a_medal_and_is_read_again_for_a_retry(void **state) {
    App *app = *state;
    write_stage(app, 20);
    app->options = "--stage data/mine.json";
    start_playing(app);
    xdotool("key space");
    app_expect_phase(app, "waiting");
    await(!app_status(app).in_progress);
    assert_contains(app_status(app).printed.text, "\"gold\"");

    write_stage(app, 500);
    xdotool("key r");
    expect_to_play_again(app);
    assert_true(pause_playing(app).seconds_left > 400.0);
}

static void a_stage_that_is_killed_is_there_on_the_next_launch(void **state) {
    App *app = *state;
    app->options = "--stage tower-of-tins";
    start_playing(app);
    fire_the_first_shot(app);
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
    const Status killed = app_status(app);
    assert_contains(killed.printed.text, "\"tower-of-tins\"");

    app->options = "";
    app_launch(app);
    assert_string_equal(app_status(app).printed.text, killed.printed.text);
    continue_playing(app);
    app_await_frames(app);
    const Status later = pause_playing(app);
    assert_near(later.shots, 1, 0);
    assert_true(later.played_seconds > killed.played_seconds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_new_player_begins_the_midway_and_retries_with_one_press),
        e2e_test(a_players_stage_wins_a_medal_and_is_read_again_for_a_retry),
        e2e_test(a_stage_that_is_killed_is_there_on_the_next_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
