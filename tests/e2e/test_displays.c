// The launcher and the window's memory, on two displays of a real X server.

#include "harness/widgets.h"

#include <string.h>

#define two_display_test(test) \
    cmocka_unit_test_setup_teardown(test, app_set_up_two_displays, app_tear_down)

static const Size SMALL = {500, 400};
static const Size SECOND_DISPLAY = {800, 600};

static bool is_at(const App *app, Position expected) {
    const Position actual = desktop_window_position(app->window);
    return actual.x == expected.x && actual.y == expected.y;
}

static void await_window(const App *app, Position position, Size size) {
    await_size(app, size);
    await(is_at(app, position));
}

static void the_command_lists_what_each_display_offers(void **state) {
    (void)state;
    const RunResult result = process_run("./boardwalk displays");
    const char *second = strstr(result.out.text, "Display 1");
    assert_int_equal(result.exit_status, 0);
    assert_contains(result.out.text, "  Window 800x600\n  Fullscreen 1024x768, 32-bit\n");
    assert_non_null(second);
    assert_contains(second, "800x600 at 1024,0\n  Borderless fullscreen 800x600\n  Window "
                            "640x480\n  Fullscreen 800x600, 32-bit\n");
}

static void
the_window_s_place_outlasts_fullscreen_restarts_and_options_but_not_its_display(void **state) {
    App *app = *state;
    app_open(app, "gallery", "waiting");
    resize(app, SMALL);
    xdotool("windowmove %ld 1100 60", app->window);
    await(desktop_window_position(app->window).x >= 1100);
    const Position chosen = desktop_window_position(app->window);
    xdotool("key F11");
    await_window(app, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    app_close(app);

    app_open(app, "--display 0 --size 640x480", "waiting");
    await_window(app, (Position){192, 144}, (Size){640, 480});
    app_close(app);

    app_open(app, "", "waiting");
    await_window(app, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    xdotool("key F11");
    await_window(app, chosen, SMALL);
    app_close(app);

    assert_int_equal(process_run("xrandr --output DUMMY1 --off").exit_status, 0);
    app_open(app, "", "waiting");
    await_window(app, (Position){262, 184}, SMALL);
}

static void a_style_applies_in_the_middle_of_a_level_and_goes_back_unless_kept(void **state) {
    App *app = *state;
    start_playing(app);
    fire_the_first_shot(app);
    const Status paused = pause_playing(app);
    const Position first = desktop_window_position(app->window);

    choose_widget(app, "Settings");
    open_tab(app, "Display");
    choose_widget(app, "Display 0*");
    choose_widget(app, "Fullscreen 800x600*");
    app_expect_phase(app, "menu");
    await(strstr(process_run("xrandr").out.text, "primary 800x600") != NULL);
    const double tried_at = seconds_now();
    await_window(app, first, (Size){WINDOW_WIDTH, WINDOW_HEIGHT});
    assert_true(seconds_now() - tried_at > 7.0);
    assert_contains(process_run("xrandr").out.text, "primary 1024x768");

    app_expect_rest(app);
    xdotool("key Escape");
    choose_widget(app, "Display 1*");
    choose_widget(app, "Borderless*");
    await_window(app, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
    sleep_seconds(0.5);
    choose_widget(app, "Keep it");
    xdotool("key Escape Escape");
    assert_string_equal(app_expect_pause(app).printed.text, paused.printed.text);
    app_close(app);

    app_open(app, "", "waiting");
    await_window(app, (Position){DESKTOP_WIDTH, 0}, SECOND_DISPLAY);
}

static void on_a_scaled_display_the_first_window_is_measured_in_points(void **state) {
    App *app = *state;
    app->environment = "PRELOAD_SCALED=1";
    app_open(app, "gallery", "waiting");
    const Position position = desktop_window_position(app->window);
    const Size size = desktop_window_size(app->window);
    assert_between(size.width, 1, DESKTOP_WIDTH / 2);
    assert_between(position.y, 1, DESKTOP_HEIGHT / 2 - size.height);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        two_display_test(the_command_lists_what_each_display_offers),
        two_display_test(
            the_window_s_place_outlasts_fullscreen_restarts_and_options_but_not_its_display),
        two_display_test(a_style_applies_in_the_middle_of_a_level_and_goes_back_unless_kept),
        e2e_test(on_a_scaled_display_the_first_window_is_measured_in_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
