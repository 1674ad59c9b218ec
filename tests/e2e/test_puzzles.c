#include "harness/widgets.h"
#include "players/puzzle_player.h"
#include "saving.h"

#include "boardwalk/games/registry.h"

#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/ui/toolbar.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

// Of a 4x4 board, in tiles from its left edge.
static Point in_last_row(float tiles) {
    const Viewport viewport = viewport_make(WINDOW_WIDTH, WINDOW_HEIGHT, 1.0F);
    const Rect board = puzzle_lay_out(viewport, TOOLBAR_HEIGHT, 1.0F).board;
    return (Point){(board.x + board.width * tiles / 4) / viewport.width,
                   (board.y + board.height * 7 / 8) / viewport.height};
}

static bool status_says(const App *app, const char *part) {
    return strstr(app_status(app).printed.text, part) != NULL;
}

static void await_moves(const App *app, int moves) {
    await(app_status(app).moves == moves);
}

static void pop_the_hinted_group(const App *app) {
    xdotool("key h");
    await(status_says(app, "\"assisted\":\ttrue"));
    xdotool("key Return");
    await_moves(app, 1);
}

static void fast_keys_all_count_and_undo_and_redo_outlive_a_kill(void **state) {
    App *app = start_game(*state, "slide", "");
    xdotool("key --delay 1 space Right Right Down Left Down z");
    await(app_status(app).moves == 4 && status_says(app, "\"par\""));
    const double seconds = app_status(app).played_seconds;
    await(app_status(app).played_seconds > seconds + 1.0);
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);

    start_game(*state, "slide", "");
    xdotool("key x");
    await_moves(app, 5);
    xdotool("key --delay 1 z z z z z");
    await_moves(app, 0);
    app_close(app);
    assert_int_equal(
        process_run("./boardwalk replay data/replays/slide-latest.replay --verify").exit_status, 0);
}

static void a_finger_slides_a_row_drags_a_tile_and_undoes(void **state) {
    App *app = start_game(*state, "slide", "");
    tap(app, WINDOW_CENTRE);
    tap(app, in_last_row(0.5F));
    await_moves(app, 3);
    finger(app, "touch", 1, in_last_row(1.5F));
    finger(app, "drag", 1, in_last_row(0.7F));
    finger(app, "lift", 1, in_last_row(0.7F));
    await_moves(app, 4);
    tap_widget(app, "Undo");
    await_moves(app, 3);
    tap_widget(app, "Menu");
    app_expect_pause(app);
}

static void a_pad_moves_and_is_shown_the_way_to_a_record(void **state) {
    App *app = start_game(*state, "slide", "--game-id 11-55");
    app_send(app, "plug");
    push_button(app, "a");
    push_button(app, "dpright");
    await_moves(app, 1);
    push_button(app, "leftshoulder");
    await_moves(app, 0);
    app_send(app, "axis righttrigger 1");
    await(status_says(app, "\"high_score\""));
    assert_false(app_expect_pause(app).in_progress);
}

static void a_slip_onto_new_game_loses_nothing(void **state) {
    App *app = start_game(*state, "bubbles", "--seed 5");
    pop_the_hinted_group(app);
    click_widget(app, "New*");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "menu");
    xdotool("key Return");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "playing");
    assert_near(app_status(app).moves, 1, 0);

    xdotool("key n");
    choose_widget(app, "New game");
    await(app_status(app).moves == 0 && !status_says(app, "\"seed\":\t\"5\""));
}

static void save_a_finished_game_of_bubbles(void) {
    const Settings settings = settings_defaults();
    GameSession session = session_create(registry_find("bubbles"), &settings, QUALITY_LOW);
    Error error;
    assert_true(run_begin(&session.save.run, 1, 1, 0, &error));
    session_prepare(&session);
    puzzle_player_follow_hints(&session, INT32_MAX);
    saving_store(&(Scratch){.folder = {"data"}}, &session.save);
    session_destroy(&session);
}

