// What goes wrong on players' machines: the game loses nothing, and says so on the screen.

#include "harness/widgets.h"

#include "boardwalk/platform/event.h"
#include "boardwalk/settings/button_names.h"
#include "platform/window/video.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Status play_a_little_and_quit(App *app) {
    start_playing(app);
    fire_the_first_shot(app);
    const Status paused = pause_playing(app);
    assert_false(shows_a_notice(app));
    app_close(app);
    return paused;
}

static void a_damaged_save_costs_nothing_and_is_reported(void **state) {
    App *app = *state;
    const Status left = play_a_little_and_quit(app);
    assert_int_equal(truncate("data/saves/gallery.json.gz", 100), 0);
    app_launch(app);
    assert_true(shows_a_notice(app));
    assert_string_equal(app_status(app).printed.text, left.printed.text);
    assert_int_equal(access("data/saves/gallery.json.gz.damaged-1", F_OK), 0);
}

static void a_newer_save_is_reported_and_outlasts_a_game(void **state) {
    App *app = *state;
    assert_int_equal(process_run("sh -c \"mkdir -p data/saves; echo '{\\\"format\\\":99}' | gzip "
                                 ">newer; cp newer data/saves/gallery.json.gz\"")
                         .exit_status,
                     0);
    app_launch(app);
    assert_true(shows_a_notice(app));
    xdotool("key Return");
    app_expect_phase(app, "playing");
    app_await_frames(app);
    app_close(app);
    assert_contains(app_log().text, "newer version");
    assert_int_equal(process_run("cmp newer data/saves/gallery.json.gz").exit_status, 0);
}

static void while_saving_fails_it_says_so_and_afterwards_it_catches_up(void **state) {
    App *app = *state;
    // A file where the folder should be stops even an administrator.
    write_data_file(app, "saves", "");
    start_playing(app);
    xdotool("key space");
    app_await_frames(app);
    pause_playing(app);
    await(shows_a_notice(app));

    assert_int_equal(unlink("data/saves"), 0);
    await(app_status(app).shots == 1);
    await(!shows_a_notice(app));
}

static void a_data_folder_that_is_removed_in_play_is_written_again_with_a_notice(void **state) {
    App *app = *state;
    assert_int_equal(process_run("cp -r " FIXTURES "/format-1-played data").exit_status, 0);
    app_open(app, "gallery --size 640x480", "waiting");
    xdotool("key Return");
    await(strstr(app_log().text, "phase: playing") != NULL);
    assert_int_equal(rename("data", "removed"), 0);
    await(strstr(app_log().text, "Files were removed from the data folder") != NULL);
    kill(app->game, SIGTERM);
    app_expect_exit(app, 0);
    assert_int_equal(process_run("ls data/lock data/saves/snail.json.gz").exit_status, 0);
    assert_contains(process_run("zcat data/saves/range.records.json.gz").out.text, "Hard");
    assert_int_equal(process_run("grep -q Zoë data/settings.ini").exit_status, 0);
}

static void verify_says_whose_content_a_replay_was_played_on(void **state) {
    (void)state;
    assert_int_equal(process_run("cp -r " FIXTURES "/format-1-played/replays .").exit_status, 0);
    assert_contains(
        process_run("./boardwalk replay replays/gallery-latest.replay --verify").out.text,
        "on the game's own content");
    assert_contains(process_run("./boardwalk replay replays/snail-latest.replay --verify").out.text,
                    "on a player's file");
    // The player stood still, so this changes nothing that the replay shows.
    process_run("sh -c \"zcat replays/gallery-latest.replay | "
                "sed 's/walk_speed.:[0-9.]*/walk_speed\\\":9/' | gzip >fast.replay\"");
    assert_contains(process_run("./boardwalk replay fast.replay --verify").out.text,
                    "on changed content, not the game's own");
}

static void a_wrong_setting_is_reported_and_the_file_is_not_rewritten(void **state) {
    App *app = *state;
    struct stat before;
    struct stat after;
    write_data_file(app, "settings.ini", "[sound]\nmaster = loud\n");
    assert_int_equal(stat("data/settings.ini", &before), 0);
    app_launch(app);
    assert_true(shows_a_notice(app));
    app_close(app);
    assert_contains(app_log().text, "settings.ini:2: master must be");
    assert_int_equal(stat("data/settings.ini", &after), 0);
    assert_memory_equal(&before.st_mtim, &after.st_mtim, sizeof before.st_mtim);
}

static void quitting_with_the_settings_unwritten_is_a_failure(void **state) {
    App *app = *state;
    app_launch(app);
    assert_int_equal(unlink("data/settings.ini"), 0);
    assert_int_equal(mkdir("data/settings.ini", S_IRWXU), 0);
    choose_widget(app, "Settings");
    focus_widget(app, "Resume countdown");
    xdotool("key Left");
    await(strstr(app_log().text, "not saved yet") != NULL);
    xdotool("key alt+F4");
    app_expect_exit(app, 1);
    assert_contains(app_log().text, "the settings were not saved");
}

static void on_a_french_keyboard_keys_keep_their_places_whatever_modifier_is_stuck(void **state) {
    App *app = *state;
    // The server gives its test keyboard a layout of its own when that is first used.
    xdotool("key Shift_L");
    assert_int_equal(process_run("setxkbmap fr").exit_status, 0);
    start_playing(app);
    xdotool("keydown Super_L keydown z");
    await(app_status(app).z < START_Z);
    xdotool("keyup z keyup Super_L");
}

static void caps_lock_pauses_where_the_layout_makes_it_escape(void **state) {
    enum {
        CAPS_LOCK_KEYCODE = 66
    };
    App *app = *state;
    xdotool("key Shift_L");
    assert_int_equal(process_run("setxkbmap -option caps:swapescape").exit_status, 0);
    start_playing(app);
    xdotool("key %d", CAPS_LOCK_KEYCODE);
    app_expect_pause(app);
}

static void on_a_french_keyboard_labels_are_what_the_keys_say(void **state) {
    (void)state;
    Error error;
    assert_int_equal(process_run("setxkbmap fr").exit_status, 0);
    assert_true(video_start(&error));
    const Phrase forward = button_label(DEVICE_KEYBOARD, KEY_W);
    const Phrase left = button_label(DEVICE_KEYBOARD, KEY_A);
    SDL_Quit();
    assert_string_equal(forward.text, "Z");
    assert_string_equal(left.text, "Q");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_damaged_save_costs_nothing_and_is_reported),
        e2e_test(a_newer_save_is_reported_and_outlasts_a_game),
        e2e_test(while_saving_fails_it_says_so_and_afterwards_it_catches_up),
        e2e_test(a_data_folder_that_is_removed_in_play_is_written_again_with_a_notice),
        e2e_test(verify_says_whose_content_a_replay_was_played_on),
        e2e_test(a_wrong_setting_is_reported_and_the_file_is_not_rewritten),
        e2e_test(quitting_with_the_settings_unwritten_is_a_failure),
        e2e_test(on_a_french_keyboard_keys_keep_their_places_whatever_modifier_is_stuck),
        e2e_test(caps_lock_pauses_where_the_layout_makes_it_escape),
        e2e_test(on_a_french_keyboard_labels_are_what_the_keys_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
