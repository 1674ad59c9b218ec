#include "harness/widgets.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    ROOM_WIDTH = 101,
    ROOM_HEIGHT = 61,
    MIDDLE_X = ROOM_WIDTH / 2,
    MIDDLE_Y = ROOM_HEIGHT / 2,
};

// One wide room, with the snail in its middle and a squid too far away to spoil a test.
static void write_room(const char *name) {
    FILE *map = fopen(name, "we");
    assert_non_null(map);
    fprintf(map,
            "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,"
            "\"tilewidth\":1,\"tileheight\":1,"
            "\"tilesets\":[],\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\",\"width\":%d,"
            "\"height\":%d,\"data\":[0",
            ROOM_WIDTH, ROOM_HEIGHT, ROOM_WIDTH, ROOM_HEIGHT);
    for (int cell = 1; cell < ROOM_WIDTH * ROOM_HEIGHT; cell++) {
        fputs(",0", map);
    }
    fprintf(map,
            "]},{\"type\":\"objectgroup\",\"objects\":[{\"name\":\"start\",\"x\":%d.5,\"y\":%d.5},"
            "{\"name\":\"squid\",\"x\":1.5,\"y\":1.5},{\"name\":\"pearl\",\"x\":2.5,\"y\":2.5}]}]}",
            MIDDLE_X, MIDDLE_Y);
    fclose(map);
}

static App *open_room(void **state) {
    App *app = *state;
    app->game_id = "snail";
    write_room("room.tmj");
    app_open(app, "--map room.tmj --size 640x480", "waiting");
    return app;
}

static void await_stop(const App *app) {
    await(strstr(app_status(app).printed.text, "\"none\"") != NULL);
}

static Status crawl_left_and_pause(App *app) {
    xdotool("key Return");
    app_expect_phase(app, "playing");
    xdotool("key Left");
    await(app_status(app).x < MIDDLE_X);
    return pause_playing(app);
}

static void keys_play_level_one_and_a_killed_game_comes_back_and_replays(void **state) {
    App *app = *state;
    app->game_id = "snail";
    app_open(app, "snail --size 640x480", "waiting");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    xdotool("key Left");
    await(app_status(app).score > 0);
    assert_false(app_read(app).holds_pointer);
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
    const Status killed = app_status(app);

    app_open(app, "--size 640x480", "waiting");
    app_expect_rest(app);
    assert_string_equal(app_status(app).printed.text, killed.printed.text);
    continue_playing(app);
    lose_focus(app);
    app_expect_pause(app);
    app_close(app);
    assert_int_equal(
        process_run("./boardwalk replay data/replays/snail-latest.replay --verify").exit_status, 0);
}

static void one_finger_flicks_twice_without_lifting_and_a_tap_stops(void **state) {
    App *app = open_room(state);
    tap(app, WINDOW_CENTRE);
    app_expect_phase(app, "playing");
    finger(app, "touch", 1, (Point){0.3, 0.5});
    finger(app, "drag", 1, (Point){0.4, 0.5});
    await(app_status(app).x > MIDDLE_X);
    finger(app, "drag", 1, (Point){0.4, 0.6});
    await(app_status(app).y > MIDDLE_Y);
    finger(app, "lift", 1, (Point){0.4, 0.6});
    tap(app, WINDOW_CENTRE);
    await_stop(app);
    tap_widget(app, "Pause");
    app_expect_pause(app);
}

static void the_mouse_flicks_and_clicks_to_stop_and_to_pause(void **state) {
    App *app = open_room(state);
    click_at(app, WINDOW_CENTRE);
    app_expect_phase(app, "playing");
    xdotool("mousedown 1 sleep 0.1 mousemove_relative 0 60 sleep 0.1 mouseup 1");
    await(app_status(app).y > MIDDLE_Y);
    xdotool("click 1");
    await_stop(app);
    click_widget(app, "Pause");
    app_expect_pause(app);
}

static void flicks_cannot_carry_the_mouse_out_of_the_window(void **state) {
    App *app = open_room(state);
    click_at(app, WINDOW_CENTRE);
    app_expect_phase(app, "playing");
    xdotool("mousemove_relative 2000 0 sleep 0.1");
    xdotool("mousedown 1 sleep 0.1 mousemove_relative 0 60 sleep 0.1 mouseup 1");
    await(app_status(app).y > MIDDLE_Y);
}

static void the_stick_and_the_d_pad_turn(void **state) {
    App *app = open_room(state);
    app_send(app, "plug");
    push_button(app, "a");
    app_expect_phase(app, "playing");
    app_send(app, "axis leftx 1");
    await(app_status(app).x > MIDDLE_X);
    app_send(app, "axis leftx 0");
    push_button(app, "dpdown");
    await(app_status(app).y > MIDDLE_Y);
}

static void a_game_resumes_after_its_map_has_moved_changed_or_gone(void **state) {
    App *app = open_room(state);
    const Status left = crawl_left_and_pause(app);
    app_close(app);

    assert_int_equal(rename("room.tmj", "moved.tmj"), 0);
    app_open(app, "--map moved.tmj", "waiting");
    app_close(app);

    assert_int_equal(process_run("sed -i s/2.5/3.5/ moved.tmj").exit_status, 0);
    app_open(app, "--map moved.tmj", "menu");
    xdotool("key Return");
    assert_string_equal(app_expect_pause(app).printed.text, left.printed.text);
    app_close(app);

    assert_int_equal(unlink("moved.tmj"), 0);
    app_open(app, "", "waiting");
    continue_playing(app);
    await(app_status(app).x < left.x);
}

