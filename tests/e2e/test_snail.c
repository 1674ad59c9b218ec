#include "moves.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define ON_PAUSE_BUTTON ((Place){0.95, 0.19})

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

static Cabinet *open_room(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "snail";
    write_room("room.tmj");
    cabinet_open(cabinet, "--map room.tmj --size 640x480", "waiting");
    return cabinet;
}

static void await_stop(const Cabinet *cabinet) {
    await(strstr(cabinet_status(cabinet).printed.text, "\"none\"") != NULL);
}

static Status crawl_left_and_pause(Cabinet *cabinet) {
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    xdotool("key Left");
    await(cabinet_status(cabinet).x < MIDDLE_X);
    return pause_playing(cabinet);
}

static void keys_play_level_one_and_a_killed_game_comes_back_and_replays(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "snail";
    cabinet_open(cabinet, "snail --size 640x480", "waiting");
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    xdotool("key Left");
    await(cabinet_status(cabinet).score > 0);
    assert_false(cabinet_puppet(cabinet, "count").holds_pointer);
    kill(cabinet->game, SIGKILL);
    cabinet_expect_exit(cabinet, KILLED_BY_SIGNAL + SIGKILL);
    const Status killed = cabinet_status(cabinet);

    cabinet_open(cabinet, "--size 640x480", "waiting");
    cabinet_expect_rest(cabinet);
    assert_string_equal(cabinet_status(cabinet).printed.text, killed.printed.text);
    continue_playing(cabinet);
    lose_focus(cabinet);
    cabinet_expect_pause(cabinet);
    cabinet_close(cabinet);
    assert_int_equal(
        process_run("./boardwalk replay data/replays/snail-latest.replay --verify").exit_status, 0);
}

static void one_finger_flicks_twice_without_lifting_and_a_tap_stops(void **state) {
    Cabinet *cabinet = open_room(state);
    tap(cabinet, ON_PANEL);
    cabinet_expect_phase(cabinet, "playing");
    finger(cabinet, "touch", 1, (Place){0.3, 0.5});
    finger(cabinet, "drag", 1, (Place){0.4, 0.5});
    await(cabinet_status(cabinet).x > MIDDLE_X);
    finger(cabinet, "drag", 1, (Place){0.4, 0.6});
    await(cabinet_status(cabinet).y > MIDDLE_Y);
    finger(cabinet, "lift", 1, (Place){0.4, 0.6});
    tap(cabinet, ON_PANEL);
    await_stop(cabinet);
    tap(cabinet, ON_PAUSE_BUTTON);
    cabinet_expect_pause(cabinet);
}

static void the_mouse_flicks_and_clicks_to_stop_and_to_pause(void **state) {
    Cabinet *cabinet = open_room(state);
    click_at(cabinet, ON_PANEL);
    cabinet_expect_phase(cabinet, "playing");
    xdotool("mousedown 1 sleep 0.1 mousemove_relative 0 60 sleep 0.1 mouseup 1");
    await(cabinet_status(cabinet).y > MIDDLE_Y);
    xdotool("click 1");
    await_stop(cabinet);
    click_at(cabinet, ON_PAUSE_BUTTON);
    cabinet_expect_pause(cabinet);
}

static void flicks_cannot_carry_the_mouse_out_of_the_window(void **state) {
    Cabinet *cabinet = open_room(state);
    click_at(cabinet, ON_PANEL);
    cabinet_expect_phase(cabinet, "playing");
    xdotool("mousemove_relative 2000 0 sleep 0.1");
    xdotool("mousedown 1 sleep 0.1 mousemove_relative 0 60 sleep 0.1 mouseup 1");
    await(cabinet_status(cabinet).y > MIDDLE_Y);
}

static void the_stick_and_the_d_pad_turn(void **state) {
    Cabinet *cabinet = open_room(state);
    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "a");
    cabinet_expect_phase(cabinet, "playing");
    cabinet_puppet(cabinet, "axis leftx 1");
    await(cabinet_status(cabinet).x > MIDDLE_X);
    cabinet_puppet(cabinet, "axis leftx 0");
    push_button(cabinet, "dpdown");
    await(cabinet_status(cabinet).y > MIDDLE_Y);
}

static void a_game_resumes_after_its_map_has_moved_changed_or_gone(void **state) {
    Cabinet *cabinet = open_room(state);
    const Status left = crawl_left_and_pause(cabinet);
    cabinet_close(cabinet);

    assert_int_equal(rename("room.tmj", "moved.tmj"), 0);
    cabinet_open(cabinet, "--map moved.tmj", "waiting");
    cabinet_close(cabinet);

    assert_int_equal(process_run("sed -i s/2.5/3.5/ moved.tmj").exit_status, 0);
    cabinet_open(cabinet, "--map moved.tmj", "menu");
    xdotool("key Return");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, left.printed.text);
    cabinet_close(cabinet);

    assert_int_equal(unlink("moved.tmj"), 0);
    cabinet_open(cabinet, "", "waiting");
    continue_playing(cabinet);
    await(cabinet_status(cabinet).x < left.x);
}

