#include "moves.h"

#include "boardwalk/platform/files.h"

#include <string.h>

#define NOTICE_PAPER 0xFDF0D5U

void start_playing(Cabinet *cabinet) {
    cabinet_launch(cabinet);
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
}

Cabinet *start_game(Cabinet *cabinet, const char *game, const char *options) {
    cabinet->game_id = game;
    cabinet_open(cabinet, phrase("%s --size 640x480 %s", game, options).text, "waiting");
    xdotool("key Return");
    cabinet_expect_phase(cabinet, "playing");
    return cabinet;
}

void push_button(Cabinet *cabinet, const char *name) {
    cabinet_puppet(cabinet, phrase("press %s", name).text);
    cabinet_puppet(cabinet, phrase("release %s", name).text);
}

void start_with_a_late_pad(Cabinet *cabinet) {
    cabinet_launch(cabinet);
    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "a");
    cabinet_expect_phase(cabinet, "playing");
}

void continue_playing(Cabinet *cabinet) {
    xdotool("key Return");
    cabinet_expect_countdown(cabinet);
}

Status pause_playing(Cabinet *cabinet) {
    xdotool("key Escape");
    return cabinet_expect_pause(cabinet);
}

void fire_the_first_shot(const Cabinet *cabinet) {
    xdotool("key space");
    await(cabinet_status(cabinet).shots == 1);
}

// Held for a moment, as by a hand: SDL 3.4 reports a click twice if it is over before the window
// manager has passed it on.
void click_at(const Cabinet *cabinet, Place place) {
    const Size size = desktop_window_size(cabinet->window);
    xdotool("mousemove --window %ld %.0f %.0f mousedown 1 sleep 0.1 mouseup 1", cabinet->window,
            place.across * size.width, place.down * size.height);
}

void finger(Cabinet *cabinet, const char *verb, int number, Place place) {
    cabinet_puppet(cabinet, phrase("%s %d %f %f", verb, number, place.across, place.down).text);
}

void tap(Cabinet *cabinet, Place place) {
    finger(cabinet, "touch", 1, place);
    finger(cabinet, "lift", 1, place);
}

void start_on_the_pier(Cabinet *cabinet) {
    cabinet_open(cabinet, "--size 640x480 --seed 1", "menu");
}

bool settings_have(const char *line) {
    return strstr(text_of_file("data/settings.ini").text, line) != NULL;
}

void await_setting(const char *line) {
    await(settings_have(line));
}

void write_data_file(const Cabinet *cabinet, const char *name, const char *text) {
    Error error;
    Path folder;
    assert_true(folder_for_data(cabinet->data_folder, &folder, &error));
    assert_true(folder_create(&folder, &error));
    const Path path = path_join(&folder, name);
    assert_true(file_write(&path, text, strlen(text), &error));
}

void set_valorant_sensitivity(const Cabinet *cabinet) {
    write_data_file(cabinet, "settings.ini",
                    "[mouse]\nscale = valorant\nsensitivity = 0.4\ndpi = 800\n");
}

void aim_at_a_target(Cabinet *cabinet) {
    cabinet_await_frames(cabinet);
    xdotool("mousemove_relative -- %d %d", TARGET_COUNTS_RIGHT, -TARGET_COUNTS_UP);
}

// A notice on a screen stands at the top of the window, and has a margin before its text.
bool shows_a_notice(Cabinet *cabinet) {
    const int frames = cabinet_puppet(cabinet, "count").frames;
    cabinet_puppet(cabinet, "watch 1 0.154 0.035");
    await(cabinet_puppet(cabinet, "count").frames > frames);
    return cabinet_puppet(cabinet, "count").watched_color == NOTICE_PAPER;
}

void lose_focus(Cabinet *cabinet) {
    desktop_activate(cabinet->desktop.neighbour_window);
}

void minimise(Cabinet *cabinet) {
    xdotool("windowminimize %ld", cabinet->window);
}

void bring_back(Cabinet *cabinet) {
    desktop_activate(cabinet->window);
}

static bool has_size(const Cabinet *cabinet, Size size) {
    const Size actual = desktop_window_size(cabinet->window);
    return actual.width == size.width && actual.height == size.height;
}

void await_size(const Cabinet *cabinet, Size size) {
    await(has_size(cabinet, size));
}

void resize(const Cabinet *cabinet, Size size) {
    xdotool("windowsize %ld %d %d", cabinet->window, size.width, size.height);
    await_size(cabinet, size);
}

void mute(const Cabinet *cabinet) {
    write_data_file(cabinet, "settings.ini", "[sound]\nmaster = 0\n");
}

void expect_to_stay_idle(Cabinet *cabinet, Allowance allowance) {
    // ThreadSanitizer has a thread of its own, which never rests.
    if (IS_THREAD_SANITIZED) {
        skip();
    }
    assert_false(cabinet_puppet(cabinet, "count").asks_for_fast_timer);
    const int frames = cabinet_puppet(cabinet, "count").frames;
    const double began = seconds_now();
    const Usage before = process_usage(cabinet->game);
    let_pass(WATCHED_SECONDS);
    const Usage after = process_usage(cabinet->game);
    const double seconds = seconds_now() - began;

    const double wake_ups = (double)(after.wake_ups - before.wake_ups) / seconds;
    const double cpu_share = (after.cpu_seconds - before.cpu_seconds) / seconds;
    print_message("%.1f wake-ups a second, %.3f%% of a processor\n", wake_ups, 100 * cpu_share);
    assert_int_equal(cabinet_puppet(cabinet, "count").frames, frames);
    assert_near(wake_ups, 0.0, allowance.wake_ups_a_second);
    assert_near(cpu_share, 0.0, allowance.cpu_share);
}
