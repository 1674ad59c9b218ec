#include "testing.h"

#include "boardwalk/core/random.h"
#include "boardwalk/core/rules.h"

#include <cJSON.h>

static void submit(Records *records, int32_t run, int32_t score) {
    records_submit(records, RANK_HIGHEST, &(Record){.run_id = (uint64_t)run, .score = score});
}

static void a_tie_goes_behind_the_earlier_result(void **state) {
    (void)state;
    Records records = {0};
    submit(&records, 1, 50);
    submit(&records, 2, 50);
    submit(&records, 3, 60);
    assert_int_equal(records.count, 3);
    assert_int_equal(records.entries[0].run_id, 3);
    assert_int_equal(records.entries[1].run_id, 1);
    assert_int_equal(records.entries[2].run_id, 2);
}

static void a_run_holds_one_place_with_its_best_score(void **state) {
    (void)state;
    Records records = {0};
    submit(&records, 1, 50);
    submit(&records, 2, 40);
    submit(&records, 2, 70);
    submit(&records, 2, 10);
    assert_int_equal(records.count, 2);
    assert_int_equal(records.entries[0].run_id, 2);
    assert_int_equal(records.entries[0].score, 70);
}

static void the_best_table_is_the_one_with_the_highest_score(void **state) {
    (void)state;
    Scoreboard board = {0};
    assert_int_equal(scoreboard_best_table(&board), 0);
    submit(&board.tables[2], 1, 390);
    assert_int_equal(scoreboard_best_table(&board), 2);
    submit(&board.tables[1], 2, 400);
    submit(&board.tables[3], 3, 10);
    assert_int_equal(scoreboard_best_table(&board), 1);
}

static void the_fewest_moves_rank_first_and_each_run_counts_once_in_the_average(void **state) {
    (void)state;
    Records records = {0};
    records_submit(&records, RANK_LOWEST_UNAIDED, &(Record){.run_id = 1, .score = 90});
    records_submit(&records, RANK_LOWEST_UNAIDED, &(Record){.run_id = 2, .score = 120});
    records_submit(&records, RANK_LOWEST_UNAIDED, &(Record){.run_id = 2, .score = 60});
    assert_int_equal(records.entries[0].score, 60);
    assert_int_equal(records.games, 2);
    assert_int_equal(records_average(&records), 75);
}

static void games_with_hints_cannot_push_out_or_outshine_one_without(void **state) {
    (void)state;
    Records records = {0};
    for (uint64_t run = 1; run <= 2 * (uint64_t)RECORDS_KEPT; run++) {
        const bool marked = run != 5;
        records_submit(&records, RANK_HIGHEST_UNAIDED,
                       &(Record){.run_id = run, .score = marked ? 900 : 40, .marked = marked});
        assert_int_equal(records_best(&records, RANK_HIGHEST_UNAIDED) != NULL, run >= 5);
    }
    assert_int_equal(records.entries[0].score, 40);
}

static void the_table_holds_the_best_runs_in_order(void **state) {
    (void)state;
    enum {
        RUNS = 25
    };
    Random random = {1};
    Records records = {0};
    int32_t bests[RUNS] = {0};
    for (int32_t i = 0; i < 200; i++) {
        const int32_t run = random_below(&random, RUNS);
        const int32_t score = 1 + random_below(&random, 1000);
        submit(&records, run, score);
        bests[run] = score > bests[run] ? score : bests[run];
    }
    assert_int_equal(records.count, RECORDS_KEPT);
    for (int32_t place = 0; place < RECORDS_KEPT; place++) {
        const Record *record = &records.entries[place];
        assert_int_equal(record->score, bests[record->run_id]);
        assert_true(place == 0 || record->score <= record[-1].score);
        bests[record->run_id] = 0;
    }
    for (int32_t run = 0; run < RUNS; run++) {
        assert_true(bests[run] <= records.entries[RECORDS_KEPT - 1].score);
    }
}

static void a_record_is_saved_with_its_mark_and_figures(void **state) {
    (void)state;
    const Record record = {UINT64_MAX, 1798200000, "Björn", "cave.tmx", 1234, true, {6, 54, 80, 9}};
    Scoreboard board = {.furthest = 3};
    records_submit(&board.tables[1], RANK_HIGHEST, &record);
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    scoreboard_sync(&writer, &board,
                    &(Rules){.mode_ids = (const char *const[]){"easy", "hard", NULL}});

    // A later release has gained a mode.
    Scoreboard loaded = {0};
    Error error;
    Archive reader = archive_reader(root, &error);
    scoreboard_sync(&reader, &loaded,
                    &(Rules){.mode_ids = (const char *const[]){"easy", "fair", "hard", NULL}});
    cJSON_Delete(root);

    assert_false(reader.failed);
    assert_int_equal(loaded.furthest, 3);
    assert_int_equal(loaded.tables[1].count, 0);
    assert_int_equal(loaded.tables[2].count, 1);
    const Record *kept = loaded.tables[2].entries;
    assert_int_equal(kept->run_id, record.run_id);
    assert_int_equal(kept->date, record.date);
    assert_string_equal(kept->player, record.player);
    assert_string_equal(kept->file_name, record.file_name);
    assert_int_equal(kept->score, record.score);
    assert_true(kept->marked);
    assert_memory_equal(kept->figures, record.figures, sizeof record.figures);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_goes_behind_the_earlier_result),
        cmocka_unit_test(a_run_holds_one_place_with_its_best_score),
        cmocka_unit_test(the_best_table_is_the_one_with_the_highest_score),
        cmocka_unit_test(the_fewest_moves_rank_first_and_each_run_counts_once_in_the_average),
        cmocka_unit_test(games_with_hints_cannot_push_out_or_outshine_one_without),
        cmocka_unit_test(the_table_holds_the_best_runs_in_order),
        cmocka_unit_test(a_record_is_saved_with_its_mark_and_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
