// Every screen of Snail Run, in each language and size.
#include "result_pages.h"

#include "games/snail/rules/stages.h"

static SnailState *game_state(void) {
    return headless.shell->session->save.run.state;
}

// Far enough into it for its banner to be up.
static void check_stage(SnailStage stage, const char *screen) {
    game_state()->stage = stage;
    game_state()->stage_ticks = TICKS_PER_SECOND / 2;
    layout_check(screen);
}

static void the_top_bar_and_the_banners_fit(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\ncaptions = on\n");
    start(*state, (ShellOptions){.game = registry_find("snail")});
    check_with_each_device("start");
    choose("Start");
    layout_check("getting ready");
    press(KEY_LEFT);
    run_for(11 * SECOND);
    press(KEY_ESCAPE);
    layout_check("pause");
    check_page_behind("Restart");
    choose("Modes");
    layout_check("modes");
    choose("Endless");
    layout_check("replace");
    choose("New game");
    run_for(SECOND);
    layout_check("endless");
    choose("Start");

    SnailState *now = game_state();
    now->score = SNAIL_MAX_SCORE;
    now->fright_ticks = TICKS_PER_SECOND;
    check_stage(SNAIL_PLAYING, "after a starfish");
    const SoundList *sounds = headless.shell->session->game->view->sounds;
    for (size_t i = 0; i < sounds->count; i++) {
        if (sounds->captions[i] != NULL) {
            headless.shell->captions = (Captions){{{sounds->captions[i], 1.0F, NEVER}}};
            layout_check(sounds->captions[i]);
        }
    }
    check_stage(SNAIL_COMPLETE, "flawless");
    now->stats.lives_lost = 1;
    check_stage(SNAIL_COMPLETE, "complete");
    check_stage(SNAIL_FAILED, "caught");
    now->lives = 0;
    check_stage(SNAIL_FAILED, "caught for good");
    press(KEY_ESCAPE);
    layout_check("paused after the last life");
    quit();
    layout_assert_sound();
}

static void check_level(int32_t level) {
    game_state()->stats.lives_lost = level % 2;
    stages_set_up_level(headless.shell->session->save.run.content, game_state(), level);
    layout_check(phrase("before level %d", level + 1).text);
}

static void the_card_of_each_level_fits(void **state) {
    start(*state, (ShellOptions){.game = registry_find("snail")});
    for (int32_t level = 0; level <= SNAIL_MAX_MAPS; level++) {
        check_level(level);
    }
    quit();
    layout_assert_sound();
}

static void the_pages_of_a_map_fit(void **state) {
    start(*state, (ShellOptions){.game = registry_find("snail")});
    choose("Modes");
    choose("Your Own Map");
    layout_check("no maps");
    choose("The starter map");
    run_for(SECOND);
    layout_check("a map's card");
    choose("Modes");
    check_page_behind("Your Own Map");
    press(KEY_ESCAPE);
    check_level(1);
    quit();
    layout_assert_sound();
}

static void an_assisted_result_and_its_pages_fit(void **state) {
    scratch_put(*state, "settings.ini", "[assists]\ngame_speed = 95\n");
    start(*state, daily_options("snail"));
    layout_check("daily");
    choose("Start");
    press(KEY_LEFT);
    press(KEY_RIGHT);
    run_for(2 * SECOND);
    press(KEY_UP);
    sit_out();
    assert_true(notes("Assisted"));
    check_daily_result("Snail Run");
    check_result_and_race();
    choose("Start");
    run_for(3 * SECOND);
    layout_check("race");
    quit();
    layout_assert_sound();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_top_bar_and_the_banners_fit),
        scratch_test(the_card_of_each_level_fits),
        scratch_test(the_pages_of_a_map_fit),
        scratch_test(an_assisted_result_and_its_pages_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
