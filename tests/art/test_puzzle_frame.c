#include "testing.h"

#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/ui/toolbar.h"

static bool overlap(Rect first, Rect second) {
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

static void assert_above_the_toolbar(Rect rect, Viewport viewport) {
    const Rect room = {0.0F, 0.0F, viewport.width, viewport.height - TOOLBAR_HEIGHT + 0.01F};
    assert_true(rect_contains(room, rect.x, rect.y));
    assert_true(rect_contains(room, rect.x + rect.width, rect.y + rect.height));
}

static void in_any_window_nothing_is_clipped_or_covered(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t width = 320 + random_below(&random, 2400);
        const Viewport viewport = viewport_make(width, 320 + random_below(&random, 1400), 1.0F);
        const float aspect = random_between(&random, 0.7F, 1.4F);
        const PuzzleLayout layout = puzzle_lay_out(viewport, TOOLBAR_HEIGHT, aspect);
        const Rect cabinet = rect_inset(layout.board, -PUZZLE_LIP - PUZZLE_RAIL);
        assert_near(layout.board.width / layout.board.height, aspect, 0.001);
        assert_true(fmaxf(layout.board.width, layout.board.height) > 360.0F);
        assert_above_the_toolbar(cabinet, viewport);
        for (int32_t gauge = 0; gauge < PUZZLE_GAUGE_COUNT; gauge++) {
            assert_above_the_toolbar(layout.gauges[gauge], viewport);
            assert_false(overlap(layout.gauges[gauge], cabinet));
            assert_false(gauge > 0 && overlap(layout.gauges[gauge], layout.gauges[gauge - 1]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_window_nothing_is_clipped_or_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
