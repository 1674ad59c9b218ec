#include "steps.h"

#include "boardwalk/platform/files.h"

#include <string.h>

#define NOTICE_PAPER 0xFDF0D5U

void start_playing(App *app) {
    app_launch(app);
    xdotool("key Return");
    app_expect_phase(app, "playing");
}

void start_the_tour(App *app) {
    app->options = "--stage classic";
    start_playing(app);
    app->options = "";
}

App *start_game(App *app, const char *game, const char *options) {
    app->game_id = game;
    app_open(app, phrase("%s --size 640x480 %s", game, options).text, "waiting");
    xdotool("key Return");
    app_expect_phase(app, "playing");
    return app;
}

void push_button(App *app, const char *name) {
    app_send(app, phrase("press %s", name).text);
    app_send(app, phrase("release %s", name).text);
}

void start_with_a_late_pad(App *app) {
    app_launch(app);
    app_send(app, "plug");
    push_button(app, "a");
    app_expect_phase(app, "playing");
}

void continue_playing(App *app) {
    xdotool("key Return");
    app_expect_countdown(app);
}

Status pause_playing(App *app) {
    xdotool("key Escape");
    return app_expect_pause(app);
}

void fire_the_first_shot(const App *app) {
    xdotool("key space");
    await(app_status(app).shots == 1);
}

// Held for a moment, as by a hand: SDL 3.4 reports a click twice if it is over before the window
// manager has passed it on.
void click_at(const App *app, Point place) {
    const Size size = desktop_window_size(app->window);
    xdotool("mousemove --window %ld %.0f %.0f mousedown 1 sleep 0.1 mouseup 1", app->window,
            place.x * size.width, place.y * size.height);
}

void finger(App *app, const char *verb, int number, Point place) {
    app_send(app, phrase("%s %d %f %f", verb, number, place.x, place.y).text);
}

void tap(App *app, Point place) {
    finger(app, "touch", 1, place);
    finger(app, "lift", 1, place);
}

void start_on_the_pier(App *app) {
    app_open(app, "--size 640x480 --seed 1", "menu");
}

bool settings_have(const char *line) {
    return strstr(text_of_file("data/settings.ini").text, line) != NULL;
}

void await_setting(const char *line) {
    await(settings_have(line));
}

void write_data_file(const App *app, const char *name, const char *text) {
    Error error;
    Path folder;
    assert_true(folder_for_data(app->data_folder, &folder, &error));
    assert_true(folder_create(&folder, &error));
    const Path path = path_join(&folder, name);
    assert_true(file_write(&path, text, strlen(text), &error));
}

void set_valorant_sensitivity(const App *app) {
    write_data_file(app, "settings.ini",
                    "[mouse]\nscale = valorant\nsensitivity = 0.4\ndpi = 800\n");
}

void aim_at_a_target(App *app) {
    app_await_frames(app);
    xdotool("mousemove_relative -- %d %d", TARGET_COUNTS_RIGHT, -TARGET_COUNTS_UP);
}

// A notice on a screen stands at the top of the window, and has a margin before its text.
bool shows_a_notice(App *app) {
    const int frames = app_read(app).frames;
    app_send(app, "watch 1 0.154 0.035");
    await(app_read(app).frames > frames);
    return app_read(app).watched_color == NOTICE_PAPER;
}

void lose_focus(App *app) {
    desktop_activate(app->desktop.neighbour_window);
}

void minimise(App *app) {
    xdotool("windowminimize %ld", app->window);
}

void bring_back(App *app) {
    desktop_activate(app->window);
}

static bool has_size(const App *app, Size size) {
    const Size actual = desktop_window_size(app->window);
    return actual.width == size.width && actual.height == size.height;
}

void await_size(const App *app, Size size) {
    await(has_size(app, size));
}

void resize(const App *app, Size size) {
    xdotool("windowsize %ld %d %d", app->window, size.width, size.height);
    await_size(app, size);
}

void mute(const App *app) {
    write_data_file(app, "settings.ini", "[sound]\nmaster = 0\n");
}

void expect_to_stay_idle(App *app, IdleLimits limits) {
    // ThreadSanitizer has a thread of its own, which never rests.
    if (IS_THREAD_SANITIZED) {
        skip();
    }
    assert_false(app_read(app).asks_for_fast_timer);
    const int frames = app_read(app).frames;
    const double began = seconds_now();
    const Usage before = process_usage(app->game);
    sleep_seconds(WATCHED_SECONDS);
    const Usage after = process_usage(app->game);
    const double seconds = seconds_now() - began;

    const double wake_ups = (double)(after.wake_ups - before.wake_ups) / seconds;
    const double cpu_share = (after.cpu_seconds - before.cpu_seconds) / seconds;
    print_message("%.1f wake-ups a second, %.3f%% of a processor\n", wake_ups, 100 * cpu_share);
    assert_int_equal(app_read(app).frames, frames);
    assert_near(wake_ups, 0.0, limits.wake_ups_a_second);
    assert_near(cpu_share, 0.0, limits.cpu_share);
}
