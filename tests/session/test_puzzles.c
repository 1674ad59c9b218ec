// What must hold for every puzzle, whatever its rules.

#include "players/puzzle_player.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/games/registry.h"

#include "boardwalk/settings/settings_file.h"

enum {
    GAMES_EACH = 6,
    RANDOM_INPUTS = 150,
};

static void begin_at_random(GameSession *session, Random *random) {
    Run *run = &session->save.run;
    const Rules *rules = run->rules;
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        run->options.values[i] = random_below(random, text_list_count(rules->options[i].values));
    }
    const int32_t mode = random_below(random, text_list_count(rules->mode_ids));
    Error error;
    assert_true(run_begin(run, 1, (uint64_t)random_below(random, 1000),
                          rules_is_custom_mode(rules, mode) ? 0 : mode, &error));
    session_prepare(session);
}

static void expect_to_come_back(Scratch *scratch, GameSession *session) {
    saving_store(scratch, &session->save);
    SaveGame loaded = save_game_create(session->game->rules);
    assert_int_equal(
        save_game_load(&loaded, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
        SAVE_LOADED);
    assert_int_equal(save_game_hash(&loaded), save_game_hash(&session->save));
    save_game_destroy(&loaded);

    saving_write_replay(scratch, &session->save.run);
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), session->save.run.played_ticks);
}

static void any_play_is_saved_whole_and_replays(void **state) {
    const Settings settings = settings_defaults();
    Random random = {1};
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        GameSession session = session_create(*game, &settings, QUALITY_LOW);
        for (int32_t setup = 0; (*game)->style->puzzle != NULL && setup < GAMES_EACH; setup++) {
            begin_at_random(&session, &random);
            for (int32_t i = 0; i < RANDOM_INPUTS; i++) {
                puzzle_player_press(&session, puzzle_player_random_input(&random));
            }
            expect_to_come_back(*state, &session);
        }
        session_destroy(&session);
    }
}

static void undoing_a_finished_game_leaves_its_records_replay_alone(void **state) {
    Scratch *scratch = *state;
    const Settings settings = settings_defaults();
    GameSession session = session_create(registry_find("bubbles"), &settings, QUALITY_LOW);
    Error error;
    assert_true(run_begin(&session.save.run, 1, 1, 0, &error));
    session_prepare(&session);
    Saver *saver = saving_start(scratch, &session.save);
    puzzle_player_follow_hints(&session, INT32_MAX);
    assert_true(saving_through(saver, &session.save, true));
    const int32_t length = session.save.run.played_ticks;

    session_undo(&session);
    puzzle_player_press(&session, (UiInput){.kind = UI_INPUT_TOOL, .code = ACTION_RETRY});
    assert_true(saving_through(saver, &session.save, true));
    assert_int_equal(saving_verify(scratch, "replays/bubbles-standard-1.replay"), length);
    saver_destroy(saver);
    session_destroy(&session);
}

static void every_choice_of_options_has_a_table_of_records(void **state) {
    (void)state;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        const Rules *rules = (*game)->rules;
        assert_between(game_options_count(rules->options), 0, MAX_GAME_OPTIONS);
        for (int32_t mode = 0; rules->mode_ids[mode] != NULL; mode++) {
            const TableKey key = table_key(rules, mode, game_options_default(rules->options), 0);
            assert_string_equal(key.mode, rules->mode_ids[mode]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_play_is_saved_whole_and_replays),
        scratch_test(undoing_a_finished_game_leaves_its_records_replay_alone),
        cmocka_unit_test(every_choice_of_options_has_a_table_of_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
