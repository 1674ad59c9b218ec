#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/game_setup.h"
#include "boardwalk/sim/random.h"

static const char *const THREE[] = {"a", "b", "c", NULL};
static const char *const TWO[] = {"a", "b", NULL};
static const GameOption OPTIONS[] = {
    {.id = "size", .kind = OPTION_RANKED, .default_value = 1, .values = THREE},
    {.id = "picture", .kind = OPTION_COSMETIC, .values = THREE},
    {.id = "layout", .kind = OPTION_UNRANKED, .values = TWO},
    {.id = "colours", .kind = OPTION_RANKED, .values = TWO},
    {0},
};
static const Rules RULES = {.id = "toy", .mode_ids = THREE, .custom_mode = 2, .options = OPTIONS};

static void every_setup_comes_back_from_its_id(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 200; i++) {
        const GameSetup setup = {
            random_below(&random, 2),
            {.values = {random_below(&random, 3), 2, random_below(&random, 2),
                        random_below(&random, 2)}},
            UINT64_MAX >> random_below(&random, 64),
        };
        GameSetup read = {.options.values[1] = 2};
        assert_true(
            game_setup_from_id(&RULES, game_setup_to_id(&RULES, setup).text, &read, &(Error){0}));
        assert_true(read.mode == setup.mode && read.seed == setup.seed);
        assert_memory_equal(&read.options, &setup.options, sizeof(GameOptions));
    }
}

static void an_id_is_read_however_it_is_spaced(void **state) {
    (void)state;
    const char *const ids[] = {"2312-48213", "231248213", " 2312 48213\r\n", "2312–48213"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        GameSetup setup = {0};
        assert_true(game_setup_from_id(&RULES, ids[i], &setup, &(Error){0}));
        assert_string_equal(game_setup_to_id(&RULES, setup).text, ids[0]);
    }
}

static void a_wrong_id_is_refused_with_an_example_and_changes_nothing(void **state) {
    (void)state;
    const char *const ids[] = {"",       "2312",    "2412-1",    "0111-1",
                               "3111-1", "1111-1x", "21-482113", "1111-18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        GameSetup setup = {.seed = 7};
        Error error;
        assert_false(game_setup_from_id(&RULES, ids[i], &setup, &error));
        assert_contains(error.message, "1211-48213");
        assert_string_equal(game_setup_to_id(&RULES, setup).text, "1111-7");
    }
}

// A digit too few would otherwise borrow one from the seed, and start another board.
static void a_dash_in_the_wrong_place_is_refused(void **state) {
    (void)state;
    assert_false(game_setup_from_id(&RULES, "111-123", &(GameSetup){0}, &(Error){0}));
    assert_false(game_setup_from_id(&RULES, "11111-23", &(GameSetup){0}, &(Error){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setup_comes_back_from_its_id),
        cmocka_unit_test(an_id_is_read_however_it_is_spaced),
        cmocka_unit_test(a_wrong_id_is_refused_with_an_example_and_changes_nothing),
        cmocka_unit_test(a_dash_in_the_wrong_place_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
