// Starting again, and the cards that come up while the player is still pressing.

#include "harness/widgets.h"
#include "saving.h"

#include "games/gallery/rules/play.h"

#include <string.h>

enum {
    TIMED_LEVEL = MODE_SINGLE + 1,
    TIMED_LEVEL_TICKS = 30 * TICKS_PER_SECOND,
    // With a tenth of a second between them, they outlast any fixed delay that a player would bear.
    LATE_SHOTS = 25,
};

// Leaves a level of the gallery in play, with so many ticks on its clock.
static App *resume_with(void **state, int32_t ticks_left) {
    App *app = *state;
    SaveGame save = saving_begin(1, TIMED_LEVEL);
    while (save.run.played_ticks < TIMED_LEVEL_TICKS - ticks_left) {
        run_apply(&save.run, &(GalleryCommand){0});
    }
    saving_store(&(Scratch){.folder = {"data"}}, &save);
    save_game_destroy(&save);
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0\n[pad_buttons]\nfire = A\n");
    app_open(app, "gallery --size 640x480", "waiting");
    app_send(app, "plug");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    return app;
}

static void press_space(App *app) {
    (void)app;
    xdotool("key space");
}

static void press_a(App *app) {
    push_button(app, "a");
}

// Where the fire control is, until the card takes its place.
static void tap_fire(App *app) {
    tap(app, (Point){0.9, 0.85});
}

static void keep_firing(App *app, TestStep fire) {
    for (int32_t shot = 0; shot < LATE_SHOTS; shot++) {
        fire(app);
        sleep_seconds(0.1);
    }
}

static void fire_through_the_end(void **state, TestStep fire) {
    App *app = resume_with(state, TICKS_PER_SECOND / 2);
    keep_firing(app, fire);
    assert_false(app_expect_pause(app).in_progress);
    fire(app);
    app_expect_phase(app, "loading");
}

static void click_beside_the_card(App *app) {
    click_at(app, (Point){0.05, 0.5});
}

static void late_clicks_choose_nothing_until_a_lull(void **state) {
    fire_through_the_end(state, click_beside_the_card);
}

static void late_keys_choose_nothing_until_a_lull(void **state) {
    fire_through_the_end(state, press_space);
}

static void late_pad_buttons_choose_nothing_until_a_lull(void **state) {
    fire_through_the_end(state, press_a);
}

static void late_taps_choose_nothing_until_a_lull(void **state) {
    fire_through_the_end(state, tap_fire);
}

static bool pointer_can_leave(void) {
    xdotool("mousemove 0 0");
    return strncmp(process_run("xdotool getmouselocation").out.text, "x:0 y:0 ", 8) == 0;
}

static void late_clicks_cannot_leave_the_window(void **state) {
    App *app = resume_with(state, TICKS_PER_SECOND / 2);
    keep_firing(app, click_beside_the_card);
    assert_false(pointer_can_leave());
    await(pointer_can_leave());
}

static void clicks_choose_nothing_on_a_pause_that_nobody_asked_for(void **state) {
    App *app = resume_with(state, TIMED_LEVEL_TICKS / 2);
    pause_playing(app);
    const Point quit = point_on_widget(app, "Quit");
    choose_widget(app, "Continue");
    app_expect_phase(app, "playing");

    app_send(app, "jump 1");
    app_expect_phase(app, "waiting");
    for (int32_t shot = 0; shot < LATE_SHOTS; shot++) {
        click_at(app, quit);
        sleep_seconds(0.1);
    }
    app_expect_rest(app);
}

static void expect_a_new_game_in_play(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "playing");
}

static void a_slip_onto_restart_asks_and_firing_on_does_not_answer(void **state) {
    App *app = resume_with(state, TIMED_LEVEL_TICKS / 2);
    xdotool("key r r Right");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "menu");
    keep_firing(app, press_space);
    app_expect_rest(app);
    assert_true(app_status(app).played_seconds >= 15.0);

    xdotool("key Return");
    app_expect_phase(app, "loading");
    assert_near(app_expect_pause(app).played_seconds, 0.0, 0.0);
}

static void a_pad_restarts_from_the_end_card_and_a_young_game_at_once(void **state) {
    App *app = resume_with(state, 1);
    app_expect_phase(app, "waiting");
    push_button(app, "back");
    expect_a_new_game_in_play(app);
    push_button(app, "back");
    app_expect_phase(app, "waiting");
    expect_a_new_game_in_play(app);
}

static void the_key_restarts_the_snail(void **state) {
    App *app = start_game(*state, "snail", "");
    xdotool("key Left");
    await(app_status(app).score > 0);
    xdotool("key r");
    app_expect_phase(app, "waiting");
    expect_a_new_game_in_play(app);
    await(app_status(app).score == 0);
}

static void the_key_offers_the_same_sliding_board_again(void **state) {
    App *app = start_game(*state, "slide", "--seed 55");
    xdotool("key space Right");
    await(app_status(app).moves == 1);
    xdotool("key r");
    choose_widget(app, "This board");
    app_expect_phase(app, "waiting");
    app_expect_phase(app, "menu");
    expect_a_new_game_in_play(app);
    await(app_status(app).moves == 0);
    assert_contains(app_status(app).printed.text, "\"seed\":\t\"55\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(late_clicks_choose_nothing_until_a_lull),
        e2e_test(late_keys_choose_nothing_until_a_lull),
        e2e_test(late_pad_buttons_choose_nothing_until_a_lull),
        e2e_test(late_taps_choose_nothing_until_a_lull),
        e2e_test(late_clicks_cannot_leave_the_window),
        e2e_test(clicks_choose_nothing_on_a_pause_that_nobody_asked_for),
        e2e_test(a_slip_onto_restart_asks_and_firing_on_does_not_answer),
        e2e_test(a_pad_restarts_from_the_end_card_and_a_young_game_at_once),
        e2e_test(the_key_restarts_the_snail),
        e2e_test(the_key_offers_the_same_sliding_board_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
