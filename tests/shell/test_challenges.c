// Daily challenges, ghosts, and seeking in a replay.

#include "archiving.h"
#include "headless/driver.h"
#include "saving.h"

#include "games/gallery/rules/play.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/games/range.h"
#include "boardwalk/games/slide.h"
#include "boardwalk/games/snail.h"

#define TODAY "15 January 2027"

static Day day_of(const char *text) {
    Day day = NO_DAY;
    assert_true(date_from_iso(text, &day));
    return day;
}

static void fire_and_sit_out(void) {
    run_for(2 * SECOND);
    headless_push((Event){.kind = EVENT_KEY, .code = KEY_SPACE, .down = true});
    sit_out();
    send((Event){.kind = EVENT_KEY, .code = KEY_SPACE});
}

static void the_calendar_leads_to_a_try_that_counts_and_then_to_practice(void **state) {
    Scratch *scratch = *state;
    start(scratch, (ShellOptions){0});
    choose("Daily");
    assert_true(widget(TODAY)->selected && !shows("Streak"));
    choose("Aim Range");
    run_for(SECOND);
    assert_true(notes("This try counts"));
    choose("Start");
    fire_and_sit_out();
    assert_true(notes("Daily challenge, " TODAY) && notes("+10 tickets"));
    choose("Again");
    sit_out();
    assert_true(notes("Practice for " TODAY) && !notes("tickets"));

    choose("Calendar");
    assert_string_equal(widget("Streak")->value.text, "1 day");
    assert_string_equal(widget(TODAY)->value.text, "1 tried");
    choose("Aim Range");
    assert_true(shows("Practise") && shows("Watch") && shows("Race"));
    choose("Copy");
    press(KEY_ESCAPE);
    choose("16 January 2027");
    assert_string_equal(widget("Aim Range")->value.text, "Not yet");
    quit();
    SaveGame save = load_save(scratch, &scratch->folder, RANGE_GAME.rules);
    assert_int_equal(save.board.dailies.count, 1);
    assert_int_not_equal(save.board.dailies.tries[0].run_id, save.run.id);
    save_game_destroy(&save);
}

static void a_try_that_is_given_up_has_been_used(void **state) {
    const ShellOptions options = {.game = &GALLERY_GAME, .start.daily = day_of("2030-05-05")};
    start(*state, options);
    choose("Start");
    run_for(3 * SECOND);
    quit_for_now(*state);
    start(*state, options);
    assert_true(shows("Continue") && notes("This try counts"));
    choose("Restart");
    choose("New game");
    run_for(SECOND);
    assert_true(notes("Practice for 5 May 2030"));
    quit();
}

static void a_board_that_is_played_again_is_practice(void **state) {
    start(*state, (ShellOptions){.game = &SLIDE_GAME, .start.daily = day_of("2030-05-05")});
    choose("Start");
    run_for(10 * SECOND);
    press(KEY_LEFT);
    press(KEY_RIGHT);
    press(KEY_ESCAPE);
    assert_true(notes("This try counts"));
    choose("New game");
    choose("This board");
    run_for(10 * SECOND);
    press(KEY_ESCAPE);
    assert_true(notes("Practice for 5 May 2030"));
    quit();
}

static uint64_t hash_after_a_script(Scratch *scratch, ShellOptions options) {
    static const Key KEYS[] = {KEY_SPACE, KEY_LEFT, KEY_SPACE, KEY_UP, KEY_RIGHT, KEY_SPACE};
    start(scratch, options);
    run_for(2 * SECOND);
    assert_int_equal(notes("Racing"), options.ghost != NULL);
    headless.is_clock_still = true;
    press(KEY_ENTER);
    for (size_t i = 0; i < 3 * COUNT_OF(KEYS); i++) {
        send((Event){.kind = EVENT_KEY, .code = KEYS[i % COUNT_OF(KEYS)], .down = true});
        send((Event){.kind = EVENT_KEY, .code = KEYS[i % COUNT_OF(KEYS)]});
    }
    headless.is_clock_still = false;
    quit_for_now(scratch);
    SaveGame save = load_save(scratch, &scratch->folder, options.game->rules);
    assert_true(save.run.played_ticks > 10 * TICKS_PER_SECOND);
    save.run.id = 0;
    const uint64_t hash = archiving_hash(&save.run);
    save_game_destroy(&save);
    return hash;
}

