#include "moves.h"
#include "saving.h"
#include "table_player.h"

#include "boardwalk/games/registry.h"

#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/ui/toolbar.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    BUBBLES_BUTTONS = 6,
    SLIDE_BUTTONS = 7,
    SLIDE_GAUGES = 4,
    UNDO_BUTTON = 0,
    BUBBLES_NEW_GAME_BUTTON = 4,
};

static Place place_of(vec2s spot) {
    const Viewport viewport = viewport_make(WINDOW_WIDTH, WINDOW_HEIGHT, 1.0F);
    return (Place){spot.x / viewport.width, spot.y / viewport.height};
}

static Place on_button(int32_t index, int32_t count) {
    const Viewport viewport = viewport_make(WINDOW_WIDTH, WINDOW_HEIGHT, 1.0F);
    return place_of(middle_of(toolbar_place(viewport, index, count)));
}

// Of a 4x4 board, in tiles from its left edge.
static Place in_last_row(float across) {
    const Viewport viewport = viewport_make(WINDOW_WIDTH, WINDOW_HEIGHT, 1.0F);
    const Rect board = puzzle_lay_out(viewport, TOOLBAR_ROOM, 1.0F, SLIDE_GAUGES).board;
    return place_of(point(board.x + board.width * across / 4, board.y + board.height * 7 / 8));
}

static bool status_says(const Cabinet *cabinet, const char *part) {
    return strstr(cabinet_status(cabinet).printed.text, part) != NULL;
}

static void await_moves(const Cabinet *cabinet, int moves) {
    await(cabinet_status(cabinet).moves == moves);
}

static void pop_the_hinted_group(const Cabinet *cabinet) {
    xdotool("key h");
    await(status_says(cabinet, "\"assisted\":\ttrue"));
    xdotool("key Return");
    await_moves(cabinet, 1);
}

static void fast_keys_all_count_and_undo_and_redo_outlive_a_kill(void **state) {
    Cabinet *cabinet = start_game(*state, "slide", "");
    xdotool("key --delay 1 space Right Right Down Left Down z");
    await(cabinet_status(cabinet).moves == 4 && status_says(cabinet, "\"par\""));
    const double seconds = cabinet_status(cabinet).played_seconds;
    await(cabinet_status(cabinet).played_seconds > seconds + 1.0);
    kill(cabinet->game, SIGKILL);
    cabinet_expect_exit(cabinet, KILLED_BY_SIGNAL + SIGKILL);

    start_game(*state, "slide", "");
    xdotool("key x");
    await_moves(cabinet, 5);
    xdotool("key --delay 1 z z z z z");
    await_moves(cabinet, 0);
    cabinet_close(cabinet);
    assert_int_equal(
        process_run("./boardwalk replay data/replays/slide-latest.replay --verify").exit_status, 0);
}

static void a_finger_slides_a_row_drags_a_tile_and_undoes(void **state) {
    Cabinet *cabinet = start_game(*state, "slide", "");
    tap(cabinet, ON_PANEL);
    tap(cabinet, in_last_row(0.5F));
    await_moves(cabinet, 3);
    finger(cabinet, "touch", 1, in_last_row(1.5F));
    finger(cabinet, "drag", 1, in_last_row(0.7F));
    finger(cabinet, "lift", 1, in_last_row(0.7F));
    await_moves(cabinet, 4);
    tap(cabinet, on_button(UNDO_BUTTON, SLIDE_BUTTONS));
    await_moves(cabinet, 3);
    tap(cabinet, on_button(SLIDE_BUTTONS - 1, SLIDE_BUTTONS));
    cabinet_expect_pause(cabinet);
}

static void a_pad_moves_and_is_shown_the_way_to_a_record(void **state) {
    Cabinet *cabinet = start_game(*state, "slide", "--game-id 11-55");
    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "a");
    push_button(cabinet, "dpright");
    await_moves(cabinet, 1);
    push_button(cabinet, "leftshoulder");
    await_moves(cabinet, 0);
    cabinet_puppet(cabinet, "axis righttrigger 1");
    await(status_says(cabinet, "\"high_score\""));
    assert_false(cabinet_expect_pause(cabinet).in_progress);
}

static void a_slip_onto_new_game_loses_nothing(void **state) {
    Cabinet *cabinet = start_game(*state, "bubbles", "--seed 5");
    pop_the_hinted_group(cabinet);
    click_at(cabinet, on_button(BUBBLES_NEW_GAME_BUTTON, BUBBLES_BUTTONS));
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "menu");
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "playing");
    assert_near(cabinet_status(cabinet).moves, 1, 0);

    xdotool("key n Right Return");
    await(cabinet_status(cabinet).moves == 0 && !status_says(cabinet, "\"seed\":\t\"5\""));
}

