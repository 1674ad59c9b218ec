#include "moves.h"

static const Size WINDOWED = {WINDOW_WIDTH, WINDOW_HEIGHT};
static const Size FULLSCREEN = {DESKTOP_WIDTH, DESKTOP_HEIGHT};

static void play_goes_on_through_a_resize_and_the_buttons_follow_it(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    resize(cabinet, (Size){WINDOW_WIDTH * 3 / 4, WINDOW_HEIGHT * 3 / 4});
    fire_the_first_shot(cabinet);
    pause_playing(cabinet);
    click_at(cabinet, ON_PAUSED_QUIT);
    cabinet_expect_exit(cabinet, 0);
}

static void resizing_redraws_a_window_that_has_no_focus(void **state) {
    Cabinet *cabinet = *state;
    cabinet_launch(cabinet);
    lose_focus(cabinet);
    cabinet_expect_rest(cabinet);
    const int frames = cabinet_puppet(cabinet, "count").frames;
    resize(cabinet, (Size){500, 400});
    await(cabinet_puppet(cabinet, "count").frames > frames);
}

static void toggle_fullscreen(Cabinet *cabinet, const char *key, Size expected) {
    xdotool("key %s", key);
    await_size(cabinet, expected);
}

static void f11_goes_to_fullscreen_and_back_without_stopping_play(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    toggle_fullscreen(cabinet, "F11", FULLSCREEN);
    cabinet_await_frames(cabinet);
    toggle_fullscreen(cabinet, "F11", WINDOWED);
    cabinet_await_frames(cabinet);
    fire_the_first_shot(cabinet);
}

static void alt_enter_leaves_fullscreen_and_returns_without_pressing_a_button(void **state) {
    Cabinet *cabinet = *state;
    cabinet->options = "--fullscreen";
    cabinet_launch(cabinet);
    await_size(cabinet, FULLSCREEN);
    toggle_fullscreen(cabinet, "alt+Return", WINDOWED);
    cabinet_expect_rest(cabinet);
    toggle_fullscreen(cabinet, "alt+Return", FULLSCREEN);
    cabinet_expect_rest(cabinet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(play_goes_on_through_a_resize_and_the_buttons_follow_it),
        cabinet_test(resizing_redraws_a_window_that_has_no_focus),
        cabinet_test(f11_goes_to_fullscreen_and_back_without_stopping_play),
        cabinet_test(alt_enter_leaves_fullscreen_and_returns_without_pressing_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