// Returns how many moves the game took.
static int open_the_last_card(App *app) {
    save_a_finished_game_of_bubbles();
    app->game_id = "bubbles";
    app_open(app, "bubbles --size 640x480", "waiting");
    return (int)app_status(app).moves;
}

static void the_undo_key_works_on_the_last_card(void **state) {
    App *app = *state;
    const int moves = open_the_last_card(app);
    xdotool("key z");
    app_expect_phase(app, "playing");
    await_moves(app, moves - 1);
}

static void the_undo_bumper_works_on_the_last_card(void **state) {
    App *app = *state;
    const int moves = open_the_last_card(app);
    app_send(app, "plug");
    push_button(app, "leftshoulder");
    app_expect_phase(app, "playing");
    await_moves(app, moves - 1);
}

static void the_retry_key_on_the_last_card_takes_back_every_move(void **state) {
    App *app = *state;
    const int moves = open_the_last_card(app);
    xdotool("key r");
    await_moves(app, 0);
    xdotool("key --delay 1 --repeat %d x", moves);
    await_moves(app, moves);
}

static void a_board_at_rest_draws_nothing_and_its_time_still_counts(void **state) {
    mute(*state);
    App *app = start_game(*state, "bubbles", "");
    app_expect_rest(app);
    const Readings readings = app_read(app);
    assert_false(readings.holds_pointer || readings.holds_off_screen_saver);
    expect_to_stay_idle(app, ASLEEP);
    lose_focus(app);
    assert_true(app_expect_pause(app).played_seconds > WATCHED_SECONDS);
}

static void a_typed_game_id_starts_that_game(void **state) {
    App *app = start_game(*state, "bubbles", "");
    xdotool("key Escape");
    choose_widget(app, "Size and mode");
    choose_widget(app, "Type a game id");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "menu");
    app_expect_rest(app);
    xdotool("type 4232-777");
    xdotool("key Return");
    await(status_says(app, "\"4232-777\""));
    assert_int_equal(process_run("./boardwalk bubbles --game-id 9-1").exit_status, 2);
}

static void a_dropped_picture_is_played_after_its_file_has_gone(void **state) {
    App *app = start_game(*state, "bubbles", "");
    assert_int_equal(process_run("cp " ICON_PATH " 'Björn-日本.PNG'").exit_status, 0);
    app_send(app, "drop Björn-日本.PNG");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app->game_id = "slide";
    xdotool("key Return space Right");
    await_moves(app, 1);
    app_close(app);

    assert_int_equal(unlink("Björn-日本.PNG"), 0);
    start_game(*state, "slide", "");
    xdotool("key Right");
    await_moves(app, 2);
    assert_null(strstr(app_log().text, "boardwalk:"));
}

static void a_file_that_is_refused_pauses_the_game(void **state) {
    App *app = start_game(*state, "bubbles", "");
    app_send(app, "drop letter.txt");
    app_expect_phase(app, "waiting");
    await(strstr(app_log().text, "letter.txt is not") != NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(fast_keys_all_count_and_undo_and_redo_outlive_a_kill),
        e2e_test(a_finger_slides_a_row_drags_a_tile_and_undoes),
        e2e_test(a_pad_moves_and_is_shown_the_way_to_a_record),
        e2e_test(a_slip_onto_new_game_loses_nothing),
        e2e_test(the_undo_key_works_on_the_last_card),
        e2e_test(the_undo_bumper_works_on_the_last_card),
        e2e_test(the_retry_key_on_the_last_card_takes_back_every_move),
        e2e_test(a_board_at_rest_draws_nothing_and_its_time_still_counts),
        e2e_test(a_typed_game_id_starts_that_game),
        e2e_test(a_dropped_picture_is_played_after_its_file_has_gone),
        e2e_test(a_file_that_is_refused_pauses_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
