#include "archiving.h"
#include "testing.h"

#include "games/gallery/rules/play.h"
#include "games/gallery/view/bots/bot.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/sim/daily.h"
#include "boardwalk/sim/random.h"

enum {
    NEW_YEAR_2027 = 20819,
    DAYS = 40,
};

static Run begin_daily(const Rules *rules, Day day, uint64_t id) {
    const GameSetup setup = daily_setup(rules, day);
    Run run = run_create(rules);
    run.options = setup.options;
    assert_true(run_begin(&run, id, setup.seed, setup.mode, &(Error){0}));
    run.daily = day;
    return run;
}

// Friends compare results across versions and machines, so these must never change.
static void a_date_has_the_same_challenges_everywhere(void **state) {
    (void)state;
    static const char *const EXPECTED[] = {
        "gallery midway 8 1 787389",    "range switching-2 0 0 787389", "snail endless 0 0 787389",
        "bubbles megashift 1 1 787389", "slide postcards 1 3 787389",
    };
    for (size_t i = 0; GAMES[i] != NULL; i++) {
        const Rules *rules = GAMES[i]->rules;
        const GameSetup setup = daily_setup(rules, NEW_YEAR_2027);
        assert_string_equal(phrase("%s %s %d %d %d", rules->id, rules->mode_ids[setup.mode],
                                   setup.options.values[0], setup.options.values[1],
                                   (int32_t)setup.seed)
                                .text,
                            EXPECTED[i]);
    }
}

static void each_day_begins_otherwise_than_the_day_before(void **state) {
    (void)state;
    for (size_t i = 0; GAMES[i] != NULL; i++) {
        uint64_t before = 0;
        for (Day day = NEW_YEAR_2027; day < NEW_YEAR_2027 + DAYS / SWEEP_STEP; day++) {
            Run run = begin_daily(GAMES[i]->rules, day, 1);
            assert_int_not_equal(archiving_state_hash(&run), before);
            before = archiving_state_hash(&run);
            run_destroy(&run);
        }
    }
}

static void the_first_try_counts_even_if_a_later_one_is_better(void **state) {
    (void)state;
    DailyLog log = {0};
    Run first = begin_daily(&GALLERY_RULES, NEW_YEAR_2027, 1);
    Run second = begin_daily(&GALLERY_RULES, NEW_YEAR_2027, 2);
    const int32_t poor = bot_play(&first, BOT_NOVICE, DEVICE_MOUSE).score;
    assert_true(bot_play(&second, BOT_EXPERT, DEVICE_MOUSE).score > poor);
    assert_false(daily_is_practice(&log, &second));
    daily_log_submit(&log, &first);
    daily_log_submit(&log, &second);
    daily_log_submit(&log, &first);
    assert_int_equal(log.count, 1);
    assert_int_equal(daily_log_find(&log, NEW_YEAR_2027)->score, poor);
    assert_true(daily_is_practice(&log, &second) && !daily_is_practice(&log, &first));
    daily_log_free(&log);
    run_destroy(&first);
    run_destroy(&second);
}

// The days come in any order, as they do when the clock is changed.
static void the_streak_is_that_of_the_days_played_in_any_game(void **state) {
    (void)state;
    Run run = begin_daily(&GALLERY_RULES, NEW_YEAR_2027, 1);
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        DailyLog logs[2] = {{0}, {0}};
        bool played[DAYS + 1] = {false};
        for (int32_t i = 0; i < DAYS; i++) {
            const int32_t day = random_below(&random, DAYS);
            played[day] = true;
            run.daily = NEW_YEAR_2027 + day;
            daily_log_submit(&logs[random_below(&random, 2)], &run);
        }
        int32_t length = 0;
        int32_t longest = 0;
        for (int32_t day = 0; day < DAYS; day++) {
            length = played[day] ? length + 1 : 0;
            longest = length > longest ? length : longest;
        }
        const DailyLog *both[] = {&logs[0], &logs[1]};
        assert_int_equal(daily_streak(both, 2, NEW_YEAR_2027 + DAYS).current, length);
        assert_int_equal(daily_streak(both, 2, NEW_YEAR_2027 + DAYS + 1).current, 0);
        assert_int_equal(daily_streak(both, 2, NEW_YEAR_2027 - 1000).longest, longest);
        daily_log_free(&logs[0]);
        daily_log_free(&logs[1]);
    }
    run_destroy(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_has_the_same_challenges_everywhere),
        cmocka_unit_test(each_day_begins_otherwise_than_the_day_before),
        cmocka_unit_test(the_first_try_counts_even_if_a_later_one_is_better),
        cmocka_unit_test(the_streak_is_that_of_the_days_played_in_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
