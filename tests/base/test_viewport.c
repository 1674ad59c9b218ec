#include "testing.h"

#include "boardwalk/base/viewport.h"
#include "boardwalk/sim/random.h"

#include <math.h>

static void the_shorter_side_of_any_playable_window_is_the_same_in_units(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 1000; i++) {
        const int32_t width = 640 + random_below(&random, 4000);
        const int32_t height = 640 + random_below(&random, 4000);
        const Viewport viewport = viewport_make(width, height, random_between(&random, 1.0F, 2.0F));
        assert_false(viewport.too_small);
        assert_near(fminf(viewport.width, viewport.height), VIEWPORT_UNITS, 1e-3);
        assert_near(viewport.width * viewport.pixels_per_unit, width, 1e-2);
        assert_near(viewport.height * viewport.pixels_per_unit, height, 1e-2);
    }
}

static void too_small_is_judged_in_points_on_either_side(void **state) {
    (void)state;
    assert_false(viewport_make(320, 320, 1.0F).too_small);
    assert_true(viewport_make(319, 1000, 1.0F).too_small);
    assert_true(viewport_make(1000, 319, 1.0F).too_small);
    assert_false(viewport_make(480, 480, 1.5F).too_small);
    assert_false(viewport_make(640, 640, 2.0F).too_small);
    assert_true(viewport_make(638, 2000, 2.0F).too_small);
}

static void a_window_that_is_too_small_is_laid_out_in_points(void **state) {
    (void)state;
    const Viewport viewport = viewport_make(400, 300, 2.0F);
    assert_near(viewport.width, 200.0, 0.0);
    assert_near(viewport.height, 150.0, 0.0);
}

static void an_empty_window_still_has_a_size_to_divide_by(void **state) {
    (void)state;
    const Viewport viewport = viewport_make(0, 0, 1.0F);
    assert_true(viewport.too_small);
    assert_true(viewport.width > 0.0F && viewport.height > 0.0F);
}

static void rectangles_that_touch_share_no_point(void **state) {
    (void)state;
    const Rect rect = {10.0F, 20.0F, 30.0F, 40.0F};
    assert_true(rect_contains(rect, 10.0F, 20.0F));
    assert_false(rect_contains(rect, 40.0F, 20.0F));
    assert_false(rect_contains(rect, 10.0F, 60.0F));
    assert_false(rect_contains(rect, 9.9F, 20.0F));
    assert_false(rect_contains(rect, 10.0F, 19.9F));
}

static void a_negative_margin_grows_a_rectangle_about_its_centre(void **state) {
    (void)state;
    const Rect grown = rect_inset(rect_around(100.0F, 50.0F, 20.0F, 10.0F), -5.0F);
    assert_near(grown.x, 85.0, 0.0);
    assert_near(grown.y, 40.0, 0.0);
    assert_near(grown.width, 30.0, 0.0);
    assert_near(grown.height, 20.0, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shorter_side_of_any_playable_window_is_the_same_in_units),
        cmocka_unit_test(too_small_is_judged_in_points_on_either_side),
        cmocka_unit_test(a_window_that_is_too_small_is_laid_out_in_points),
        cmocka_unit_test(an_empty_window_still_has_a_size_to_divide_by),
        cmocka_unit_test(rectangles_that_touch_share_no_point),
        cmocka_unit_test(a_negative_margin_grows_a_rectangle_about_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
