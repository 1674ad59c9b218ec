#include "testing.h"

#include "boardwalk/scene/slow_fade.h"

enum {
    FRAMES_PER_SECOND = 60,
    SECONDS = 10,
};

static bool advance(SlowFade *fade, bool is_wanted) {
    return slow_fade_advance(fade, is_wanted, 0.1F, 1.0F / (float)FRAMES_PER_SECOND);
}

static void at_any_pace_it_comes_on_less_than_three_times_a_second(void **state) {
    (void)state;
    for (int32_t half_period = 1; half_period < FRAMES_PER_SECOND; half_period++) {
        SlowFade fade = {0};
        int32_t flashes = 0;
        for (int32_t frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
            const bool was_on = fade.is_on;
            advance(&fade, frame / half_period % 2 == 0);
            flashes += fade.is_on && !was_on;
        }
        assert_between(flashes, 1, 3 * SECONDS - 1);
    }
}

static void it_starts_at_once_and_comes_to_rest_where_it_is_wanted(void **state) {
    (void)state;
    SlowFade fade = {0};
    advance(&fade, true);
    assert_true(fade.level > 0.0F);
    advance(&fade, false);
    for (int32_t frames = 0; advance(&fade, true); frames++) {
        assert_true(frames < FRAMES_PER_SECOND);
    }
    assert_near(fade.level, 1.0, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_any_pace_it_comes_on_less_than_three_times_a_second),
        cmocka_unit_test(it_starts_at_once_and_comes_to_rest_where_it_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
