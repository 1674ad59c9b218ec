#include "testing.h"

#include "boardwalk/sim/random.h"

#include <math.h>

enum {
    DRAWS = 60000,
};

// Saves hold the generator's state, so a change to its sequence would change runs under way.
static void the_sequence_is_splitmix64(void **state) {
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    assert_int_equal(random_next(&random), 0x06C45D188009454FU);
}

static void a_die_shows_each_face_equally_often(void **state) {
    (void)state;
    Random random = {1};
    int32_t throws[6] = {0};
    for (int32_t i = 0; i < DRAWS; i++) {
        const int32_t face = random_below(&random, 6);
        assert_between(face, 0, 5);
        throws[face]++;
    }
    for (int32_t face = 0; face < 6; face++) {
        assert_near(throws[face], (double)DRAWS / 6.0, 400.0);
    }
}

static void fractions_fill_their_range_and_stay_inside_it(void **state) {
    (void)state;
    Random random = {2};
    float lowest = INFINITY;
    float highest = -INFINITY;
    double sum = 0.0;
    for (int32_t i = 0; i < DRAWS; i++) {
        const float value = random_between(&random, -3.0F, 5.0F);
        lowest = fminf(lowest, value);
        highest = fmaxf(highest, value);
        sum += value;
    }
    assert_true(lowest >= -3.0F && lowest < -2.99F);
    assert_true(highest <= 5.0F && highest > 4.99F);
    assert_near(sum / (double)DRAWS, 1.0, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_splitmix64),
        cmocka_unit_test(a_die_shows_each_face_equally_often),
        cmocka_unit_test(fractions_fill_their_range_and_stay_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
