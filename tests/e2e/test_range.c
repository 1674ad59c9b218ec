#include "moves.h"

#include "games/range/rules/practice.h"

#include "boardwalk/save/save_game.h"
#include "boardwalk/stats/history_file.h"

#include <signal.h>
#include <string.h>

#define WINDOW "--size 640x480"

static Cabinet *at_the_range(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "range";
    write_data_file(cabinet, "settings.ini", "[game]\ncountdown = 0.5\n");
    return cabinet;
}

static Path data_folder_of(const Cabinet *cabinet) {
    Path folder;
    assert_true(path_from_text(cabinet->data_folder, &folder, &(Error){0}));
    return folder;
}

// No test can spare a whole minute. This is what a kill would leave near the end of one.
static void save_a_run_near_its_end(const Cabinet *cabinet) {
    const Path folder = data_folder_of(cabinet);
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

static int32_t count_in_stats(const Cabinet *cabinet, const char *part) {
    const Path folder = data_folder_of(cabinet);
    const Path path = stats_path(&folder, &RANGE_RULES);
    Bytes text = {0};
    int32_t count = 0;
    file_read(&path, STATS_SIZE_LIMIT, &text, &(Error){0});
    for (size_t at = 0; at < text.size; at++) {
        count += strncmp((const char *)text.data + at, part, strlen(part)) == 0;
    }
    bytes_free(&text);
    return count;
}

static void expect_restart(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_countdown(cabinet);
}

static void kill_game(Cabinet *cabinet) {
    kill(cabinet->game, SIGKILL);
    cabinet_expect_exit(cabinet, KILLED_BY_SIGNAL + SIGKILL);
}

static void one_key_restarts_and_a_named_drill_resumes_or_asks(void **state) {
    Cabinet *cabinet = at_the_range(state);
    cabinet_open(cabinet, "--drill gulls " WINDOW, "waiting");
    continue_playing(cabinet);
    fire_the_first_shot(cabinet);
    xdotool("key r");
    cabinet_expect_phase(cabinet, "waiting");
    expect_restart(cabinet);
    await(cabinet_status(cabinet).in_progress && cabinet_status(cabinet).shots == 0);
    assert_contains(cabinet_status(cabinet).printed.text, "\"paused\":\tfalse");
    kill_game(cabinet);

    cabinet_open(cabinet, "--drill static-1 " WINDOW, "menu");
    cabinet_close(cabinet);
    cabinet_open(cabinet, "--drill DYNAMIC-2 " WINDOW, "waiting");
    await(strstr(cabinet_status(cabinet).printed.text, "\"paused\":\ttrue") != NULL);
    assert_contains(cabinet_status(cabinet).printed.text, "Gulls");
    assert_int_equal(count_in_stats(cabinet, "\n"), 0);
}

static void a_resumed_run_gets_one_marked_row_and_can_be_watched(void **state) {
    Cabinet *cabinet = at_the_range(state);
    save_a_run_near_its_end(cabinet);
    cabinet_open(cabinet, "range " WINDOW, "waiting");
    continue_playing(cabinet);
    cabinet_expect_phase(cabinet, "waiting");
    await(count_in_stats(cabinet, ",yes,") == 1);
    kill_game(cabinet);

    cabinet_open(cabinet, "range " WINDOW, "waiting");
    xdotool("key Right Return");
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "menu");
    xdotool("key Escape");
    cabinet_expect_phase(cabinet, "waiting");
    xdotool("key Return");
    expect_restart(cabinet);
    cabinet_close(cabinet);
    assert_int_equal(count_in_stats(cabinet, "\n"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(one_key_restarts_and_a_named_drill_resumes_or_asks),
        cabinet_test(a_resumed_run_gets_one_marked_row_and_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
