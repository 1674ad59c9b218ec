// Snail Run at a lower speed, with captions, and resumed in another language.

#include "headless/driver.h"
#include "saving.h"
#include "shell/state.h"

#include "boardwalk/base/language.h"
#include "boardwalk/games/snail.h"

static void launch(Scratch *scratch, const char *settings) {
    scratch_put(scratch, "settings.ini", settings);
    start(scratch, (ShellOptions){.game = &SNAIL_GAME});
}

static int32_t ticks_in_two_seconds(void) {
    const Run *run = &headless.shell->session->save.run;
    const int32_t before = run->played_ticks;
    run_for(2 * SECOND);
    return run->played_ticks - before;
}

static void a_slow_run_resumes_at_full_speed_in_another_language_and_stays_marked(void **state) {
    launch(*state, "[assists]\ngame_speed = 50\nno_time_limit = on\n");
    choose("Start");
    press(KEY_LEFT);
    assert_between(ticks_in_two_seconds(), TICKS_PER_SECOND - 5, TICKS_PER_SECOND + 5);
    run_for(3 * SECOND);
    quit_for_now(*state);

    launch(*state, "[game]\nlanguage = ru\n");
    choose(tr("Continue"));
    run_for(3 * SECOND);
    assert_between(ticks_in_two_seconds(), 2 * TICKS_PER_SECOND - 10, 2 * TICKS_PER_SECOND + 10);
    sit_out();
    quit();
    language_set(LANGUAGE_ENGLISH);
    SaveGame save = load_save(*state, &((Scratch *)*state)->folder, SNAIL_GAME.rules);
    const Records *records = scoreboard_find(&save.board, table_key_of_run(&save.run));
    assert_int_equal(records->count, 1);
    assert_int_equal(records->entries[0].assists, ASSIST_SPEED);
    saving_verify(*state, "replays/snail-latest.replay");
    save_game_destroy(&save);
}

static void wait_for_caption(const char *words) {
    for (int32_t seconds = 0;
         !shows("Caption") || strstr(widget("Caption")->value.text, words) == NULL; seconds++) {
        assert_true(seconds < 30);
        run_for(SECOND);
    }
}

static void captions_tell_what_the_squids_do(void **state) {
    launch(*state, "[accessibility]\ncaptions = on\n");
    choose("Start");
    wait_for_caption("A squid comes out");
    wait_for_caption("The squids give chase");
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_slow_run_resumes_at_full_speed_in_another_language_and_stays_marked),
        scratch_test(captions_tell_what_the_squids_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
