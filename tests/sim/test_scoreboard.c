#include "testing.h"

#include "boardwalk/sim/random.h"
#include "boardwalk/sim/scoreboard.h"

static const char *const MODES[] = {"tour", "own", NULL};
static const char *const VALUES[] = {"one", "two", NULL};
static const GameOption OPTIONS[] = {
    {.id = "size", .kind = OPTION_RANKED, .values = VALUES},
    {.id = "paint", .kind = OPTION_COSMETIC, .values = VALUES},
    {0},
};
static const Rules RULES = {.mode_ids = MODES, .custom_mode = 1, .options = OPTIONS};

static TableKey key_of_file(uint64_t file) {
    return table_key(&RULES, RULES.custom_mode, (GameOptions){0}, file);
}

static void submit(Scoreboard *board, uint64_t file, uint64_t run_id, int32_t score) {
    records_submit(scoreboard_table(board, key_of_file(file)), RANK_HIGHEST,
                   &(Record){.run_id = run_id, .score = score});
}

static void no_number_of_games_on_other_files_touches_a_files_records(void **state) {
    (void)state;
    Scoreboard board = {0};
    submit(&board, 1, 1, 166);
    for (uint64_t run_id = 2; run_id < 3000; run_id++) {
        submit(&board, 2 + run_id / 12, run_id, 1000);
    }
    const Records *hard = scoreboard_find(&board, key_of_file(1));
    assert_true(hard->count == 1 && hard->games == 1 && hard->entries[0].score == 166);

    const Run never_played = {
        .rules = &RULES, .mode = RULES.custom_mode, .custom.table_hash = 9999};
    assert_int_equal(scoreboard_of_mode(&board, &never_played, RULES.custom_mode)->count, 0);
    scoreboard_free(&board);
}

static void a_long_file_name_keeps_its_beginning_and_its_end(void **state) {
    (void)state;
    Run run = {.rules = &RULES};
    run_name_file(&run, 1, "A very long maze that took me all of the summer éééééééééééé (2).tmx");
    assert_string_equal(run.custom.name,
                        "A very long maze that took me all of the … éééééééééééé (2).tmx");
}

static void only_ranked_options_choose_a_table(void **state) {
    (void)state;
    Scoreboard board = {0};
    for (int32_t i = 0; i < 4; i++) {
        scoreboard_table(&board, table_key(&RULES, 0, (GameOptions){.values = {i / 2, i % 2}}, 0))
            ->games++;
    }
    assert_int_equal(board.count, 2);
    assert_string_equal(board.tables[1].key.choices.text, "size=two");
    assert_int_equal(board.tables[1].records.games, 2);
    scoreboard_free(&board);
}

static void merging_keeps_the_best_of_both_and_a_second_time_changes_nothing(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        Scoreboard halves[2] = {0};
        Scoreboard whole = {0};
        for (uint64_t run_id = 1; run_id < 80; run_id++) {
            const uint64_t file = (uint64_t)random_below(&random, 3);
            const int32_t score = random_below(&random, 1000);
            submit(&halves[random_below(&random, 2)], file, run_id, score);
            submit(&whole, file, run_id, score);
        }
        scoreboard_merge(&halves[0], &halves[1], RANK_HIGHEST);
        for (size_t i = 0; i < whole.count; i++) {
            const Records *expected = &whole.tables[i].records;
            const Records *merged = scoreboard_find(&halves[0], whole.tables[i].key);
            assert_int_equal(merged->count, expected->count);
            for (int32_t place = 0; place < expected->count; place++) {
                assert_int_equal(merged->entries[place].score, expected->entries[place].score);
            }
        }
        scoreboard_copy(&whole, &halves[0]);
        scoreboard_merge(&halves[0], &halves[1], RANK_HIGHEST);
        assert_true(scoreboard_matches(&whole, &halves[0]));
        scoreboard_free(&halves[0]);
        scoreboard_free(&halves[1]);
        scoreboard_free(&whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_number_of_games_on_other_files_touches_a_files_records),
        cmocka_unit_test(a_long_file_name_keeps_its_beginning_and_its_end),
        cmocka_unit_test(only_ranked_options_choose_a_table),
        cmocka_unit_test(merging_keeps_the_best_of_both_and_a_second_time_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
