#include "scratch.h"
#include "testing.h"

#include "boardwalk/settings/profiles.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/session/loader.h"
#include "boardwalk/settings/settings_table.h"

static Settings settings;
static SessionList sessions;
static Loader loader;

static int set_up(void **state) {
    const int failed = scratch_set_up(state);
    Scratch *scratch = *state;
    settings = settings_defaults();
    sessions = (SessionList){.data_folder = scratch->folder};
    sessions_create(&sessions, FIRST_PROFILE, &settings, QUALITY_LOW);
    loader = (Loader){
        .sessions = &sessions, .settings = &settings, .warnings = scratch_warnings(scratch)};
    return failed;
}

static int tear_down(void **state) {
    const bool saved = sessions_destroy(&sessions, &(Error){0});
    return scratch_tear_down(state) != 0 || !saved;
}

static LoadResult load(LoadRequest request) {
    loader_start(&loader, &request, QUALITY_LOW);
    return loader_finish(&loader);
}

static const Run *play_a_second(const Game *game) {
    GameSession *session = sessions_find(&sessions, game);
    session_advance(session, &(Actions){0}, SECOND, &(Feedback){0});
    return &session->save.run;
}

static void another_seed_waits_to_be_confirmed_before_it_ends_a_run(void **state) {
    (void)state;
    LoadRequest request = {
        .kind = LOAD_GAME, .game = GAMES[0], .start = {.has_seed = true, .seed = 7}};
    assert_int_equal(load(request).outcome, LOAD_DONE);
    assert_int_equal(loader.percent, 100);
    const Run *run = play_a_second(GAMES[0]);
    assert_int_equal(load(request).outcome, LOAD_DONE);

    request.start.seed = 8;
    const LoadResult asked = load(request);
    assert_int_equal(asked.outcome, LOAD_NEEDS_CONFIRMING);
    assert_true(run->seed == 7 && run_in_progress(run));
    load((LoadRequest){.kind = LOAD_NEW_GAME, .game = GAMES[0], .new_game = asked.new_game});
    assert_true(run->seed == 8 && !run_in_progress(run));
}

static void leaving_a_game_frees_its_view_and_its_sounds(void **state) {
    (void)state;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        GameSession *session = sessions_find(&sessions, *game);
        load((LoadRequest){.kind = LOAD_GAME, .game = *game});
        assert_true(session->view != NULL && session->sounds != NULL);
        session_unload(session, QUALITY_LOW);
        assert_true(session->view == NULL && session->sounds == NULL);
    }
}

static void a_bad_file_is_refused_by_name_and_the_run_is_loaded_instead(void **state) {
    Scratch *scratch = *state;
    const Game *game = registry_find("snail");
    scratch_write(scratch, "bad.tmx", "<", 1);
    const LoadResult result = load((LoadRequest){
        .kind = LOAD_FILE, .game = game, .file = path_join(&scratch->folder, "bad.tmx")});
    assert_int_equal(result.outcome, LOAD_REFUSED);
    assert_contains(result.error.message, "bad.tmx");
    assert_false(run_is_custom(play_a_second(game)));
}

static void the_starter_is_copied_once_and_then_played_as_the_player_left_it(void **state) {
    Scratch *scratch = *state;
    const LoadRequest request = {.kind = LOAD_STARTER_FILE,
                                 .game = registry_find("snail"),
                                 .file = path_join(&scratch->folder, "maps/starter.tmx")};
    const Path folder = path_join(&scratch->folder, "maps");
    assert_true(folder_create(&folder, &(Error){0}));
    assert_int_equal(load(request).outcome, LOAD_DONE);
    assert_string_equal(play_a_second(request.game)->custom.name, "starter.tmx");
    scratch_write(scratch, "maps/starter.tmx", "<", 1);
    assert_int_equal(load(request).outcome, LOAD_REFUSED);
}

static void a_result_holds_only_what_was_asked_for(void **state) {
    const Scratch *scratch = *state;
    LoadResult result = load((LoadRequest){.kind = LOAD_PIER});
    assert_true(result.pier != NULL && result.playback == NULL);
    pier_free(result.pier);
    result = load((LoadRequest){.kind = LOAD_REPLAY, .file = path_join(&scratch->folder, "gone")});
    assert_true(result.outcome == LOAD_REFUSED && result.pier == NULL && result.playback == NULL);
    assert_contains(result.error.message, "no longer");
}

#define loader_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        loader_test(another_seed_waits_to_be_confirmed_before_it_ends_a_run),
        loader_test(leaving_a_game_frees_its_view_and_its_sounds),
        loader_test(a_bad_file_is_refused_by_name_and_the_run_is_loaded_instead),
        loader_test(the_starter_is_copied_once_and_then_played_as_the_player_left_it),
        loader_test(a_result_holds_only_what_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