// Returns where the snail starts.
static double restart(App *app) {
    xdotool("key r");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "playing");
    return pause_playing(app).x;
}

static void a_restart_reads_the_map_again_or_says_why_not(void **state) {
    App *app = open_room(state);
    app_close(app);
    // The same name in another working folder is another file.
    assert_int_equal(process_run("sh -c 'mkdir other; cp -P boardwalk preload.so other; "
                                 "ln -s ../data ../commands other'")
                         .exit_status,
                     0);
    app->environment = "env -C other";
    app_open(app, "", "waiting");

    assert_int_equal(process_run("sed -i s/%d.5/9.5/ room.tmj", MIDDLE_X).exit_status, 0);
    assert_near(restart(app), 9, 0);
    assert_null(strstr(app_log().text, "boardwalk:"));

    assert_int_equal(truncate("room.tmj", 200), 0);
    assert_near(restart(app), 9, 0);
    assert_contains(app_log().text, "room.tmj is played as it was before");

    assert_int_equal(unlink("room.tmj"), 0);
    assert_near(restart(app), 9, 0);
    assert_contains(app_log().text, "room.tmj cannot be found");
}

static void a_bad_file_leaves_the_player_in_the_list(void **state) {
    App *app = *state;
    app->game_id = "snail";
    assert_int_equal(process_run("mkdir -p data/maps").exit_status, 0);
    write_data_file(app, "maps/bad.tmj", "{");
    write_room("data/maps/good.tmj");
    app_open(app, "snail --size 640x480", "waiting");
    choose_widget(app, "Modes");
    choose_widget(app, "Your Own Map");
    choose_widget(app, "bad.tmj");
    app_expect_phase(app, "menu");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "menu");
    assert_contains(app_log().text, "bad.tmj");

    choose_widget(app, "good.tmj");
    app_expect_phase(app, "loading");
    assert_near(app_expect_pause(app).x, MIDDLE_X, 0);
}

static void a_map_dropped_on_the_gallery_opens_and_both_games_are_kept(void **state) {
    App *app = *state;
    write_room("room.tmj");
    start_playing(app);
    fire_the_first_shot(app);
    lose_focus(app);
    app_expect_pause(app);
    app_send(app, "drop room.tmj");
    bring_back(app);
    app_expect_phase(app, "loading");
    assert_near(app_expect_pause(app).shots, 1, 0);
    app->game_id = "snail";
    const Status left = crawl_left_and_pause(app);

    assert_int_equal(truncate("room.tmj", 200), 0);
    app_send(app, "drop room.tmj");
    app_expect_phase(app, "loading");
    assert_string_equal(app_expect_pause(app).printed.text, left.printed.text);
    assert_contains(app_log().text, "/room.tmj: the JSON is damaged");
    assert_true(status_read(app->data_folder, "gallery").in_progress);
}

static void the_maps_folder_is_listed_and_the_starter_is_copied_into_it(void **state) {
    App *app = *state;
    app->game_id = "snail";
    assert_int_equal(process_run("mkdir -p data/maps").exit_status, 0);
    write_room("data/maps/Björn 日本.TMJ");
    app_open(app, "snail --size 640x480", "waiting");
    choose_widget(app, "Modes");
    choose_widget(app, "Your Own Map");
    choose_widget(app, "Björn 日本.TMJ");
    app_expect_phase(app, "menu");
    app_expect_phase(app, "loading");
    assert_near(app_expect_pause(app).x, MIDDLE_X, 0);

    choose_widget(app, "Modes");
    choose_widget(app, "Your Own Map");
    choose_widget(app, "The starter map");
    app_expect_phase(app, "menu");
    app_expect_phase(app, "loading");
    assert_true(app_expect_pause(app).x < MIDDLE_X);
    assert_string_equal(process_run("./boardwalk check-map data/maps/starter.tmx").err.text, "");
}

static void a_map_that_cannot_be_read_is_named_and_exits_1(void **state) {
    App *app = *state;
    app->arguments = "--map absent.tmx";
    app_start(app);
    app_expect_exit(app, 1);
    assert_contains(app_log().text, "absent.tmx: cannot read");
    assert_int_equal(process_run("./boardwalk gallery --map absent.tmx").exit_status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(keys_play_level_one_and_a_killed_game_comes_back_and_replays),
        e2e_test(one_finger_flicks_twice_without_lifting_and_a_tap_stops),
        e2e_test(the_mouse_flicks_and_clicks_to_stop_and_to_pause),
        e2e_test(flicks_cannot_carry_the_mouse_out_of_the_window),
        e2e_test(the_stick_and_the_d_pad_turn),
        e2e_test(a_game_resumes_after_its_map_has_moved_changed_or_gone),
        e2e_test(a_restart_reads_the_map_again_or_says_why_not),
        e2e_test(a_bad_file_leaves_the_player_in_the_list),
        e2e_test(a_map_dropped_on_the_gallery_opens_and_both_games_are_kept),
        e2e_test(the_maps_folder_is_listed_and_the_starter_is_copied_into_it),
        e2e_test(a_map_that_cannot_be_read_is_named_and_exits_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
