// Starting again, and the cards that come up while the player is still pressing.

#include "moves.h"
#include "saving.h"

#include "games/gallery/rules/tour.h"

#include <string.h>

enum {
    TIMED_LEVEL = MODE_SINGLE + 1,
    TIMED_LEVEL_TICKS = 30 * TICKS_PER_SECOND,
    // With a tenth of a second between them, they outlast any fixed delay that a player would bear.
    LATE_SHOTS = 25,
};

// Leaves a level of the gallery in play, with so many ticks on its clock.
static Cabinet *resume_with(void **state, int32_t ticks_left) {
    Cabinet *cabinet = *state;
    SaveGame save = saving_begin(1, TIMED_LEVEL);
    while (save.run.played_ticks < TIMED_LEVEL_TICKS - ticks_left) {
        run_apply(&save.run, &(GalleryCommand){0});
    }
    saving_store(&(Scratch){.folder = {"data"}}, &save);
    save_game_destroy(&save);
    write_data_file(cabinet, "settings.ini", "[game]\ncountdown = 0\n[pad_buttons]\nfire = A\n");
    cabinet_open(cabinet, "gallery --size 640x480", "waiting");
    cabinet_puppet(cabinet, "plug");
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    return cabinet;
}

static void click(Cabinet *cabinet) {
    click_at(cabinet, ON_PAUSED_QUIT);
}

static void press_space(Cabinet *cabinet) {
    (void)cabinet;
    xdotool("key space");
}

static void press_a(Cabinet *cabinet) {
    push_button(cabinet, "a");
}

static void tap_fire(Cabinet *cabinet) {
    tap(cabinet, (Place){0.9, 0.85});
}

static void keep_firing(Cabinet *cabinet, Move fire) {
    for (int32_t shot = 0; shot < LATE_SHOTS; shot++) {
        fire(cabinet);
        let_pass(0.1);
    }
}

static void fire_through_the_end(void **state, Move fire) {
    Cabinet *cabinet = resume_with(state, TICKS_PER_SECOND / 2);
    keep_firing(cabinet, fire);
    assert_false(cabinet_expect_pause(cabinet).in_progress);
    fire(cabinet);
    cabinet_expect_phase(cabinet, "loading");
}

static void click_beside_the_card(Cabinet *cabinet) {
    click_at(cabinet, (Place){0.05, 0.5});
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
    Cabinet *cabinet = resume_with(state, TICKS_PER_SECOND / 2);
    keep_firing(cabinet, click_beside_the_card);
    assert_false(pointer_can_leave());
    await(pointer_can_leave());
}

static void clicks_choose_nothing_on_a_pause_that_nobody_asked_for(void **state) {
    Cabinet *cabinet = resume_with(state, TIMED_LEVEL_TICKS / 2);
    cabinet_puppet(cabinet, "jump 1");
    cabinet_expect_phase(cabinet, "waiting");
    keep_firing(cabinet, click);
    cabinet_expect_rest(cabinet);
}

static void expect_a_new_game_in_play(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "playing");
}

static void a_slip_onto_restart_asks_and_firing_on_does_not_answer(void **state) {
    Cabinet *cabinet = resume_with(state, TIMED_LEVEL_TICKS / 2);
    xdotool("key r r Right");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "menu");
    keep_firing(cabinet, press_space);
    cabinet_expect_rest(cabinet);
    assert_true(cabinet_status(cabinet).played_seconds >= 15.0);

    xdotool("key Return");
    cabinet_expect_phase(cabinet, "loading");
    assert_near(cabinet_expect_pause(cabinet).played_seconds, 0.0, 0.0);
}

static void a_pad_restarts_from_the_end_card_and_a_young_game_at_once(void **state) {
    Cabinet *cabinet = resume_with(state, 1);
    cabinet_expect_phase(cabinet, "waiting");
    push_button(cabinet, "back");
    expect_a_new_game_in_play(cabinet);
    push_button(cabinet, "back");
    cabinet_expect_phase(cabinet, "waiting");
    expect_a_new_game_in_play(cabinet);
}

static void the_key_restarts_the_snail(void **state) {
    Cabinet *cabinet = start_game(*state, "snail", "");
    xdotool("key Left");
    await(cabinet_status(cabinet).score > 0);
    xdotool("key r");
    cabinet_expect_phase(cabinet, "waiting");
    expect_a_new_game_in_play(cabinet);
    await(cabinet_status(cabinet).score == 0);
}

static void the_key_offers_the_same_sliding_board_again(void **state) {
    Cabinet *cabinet = start_game(*state, "slide", "--seed 55");
    xdotool("key space Right");
    await(cabinet_status(cabinet).moves == 1);
    xdotool("key r Left Return");
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_phase(cabinet, "menu");
    expect_a_new_game_in_play(cabinet);
    await(cabinet_status(cabinet).moves == 0);
    assert_contains(cabinet_status(cabinet).printed.text, "\"seed\":\t\"55\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(late_clicks_choose_nothing_until_a_lull),
        cabinet_test(late_keys_choose_nothing_until_a_lull),
        cabinet_test(late_pad_buttons_choose_nothing_until_a_lull),
        cabinet_test(late_taps_choose_nothing_until_a_lull),
        cabinet_test(late_clicks_cannot_leave_the_window),
        cabinet_test(clicks_choose_nothing_on_a_pause_that_nobody_asked_for),
        cabinet_test(a_slip_onto_restart_asks_and_firing_on_does_not_answer),
        cabinet_test(a_pad_restarts_from_the_end_card_and_a_young_game_at_once),
        cabinet_test(the_key_restarts_the_snail),
        cabinet_test(the_key_offers_the_same_sliding_board_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
