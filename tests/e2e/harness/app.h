// The fixture: the real program, with the preloaded library, on a desktop and in a working folder
// of its own. A game that is still running when its test ends must quit on SIGTERM with status 0.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_APP_H
#define BOARDWALK_TESTS_E2E_HARNESS_APP_H

#include "desktop.h"
#include "status.h"
#include "testing.h"
#include "waiting.h"

#include "boardwalk/platform/files.h"

#define e2e_test(test) cmocka_unit_test_setup_teardown(test, app_set_up, app_tear_down)

// The environment that puts the preloaded library into the program.
#define WITH_PRELOAD "LD_PRELOAD=./preload.so PRELOAD_FIFO=commands "

enum {
    WINDOW_WIDTH = 640,
    WINDOW_HEIGHT = 480,
};

typedef struct App {
    // A test may change these before a launch.
    const char *data_folder;
    const char *environment;
    const char *arguments; // The game, the window's size and the seed.
    const char *options;
    const char *game_id; // Whose status is read.

    Path folder;
    Desktop desktop;
    pid_t game; // 0 when it is not running.
    long window;
    FILE *commands;
    // Two read positions in the game's stderr.
    FILE *phases;
    FILE *replies;
} App;

// What the preloaded library sees of the game.
typedef struct Readings {
    int frames;
    int rumbles;
    int holds_pointer;
    int holds_off_screen_saver;
    unsigned watched_color; // As 0xRRGGBB.
    int has_gyroscope_on;
    int asks_for_extended_reports;
    int asks_for_fast_timer;
    int audio_devices_opened;
} Readings;

int app_set_up(void **state);
int app_set_up_two_displays(void **state);
int app_tear_down(void **state);

void app_start(App *app);

// Starts the game, and returns when the first overlay is at rest and has the focus.
void app_launch(App *app);

// Starts the program with these arguments, and returns when it has loaded into that phase and has
// the focus. It may still be moving.
void app_open(App *app, const char *arguments, const char *phase);

// Sends SIGTERM, and expects a clean exit.
void app_close(App *app);

// The next change of phase must be to this one.
void app_expect_phase(App *app, const char *name);
void app_expect_countdown(App *app);

// The game must come to rest without a change of phase.
void app_expect_rest(App *app);

// The game must go to `waiting` and rest there. Returns what it saved.
Status app_expect_pause(App *app);

void app_expect_exit(App *app, int exit_status);

// Only in play. Afterwards the game has acted on all the input that was sent before.
void app_await_frames(App *app);

// Gives one of the commands that preload/preload.c lists.
Readings app_send(App *app, const char *command);
Readings app_read(App *app);

Status app_status(const App *app);

// What the game has written to stderr.
Text app_log(void);

#endif
