// The launcher and the window's memory, on two displays of a real X server.

#include "moves.h"

#include <string.h>

#define two_display_test(test) \
    cmocka_unit_test_setup_teardown(test, cabinet_set_up_two_displays, cabinet_tear_down)

static const Size SMALL = {500, 400};
static const Size SECOND_DISPLAY = {800, 600};

static bool is_at(const Cabinet *cabinet, Position expected) {
    const Position actual = desktop_window_position(cabinet->window);
    return actual.x == expected.x && actual.y == expected.y;
}

static void await_window(const Cabinet *cabinet, Position position, Size size) {
    await_size(cabinet, size);
    await(is_at(cabinet, position));
}

static void the_command_lists_what_each_display_offers(void **state) {
    (void)state;
    const Outcome outcome = process_run("./boardwalk displays");
    const char *second = strstr(outcome.out.text, "Display 1");
    assert_int_equal(outcome.exit_status, 0);
    assert_contains(outcome.out.text, "  Window 800x600\n  Fullscreen 1024x768, 32-bit\n");
    assert_non_null(second);
    assert_contains(second, "800x600 at 1024,0\n  Borderless fullscreen 800x600\n  Window "
                            "640x480\n  Fullscreen 800x600, 32-bit\n");
}

static void
the_window_s_place_outlasts_fullscreen_restarts_and_options_but_not_its_display(void **state) {
    Cabinet *cabinet = *state;
    cabinet_open(cabinet, "gallery", "waiting");
    resize(cabinet, SMALL);
    xdotool("windowmove %ld 1100 60", cabinet->window);
    await(desktop_window_position(cabinet->window).x >= 1100);
    const Position chosen = desktop_window_position(cabinet->window);
    xdotool("key F11");
    await_window(cabinet, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "--display 0 --size 640x480", "waiting");
    await_window(cabinet, (Position){192, 144}, (Size){640, 480});
    cabinet_close(cabinet);

    cabinet_open(cabinet, "", "waiting");
    await_window(cabinet, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    xdotool("key F11");
    await_window(cabinet, chosen, SMALL);
    cabinet_close(cabinet);

    assert_int_equal(process_run("xrandr --output DUMMY1 --off").exit_status, 0);
    cabinet_open(cabinet, "", "waiting");
    await_window(cabinet, (Position){262, 184}, SMALL);
}

static void a_style_applies_in_the_middle_of_a_level_and_goes_back_unless_kept(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    const Status paused = pause_playing(cabinet);
    const Position first = desktop_window_position(cabinet->window);

    // The last style of the main display is a mode of 800x600.
    xdotool("key Down Return Right Right Down Return Up Up Up Return");
    cabinet_expect_phase(cabinet, "menu");
    await(strstr(process_run("xrandr").out.text, "primary 800x600") != NULL);
    const double tried_at = seconds_now();
    await_window(cabinet, first, (Size){WINDOW_WIDTH, WINDOW_HEIGHT});
    assert_true(seconds_now() - tried_at > 7.0);
    assert_contains(process_run("xrandr").out.text, "primary 1024x768");

    cabinet_expect_rest(cabinet);
    xdotool("key Escape Down Return Return");
    await_window(cabinet, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    let_pass(0.5);
    xdotool("key Right Return Escape Escape");
    assert_string_equal(cabinet_expect_pause(cabinet).printed.text, paused.printed.text);
    cabinet_close(cabinet);

    cabinet_open(cabinet, "", "waiting");
    await_window(cabinet, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
}

static void on_a_scaled_display_the_first_window_is_measured_in_points(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "BOARDWALK_PUPPET_SCALED=1";
    cabinet_open(cabinet, "gallery", "waiting");
    const Position position = desktop_window_position(cabinet->window);
    const Size size = desktop_window_size(cabinet->window);
    assert_between(size.width, 1, DESKTOP_WIDTH / 2);
    assert_between(position.y, 1, DESKTOP_HEIGHT / 2 - size.height);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        two_display_test(the_command_lists_what_each_display_offers),
        two_display_test(
            the_window_s_place_outlasts_fullscreen_restarts_and_options_but_not_its_display),
        two_display_test(a_style_applies_in_the_middle_of_a_level_and_goes_back_unless_kept),
        cabinet_test(on_a_scaled_display_the_first_window_is_measured_in_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
