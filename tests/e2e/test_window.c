#include "harness/widgets.h"

static const Size WINDOWED = {WINDOW_WIDTH, WINDOW_HEIGHT};
static const Size FULLSCREEN = {DESKTOP_WIDTH, DESKTOP_HEIGHT};

static void play_goes_on_through_a_resize_and_the_buttons_follow_it(void **state) {
    App *app = *state;
    start_playing(app);
    resize(app, (Size){WINDOW_WIDTH * 3 / 4, WINDOW_HEIGHT * 3 / 4});
    fire_the_first_shot(app);
    pause_playing(app);
    click_widget(app, "Quit");
    app_expect_exit(app, 0);
}

static void resizing_redraws_a_window_that_has_no_focus(void **state) {
    App *app = *state;
    app_launch(app);
    lose_focus(app);
    app_expect_rest(app);
    const int frames = app_read(app).frames;
    resize(app, (Size){500, 400});
    await(app_read(app).frames > frames);
}

static void toggle_fullscreen(App *app, const char *key, Size expected) {
    xdotool("key %s", key);
    await_size(app, expected);
}

static void f11_goes_to_fullscreen_and_back_without_stopping_play(void **state) {
    App *app = *state;
    start_playing(app);
    toggle_fullscreen(app, "F11", FULLSCREEN);
    app_await_frames(app);
    toggle_fullscreen(app, "F11", WINDOWED);
    app_await_frames(app);
    fire_the_first_shot(app);
}

static void alt_enter_leaves_fullscreen_and_returns_without_pressing_a_button(void **state) {
    App *app = *state;
    app->options = "--fullscreen";
    app_launch(app);
    await_size(app, FULLSCREEN);
    toggle_fullscreen(app, "alt+Return", WINDOWED);
    app_expect_rest(app);
    toggle_fullscreen(app, "alt+Return", FULLSCREEN);
    app_expect_rest(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(play_goes_on_through_a_resize_and_the_buttons_follow_it),
        e2e_test(resizing_redraws_a_window_that_has_no_focus),
        e2e_test(f11_goes_to_fullscreen_and_back_without_stopping_play),
        e2e_test(alt_enter_leaves_fullscreen_and_returns_without_pressing_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
