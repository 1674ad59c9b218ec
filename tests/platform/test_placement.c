#include "testing.h"

#include "boardwalk/platform/displays.h"
#include "boardwalk/sim/random.h"

static const ScreenStyle EXCLUSIVE = {WINDOW_EXCLUSIVE, 800, 600, 32};

static const Displays DESK = {
    .list =
        {
            {{"Laptop"}, {0, 0, 1920, 1080}, {{WINDOW_BORDERLESS, 1920, 1080, 32}}, 1},
            {{"Left"},
             {-1280, 0, 1280, 1024},
             {{WINDOW_BORDERLESS, 1280, 1024, 32}, {WINDOW_EXCLUSIVE, 800, 600, 32}},
             2},
        },
    .count = 2,
};

static Placement on_the_left(void) {
    return (Placement){.display = 1,
                       .display_name = {"Left"},
                       .window = {-1000, 100, 640, 480},
                       .has_position = true};
}

static void assert_bounds(Bounds actual, Bounds expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void a_first_window_stands_in_the_middle_of_the_main_display(void **state) {
    (void)state;
    assert_bounds(placement_resolve((Placement){0}, &DESK).window, (Bounds){320, 180, 1280, 720});
}

static void a_first_window_leaves_room_for_its_title_bar_and_the_task_bar(void **state) {
    (void)state;
    const Displays scaled = {.list = {{.bounds = {0, 0, 1280, 720}}}, .count = 1};
    assert_bounds(placement_resolve((Placement){0}, &scaled).window, (Bounds){0, 48, 1280, 624});
}

static void a_negative_place_on_a_display_is_kept(void **state) {
    (void)state;
    assert_bounds(placement_resolve(on_the_left(), &DESK).window, on_the_left().window);
}

static void a_display_that_is_gone_gives_way_to_the_main_one(void **state) {
    (void)state;
    Displays alone = DESK;
    alone.count = 1;
    Placement wanted = on_the_left();
    wanted.style = EXCLUSIVE;
    const Placement settled = placement_resolve(wanted, &alone);
    assert_int_equal(settled.display, 0);
    assert_int_equal(settled.style.mode, WINDOW_BORDERLESS);
    assert_bounds(settled.window, (Bounds){640, 300, 640, 480});
}

static void a_display_is_known_by_its_name_when_the_numbers_change(void **state) {
    (void)state;
    const Displays swapped = {.list = {DESK.list[1], DESK.list[0]}, .count = 2};
    Placement wanted = on_the_left();
    wanted.style = EXCLUSIVE;
    const Placement settled = placement_resolve(wanted, &swapped);
    assert_int_equal(settled.display, 0);
    assert_true(placement_has_style(&settled, EXCLUSIVE));
}

static void fullscreen_on_another_display_takes_the_window_there_at_its_size(void **state) {
    (void)state;
    const Placement moved = placement_in_style(on_the_left(), &DESK, 0, DESK.list[0].styles[0]);
    assert_bounds(moved.window, (Bounds){640, 300, 640, 480});
}

static bool shows_its_top_edge(Bounds window, Bounds screen) {
    return window.y >= screen.y && window.y < screen.y + screen.height &&
           window.x < screen.x + screen.width && window.x + window.width > screen.x;
}

static void wherever_a_window_was_it_ends_within_reach_and_stays_there(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 5000; i++) {
        Placement wanted = {.display = random_below(&random, 3), .has_position = true};
        wanted.window.x = random_below(&random, 8000) - 4000;
        wanted.window.y = random_below(&random, 4000) - 2000;
        wanted.window.width = 64 + random_below(&random, 3000);
        wanted.window.height = 64 + random_below(&random, 3000);
        const Placement settled = placement_resolve(wanted, &DESK);
        assert_true(shows_its_top_edge(settled.window, DESK.list[0].bounds) ||
                    shows_its_top_edge(settled.window, DESK.list[1].bounds));
        assert_bounds(placement_resolve(settled, &DESK).window, settled.window);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_window_stands_in_the_middle_of_the_main_display),
        cmocka_unit_test(a_first_window_leaves_room_for_its_title_bar_and_the_task_bar),
        cmocka_unit_test(a_negative_place_on_a_display_is_kept),
        cmocka_unit_test(a_display_that_is_gone_gives_way_to_the_main_one),
        cmocka_unit_test(a_display_is_known_by_its_name_when_the_numbers_change),
        cmocka_unit_test(fullscreen_on_another_display_takes_the_window_there_at_its_size),
        cmocka_unit_test(wherever_a_window_was_it_ends_within_reach_and_stays_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
