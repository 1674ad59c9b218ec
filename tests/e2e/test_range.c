#include "harness/widgets.h"

#include "games/range/rules/play.h"

#include "boardwalk/save/save_game.h"
#include "boardwalk/stats/history_file.h"

#include <signal.h>
#include <string.h>

#define WINDOW "--size 640x480"

static App *set_up_range(void **state) {
    App *app = *state;
    app->game_id = "range";
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0.5\n");
    return app;
}

static Path data_folder_of(const App *app) {
    Path folder;
    assert_true(path_from_text(app->data_folder, &folder, &(Error){0}));
    return folder;
}

// No test can spare a whole minute. This is what a kill would leave near the end of one.
static void save_a_run_near_its_end(const App *app) {
    const Path folder = data_folder_of(app);
    SaveGame save = save_game_create(&RANGE_RULES);
    Error error;
    assert_true(run_begin(&save.run, 1, 1, 0, &error));
    while (save.run.played_ticks < DRILL_TICKS - TICKS_PER_SECOND / 2) {
        run_apply(&save.run, &(RangeCommand){0});
    }
    assert_true(save_game_store_log(&save, &folder, &(LogMark){0}, &error) &&
                save_game_store(&save, &folder, SAVE_KEEP_PREVIOUS, &error));
    save_game_destroy(&save);
}

static int32_t count_in_stats(const App *app, const char *part) {
    const Path folder = data_folder_of(app);
    const Path path = history_file_path(&folder, &RANGE_RULES);
    Bytes text = {0};
    int32_t count = 0;
    file_read(&path, HISTORY_SIZE_LIMIT, &text, &(Error){0});
    for (size_t at = 0; at < text.size; at++) {
        count += strncmp((const char *)text.data + at, part, strlen(part)) == 0;
    }
    bytes_free(&text);
    return count;
}

static void expect_restart(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app_expect_countdown(app);
}

static void kill_game(App *app) {
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
}

static void one_key_restarts_and_a_named_drill_resumes_or_asks(void **state) {
    App *app = set_up_range(state);
    app_open(app, "--drill gulls " WINDOW, "waiting");
    continue_playing(app);
    fire_the_first_shot(app);
    xdotool("key r");
    app_expect_phase(app, "waiting");
    expect_restart(app);
    await(app_status(app).in_progress && app_status(app).shots == 0);
    assert_contains(app_status(app).printed.text, "\"paused\":\tfalse");
    kill_game(app);

    app_open(app, "--drill static-1 " WINDOW, "menu");
    app_close(app);
    app_open(app, "--drill DYNAMIC-2 " WINDOW, "waiting");
    await(strstr(app_status(app).printed.text, "\"paused\":\ttrue") != NULL);
    assert_contains(app_status(app).printed.text, "Gulls");
    assert_int_equal(count_in_stats(app, "\n"), 0);
}

static void a_resumed_run_gets_one_flagged_row_and_can_be_watched(void **state) {
    App *app = set_up_range(state);
    save_a_run_near_its_end(app);
    app_open(app, "range " WINDOW, "waiting");
    continue_playing(app);
    app_expect_phase(app, "waiting");
    await(count_in_stats(app, ",yes,") == 1);
    kill_game(app);

    app_open(app, "range " WINDOW, "waiting");
    choose_widget(app, "Watch");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "menu");
    xdotool("key Escape");
    app_expect_phase(app, "waiting");
    xdotool("key Return");
    expect_restart(app);
    app_close(app);
    assert_int_equal(count_in_stats(app, "\n"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(one_key_restarts_and_a_named_drill_resumes_or_asks),
        e2e_test(a_resumed_run_gets_one_flagged_row_and_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
