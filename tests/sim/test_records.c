#include "testing.h"

#include "boardwalk/sim/random.h"
#include "boardwalk/sim/records.h"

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
        const bool assisted = run != 5;
        records_submit(
            &records, RANK_HIGHEST_UNAIDED,
            &(Record){.run_id = run, .score = assisted ? 900 : 40, .assisted = assisted});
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_goes_behind_the_earlier_result),
        cmocka_unit_test(a_run_holds_one_place_with_its_best_score),
        cmocka_unit_test(the_fewest_moves_rank_first_and_each_run_counts_once_in_the_average),
        cmocka_unit_test(games_with_hints_cannot_push_out_or_outshine_one_without),
        cmocka_unit_test(the_table_holds_the_best_runs_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