static void save_a_finished_game_of_bubbles(void) {
    const Settings settings = settings_defaults();
    GameSession session = session_create(registry_find("bubbles"), &settings, QUALITY_LOW);
    Error error;
    assert_true(run_begin(&session.save.run, 1, 1, 0, &error));
    session_prepare(&session);
    table_player_follow_hints(&session, INT32_MAX);
    saving_store(&(Scratch){.folder = {"data"}}, &session.save);
    session_destroy(&session);
}

// Returns how many moves the game took.
static int open_the_last_card(Cabinet *cabinet) {
    save_a_finished_game_of_bubbles();
    cabinet->game_id = "bubbles";
    cabinet_open(cabinet, "bubbles --size 640x480", "waiting");
    return (int)cabinet_status(cabinet).moves;
}

static void the_undo_key_works_on_the_last_card(void **state) {
    Cabinet *cabinet = *state;
    const int moves = open_the_last_card(cabinet);
    xdotool("key z");
    cabinet_expect_phase(cabinet, "playing");
    await_moves(cabinet, moves - 1);
}

static void the_undo_bumper_works_on_the_last_card(void **state) {
    Cabinet *cabinet = *state;
    const int moves = open_the_last_card(cabinet);
    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "leftshoulder");
    cabinet_expect_phase(cabinet, "playing");
    await_moves(cabinet, moves - 1);
}

static void the_retry_key_on_the_last_card_takes_back_every_move(void **state) {
    Cabinet *cabinet = *state;
    const int moves = open_the_last_card(cabinet);
    xdotool("key r");
    await_moves(cabinet, 0);
    xdotool("key --delay 1 --repeat %d x", moves);
    await_moves(cabinet, moves);
}

static void a_board_at_rest_draws_nothing_and_its_time_still_counts(void **state) {
    mute(*state);
    Cabinet *cabinet = start_game(*state, "bubbles", "");
    cabinet_expect_rest(cabinet);
    const Counts counts = cabinet_puppet(cabinet, "count");
    assert_false(counts.holds_pointer || counts.holds_off_screen_saver);
    expect_to_stay_idle(cabinet, ASLEEP);
    lose_focus(cabinet);
    assert_true(cabinet_expect_pause(cabinet).played_seconds > WATCHED_SECONDS);
}

static void a_typed_game_id_deals_that_game(void **state) {
    Cabinet *cabinet = start_game(*state, "bubbles", "");
    xdotool("key Escape Right Right Return Down Down Down Down Down Return");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
    xdotool("type 4232-777");
    xdotool("key Return");
    await(status_says(cabinet, "\"4232-777\""));
    assert_int_equal(process_run("./boardwalk bubbles --game-id 9-1").exit_status, 2);
}

static void a_dropped_picture_is_played_after_its_file_has_gone(void **state) {
    Cabinet *cabinet = start_game(*state, "bubbles", "");
    assert_int_equal(process_run("cp " ICON_PATH " 'Björn-日本.PNG'").exit_status, 0);
    cabinet_puppet(cabinet, "drop Björn-日本.PNG");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet->game_id = "slide";
    xdotool("key Return space Right");
    await_moves(cabinet, 1);
    cabinet_close(cabinet);

    assert_int_equal(unlink("Björn-日本.PNG"), 0);
    start_game(*state, "slide", "");
    xdotool("key Right");
    await_moves(cabinet, 2);
    assert_null(strstr(cabinet_log().text, "boardwalk:"));
}

static void a_file_that_is_refused_pauses_the_game(void **state) {
    Cabinet *cabinet = start_game(*state, "bubbles", "");
    cabinet_puppet(cabinet, "drop letter.txt");
    cabinet_expect_phase(cabinet, "waiting");
    await(strstr(cabinet_log().text, "letter.txt is not") != NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(fast_keys_all_count_and_undo_and_redo_outlive_a_kill),
        cabinet_test(a_finger_slides_a_row_drags_a_tile_and_undoes),
        cabinet_test(a_pad_moves_and_is_shown_the_way_to_a_record),
        cabinet_test(a_slip_onto_new_game_loses_nothing),
        cabinet_test(the_undo_key_works_on_the_last_card),
        cabinet_test(the_undo_bumper_works_on_the_last_card),
        cabinet_test(the_retry_key_on_the_last_card_takes_back_every_move),
        cabinet_test(a_board_at_rest_draws_nothing_and_its_time_still_counts),
        cabinet_test(a_typed_game_id_deals_that_game),
        cabinet_test(a_dropped_picture_is_played_after_its_file_has_gone),
        cabinet_test(a_file_that_is_refused_pauses_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
