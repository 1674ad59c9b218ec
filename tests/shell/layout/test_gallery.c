// The gallery's HUD, cards and pages, in each language and size.
#include "gallery_driver.h"
#include "games/gallery/rules/levels/rounds.h"
#include "games/gallery/view/map/catalogue.h"

enum {
    DAILY = 22039, // 5 May 2030.
};

static StartOptions in_mode(int32_t mode) {
    return (StartOptions){.has_mode = true, .mode = mode};
}

static void the_pages_fit(void **state) {
    start_with_medals(*state, 9, (StartOptions){0});
    choose("Midway");
    push_button(PAD_LEFT_SHOULDER);
    focus(catalogue_stage(14)->name);
    layout_check("map, closed stage");
    focus(MIX_NAME);
    layout_check("map, closed mix");
    press(KEY_ESCAPE);
    layout_check("card, other difficulty");
    choose("Back to the pier");
    click("Records");
    layout_check("records");

    // That page is given its title as it opens.
    focus(catalogue_stage(0)->name);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        language_set(language);
        press(KEY_ENTER);
        layout_check_in(language, "a stage's records");
        press(KEY_ESCAPE);
    }
    language_set(LANGUAGE_ENGLISH);
    finish();
}

static void the_modes_and_a_players_stages_fit(void **state) {
    start_with_medals(*state, 9, (StartOptions){0});
    check_page("Modes", "modes");
    check_page("Your Stages", "files");
    check_page("The starter stage", "starter stage");
    finish();
}

static void the_ending_and_the_mix_fit(void **state) {
    start_with_medals(*state, MIDWAY_STAGES, (StartOptions){0});
    choose("Midway");
    focus("The Ending");
    layout_check("map, ending");
    press(KEY_ENTER);
    run_for(SECOND);
    for (int32_t venue = 0; venue < VENUE_COUNT; venue++) {
        layout_check("parade");
        run_for(2800 * MILLISECOND);
    }
    run_for(5 * SECOND);
    layout_check("finale");
    choose(MIX_NAME);
    for (int32_t level = 0; level < 4; level++) {
        layout_check("mix, start");
        begin_play("Start");
        layout_check("mix");
        world_stats(present_world())->found_secret = true;
        end_level(level == 0 ? 90000 : 0, false);
        layout_check("mix, result");
        choose(level < 3 ? "Next stage" : "Final score");
    }
    layout_check("mix, end");
    finish();
}

static void check_lessons(const char *screen) {
    for (Lesson lesson = LESSON_AIM; lesson <= LESSON_WALK; lesson++) {
        present_world().state->messages.lesson = lesson;
        run_for(SECOND / 2);
        layout_check(screen);
    }
}

static void check_popups(void) {
    static const GalleryEventKind KINDS[] = {GALLERY_EVENT_HIT, GALLERY_EVENT_ESCAPE,
                                             GALLERY_EVENT_BONUS, GALLERY_EVENT_SECRET};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        pop_up(KINDS[i], KINDS[i] == GALLERY_EVENT_ESCAPE ? -1 : 1);
        layout_check("pop-ups");
    }
}

static void the_hud_fits(void **state) {
    start_with_medals(*state, 0, (StartOptions){0});
    layout_check("first card");
    begin_play("Start");
    check_lessons("keyboard");
    push_button(PAD_LEFT_SHOULDER);
    check_lessons("pad");
    swipe(rect_around(300.0F, 200.0F, 1.0F, 1.0F), 20.0F);
    check_lessons("touch");
    push_click(rect_around(300.0F, 200.0F, 1.0F, 1.0F));
    check_lessons("mouse");

    inside_settings()->access.shows_captions = true;
    inside_settings()->assists.has_no_time_limit = true;
    world_shooter(present_world())->is_overheated = true;
    world_shooter(present_world())->heat = 1.0F;
    run_for(SECOND / 2);
    assert_true(shows("NO LIMIT"));
    check_popups();
    world_stats(present_world())->hits = world_stats(present_world())->shots = 1;
    world_stats(present_world())->ticks_left = 1;
    run_for(SECOND);
    assert_true(shows("OVERTIME"));
    layout_check("overtime");
    press(KEY_ESCAPE);
    layout_check("pause");
    begin_play("Continue");
    stop_clock(5000, true);
    layout_check("banner");
    wait_for_card();
    layout_check("assisted result");
    check_page("Watch", "replay");
    finish();
}

static void the_tours_cards_fit(void **state) {
    start_with_medals(*state, 0, in_mode(MODE_CLASSIC));
    begin_play("Start");
    layout_check("tour");
    press(KEY_ESCAPE);
    layout_check("tour, paused");
    check_page("Restart", "restart question");
    press(KEY_ESCAPE);
    choose("Modes");
    check_page("Endless", "replace question");
    choose("Keep mine");
    press(KEY_ESCAPE);
    begin_play("Continue");
    end_level(100, false);
    layout_check("time's up");
    choose("Retry");
    for (int32_t level = 0; level < TOUR_LEVELS; level++) {
        layout_check("level");
        begin_play("Start");
        end_level(level * level * 400, true);
        layout_check("level, result");
        choose(level + 1 < TOUR_LEVELS ? "Next level" : "Final score");
    }
    layout_check("tour, won");
    check_page("Records", "tour's records");
    press(KEY_ESCAPE);
    check_page("Modes", "modes, with prizes");
    choose("2. By the Numbers");
    begin_play("Start");
    sit_out();
    layout_check("single level, lost");
    check_page("Race", "race, start");
    begin_play("Start");
    layout_check("race");
    end_level(3000, true);
    layout_check("single level, result");
    finish();
}

static void endless_fits(void **state) {
    start_with_medals(*state, 0, in_mode(MODE_ENDLESS));
    layout_check("endless, start");
    begin_play("Start");
    for (int32_t round = 0; round < present_world().content->endless.round_def_count; round++) {
        layout_check("round");
        rounds_spawn_next(present_world());
        run_for(SECOND / 3);
    }
    end_level(12345, false);
    layout_check("endless, end");
    finish();
}

static void a_daily_challenge_fits(void **state) {
    start(*state, (ShellOptions){.game = &GALLERY_GAME, .start.daily = DAILY});
    layout_check("daily, start");
    begin_play("Start");
    end_level(9000, true);
    layout_check("daily, result");
    finish();
}

// Its save holds the names of its levels.
static void a_game_of_the_first_release_is_translated(void **state) {
    scratch_fill(*state, FIXTURES "/format-1");
    start(*state, (ShellOptions){.game = &GALLERY_GAME});
    layout_check("first release");
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_pages_fit),
        scratch_test(the_modes_and_a_players_stages_fit),
        scratch_test(the_ending_and_the_mix_fit),
        scratch_test(the_hud_fits),
        scratch_test(the_tours_cards_fit),
        scratch_test(endless_fits),
        scratch_test(a_daily_challenge_fits),
        scratch_test(a_game_of_the_first_release_is_translated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