static void a_run_has_the_same_hash_with_a_ghost_as_without(void **state) {
    const Game *const games[] = {&GALLERY_GAME, &RANGE_GAME, &SNAIL_GAME};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Scratch *friend = *state;
        const uint64_t alone = hash_after_a_script(
            friend, (ShellOptions){.game = games[i], .start = {.has_seed = true, .seed = 9}});
        const Path ghost = path_join(&friend->folder,
                                     phrase("replays/%s-latest.replay", games[i]->rules->id).text);
        void *racer = NULL;
        scratch_set_up(&racer);
        assert_int_equal(
            hash_after_a_script(racer, (ShellOptions){.game = games[i], .ghost = ghost.text}),
            alone);
        scratch_tear_down(&racer);
    }
}

static void a_result_leads_to_a_race_that_outlasts_a_restart_of_the_program(void **state) {
    start(*state, (ShellOptions){.game = &RANGE_GAME});
    choose("Done");
    choose("Start");
    fire_and_sit_out();
    choose("Race");
    run_for(2 * SECOND);
    choose("Start");
    run_for(3 * SECOND);
    quit_for_now(*state);
    start(*state, (ShellOptions){0});
    run_for(SECOND);
    assert_true(notes("Racing the ghost"));
    choose("Continue");
    sit_out();
    assert_true(notes("the ghost"));
    choose("Stop racing");
    run_for(SECOND);
    choose("Start");
    sit_out();
    assert_true(shows("Race") && !notes("the ghost"));
    quit();
}

static void a_dropped_replay_of_the_first_release_is_raced_and_a_broken_one_is_named(void **state) {
    Scratch *scratch = *state;
    const Path broken = path_join(&scratch->folder, "broken.REPLAY");
    scratch_write(scratch, "broken.REPLAY", "no", 2);
    start(scratch, (ShellOptions){0});
    send((Event){.kind = EVENT_FILE_DROPPED, .path = broken.text});
    assert_true(shows("Prize Shelf"));
    static const char *const NAMES[] = {"snail-tour-1", "gallery-classic-1", "range-dynamic-1-1",
                                        "bubbles-standard-1", "slide-postcards-1"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Path replay;
        text_format(replay.text, sizeof replay.text, FIXTURES "/format-1/replays/%s.replay",
                    NAMES[i]);
        send((Event){.kind = EVENT_FILE_DROPPED, .path = replay.text});
        run_for(5 * SECOND);
        if (!notes("Racing")) {
            fail_msg("%s is not raced", NAMES[i]);
        }
    }
    quit();
}

static void a_replay_is_sought_by_mouse_finger_keys_and_pad(void **state) {
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    while (save.run.played_ticks < 61 * TICKS_PER_SECOND) {
        saving_play(&save, &random, 1);
    }
    const Path file = saving_write_replay(*state, &save.run);
    save_game_destroy(&save);
    start(*state, (ShellOptions){.file = file.text, .watches_replay = true});
    run_for(SECOND);
    press(KEY_ENTER);
    click("Time");
    assert_string_equal(widget("Time")->value.text, "0:30 / 1:01");
    press(KEY_RIGHT);
    assert_string_equal(widget("Time")->value.text, "0:35 / 1:01");
    push_button(PAD_LEFT_SHOULDER);
    assert_string_equal(widget("Time")->value.text, "0:25 / 1:01");
    const vec2s middle =
        glms_vec2_scale(middle_of(widget("Time")->rect), headless.viewport.pixels_per_unit);
    send((Event){.kind = EVENT_TOUCH_DOWN, .x = middle.x, .y = middle.y});
    send((Event){.kind = EVENT_TOUCH_MOTION, .x = 0.0F, .y = middle.y});
    send((Event){.kind = EVENT_TOUCH_UP, .x = 0.0F, .y = middle.y});
    assert_string_equal(widget("Time")->value.text, "0:00 / 1:01");
    assert_true(shows("Play"));
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_calendar_leads_to_a_try_that_counts_and_then_to_practice),
        scratch_test(a_try_that_is_given_up_has_been_used),
        scratch_test(a_board_that_is_played_again_is_practice),
        scratch_test(a_run_has_the_same_hash_with_a_ghost_as_without),
        scratch_test(a_result_leads_to_a_race_that_outlasts_a_restart_of_the_program),
        scratch_test(a_dropped_replay_of_the_first_release_is_raced_and_a_broken_one_is_named),
        scratch_test(a_replay_is_sought_by_mouse_finger_keys_and_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