// Returns where the snail starts.
static double restart(Cabinet *cabinet) {
    xdotool("key r");
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "playing");
    return pause_playing(cabinet).x;
}

static void a_restart_reads_the_map_again_or_says_why_not(void **state) {
    Cabinet *cabinet = open_room(state);
    cabinet_close(cabinet);
    // The same name in another working folder is another file.
    assert_int_equal(process_run("sh -c 'mkdir other; cp -P boardwalk puppet.so other; "
                                 "ln -s ../data ../strings other'")
                         .exit_status,
                     0);
    cabinet->environment = "env -C other";
    cabinet_open(cabinet, "", "waiting");

    assert_int_equal(process_run("sed -i s/%d.5/9.5/ room.tmj", MIDDLE_X).exit_status, 0);
    assert_near(restart(cabinet), 9, 0);
    assert_null(strstr(cabinet_log().text, "boardwalk:"));

    assert_int_equal(truncate("room.tmj", 200), 0);
    assert_near(restart(cabinet), 9, 0);
    assert_contains(cabinet_log().text, "room.tmj is played as it was before");

    assert_int_equal(unlink("room.tmj"), 0);
    assert_near(restart(cabinet), 9, 0);
    assert_contains(cabinet_log().text, "room.tmj cannot be found");
}

static void a_bad_file_leaves_the_player_in_the_list(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "snail";
    assert_int_equal(process_run("mkdir -p data/maps").exit_status, 0);
    write_data_file(cabinet, "maps/bad.tmj", "{");
    write_room("data/maps/good.tmj");
    cabinet_open(cabinet, "snail --size 640x480", "waiting");
    xdotool("key Right Return Down Down Return Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "menu");
    assert_contains(cabinet_log().text, "bad.tmj");

    xdotool("key Down Return");
    cabinet_expect_phase(cabinet, "loading");
    assert_near(cabinet_expect_pause(cabinet).x, MIDDLE_X, 0);
}

static void a_map_dropped_on_the_gallery_opens_and_both_games_are_kept(void **state) {
    Cabinet *cabinet = *state;
    write_room("room.tmj");
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    lose_focus(cabinet);
    cabinet_expect_pause(cabinet);
    cabinet_puppet(cabinet, "drop room.tmj");
    bring_back(cabinet);
    cabinet_expect_phase(cabinet, "loading");
    assert_near(cabinet_expect_pause(cabinet).shots, 1, 0);
    cabinet->game_id = "snail";
    const Status left = crawl_left_and_pause(cabinet);

    assert_int_equal(truncate("room.tmj", 200), 0);
    cabinet_puppet(cabinet, "drop room.tmj");
    cabinet_expect_phase(cabinet, "loading");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, left.printed.text);
    assert_contains(cabinet_log().text, "/room.tmj: the JSON is damaged");
    assert_true(status_read(cabinet->data_folder, "gallery").in_progress);
}

static void the_maps_folder_is_listed_and_the_starter_is_copied_into_it(void **state) {
    Cabinet *cabinet = *state;
    cabinet->game_id = "snail";
    assert_int_equal(process_run("mkdir -p data/maps").exit_status, 0);
    write_room("data/maps/Björn 日本.TMJ");
    cabinet_open(cabinet, "snail --size 640x480", "waiting");
    xdotool("key Right Return Down Down Return Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_phase(cabinet, "loading");
    assert_near(cabinet_expect_pause(cabinet).x, MIDDLE_X, 0);

    xdotool("key Right Return Return Down Return");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_phase(cabinet, "loading");
    assert_true(cabinet_expect_pause(cabinet).x < MIDDLE_X);
    assert_string_equal(process_run("./boardwalk check-map data/maps/starter.tmx").err.text, "");
}

static void a_map_that_cannot_be_read_is_named_and_exits_1(void **state) {
    Cabinet *cabinet = *state;
    cabinet->opening = "--map absent.tmx";
    cabinet_start(cabinet);
    cabinet_expect_exit(cabinet, 1);
    assert_contains(cabinet_log().text, "absent.tmx: cannot read");
    assert_int_equal(process_run("./boardwalk gallery --map absent.tmx").exit_status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(keys_play_level_one_and_a_killed_game_comes_back_and_replays),
        cabinet_test(one_finger_flicks_twice_without_lifting_and_a_tap_stops),
        cabinet_test(the_mouse_flicks_and_clicks_to_stop_and_to_pause),
        cabinet_test(flicks_cannot_carry_the_mouse_out_of_the_window),
        cabinet_test(the_stick_and_the_d_pad_turn),
        cabinet_test(a_game_resumes_after_its_map_has_moved_changed_or_gone),
        cabinet_test(a_restart_reads_the_map_again_or_says_why_not),
        cabinet_test(a_bad_file_leaves_the_player_in_the_list),
        cabinet_test(a_map_dropped_on_the_gallery_opens_and_both_games_are_kept),
        cabinet_test(the_maps_folder_is_listed_and_the_starter_is_copied_into_it),
        cabinet_test(a_map_that_cannot_be_read_is_named_and_exits_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
