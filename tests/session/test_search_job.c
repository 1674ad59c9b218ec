#include "players/puzzle_player.h"
#include "testing.h"

#include "boardwalk/games/bubbles.h"
#include "boardwalk/games/slide.h"
#include "boardwalk/session/search_job.h"
#include "games/slide/rules/state.h"

static const Settings SETTINGS;

static void begin(GameSession *session, uint64_t seed) {
    Run *run = &session->save.run;
    run->options = game_options_default(run->rules->options);
    // The first option is the size. The smallest boards are quick under the sanitizers.
    run->options.values[0] = 0;
    assert_true(run_begin(run, seed, seed, 0, &(Error){0}));
    session_prepare(session);
}

// The hash of a new game once it has its par, after the job was stopped that many times.
static uint64_t hash_with_par(const Game *game, int32_t stops) {
    GameSession session = session_create(game, &SETTINGS, QUALITY_LOW);
    SearchJob search = {0};
    begin(&session, 3);
    for (int32_t i = 0; i < stops; i++) {
        search_job_update(&search, &session);
        clock_sleep_until(clock_now() + MILLISECOND);
        search_job_stop(&search);
    }
    puzzle_player_search(&session, INT32_MAX);
    puzzle_player_press(&session, (UiInput){0});
    const uint64_t hash = save_game_hash(&session.save);
    session_destroy(&session);
    return hash;
}

static void a_job_that_is_stopped_again_and_again_finds_the_same_par(void **state) {
    (void)state;
    assert_int_equal(hash_with_par(&BUBBLES_GAME, 20), hash_with_par(&BUBBLES_GAME, 0));
    assert_int_equal(hash_with_par(&SLIDE_GAME, 20), hash_with_par(&SLIDE_GAME, 0));
}

static void a_result_is_taken_only_if_the_run_has_not_moved_on(void **state) {
    (void)state;
    GameSession session = session_create(&SLIDE_GAME, &SETTINGS, QUALITY_LOW);
    const SlideState *slide = session.save.run.state;
    SearchJob search = {0};
    begin(&session, 2);
    assert_false(search_job_update(&search, &session));
    job_wait(search.job);
    begin(&session, 1);
    assert_true(search_job_update(&search, &session));
    job_wait(search.job);
    puzzle_player_press(&session, (UiInput){0});
    assert_int_equal(slide->par, 0);

    assert_true(search_job_update(&search, &session));
    assert_null(search.job);
    puzzle_player_press(&session, (UiInput){0});
    assert_int_equal(slide->par, 30);
    session_destroy(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_that_is_stopped_again_and_again_finds_the_same_par),
        cmocka_unit_test(a_result_is_taken_only_if_the_run_has_not_moved_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
