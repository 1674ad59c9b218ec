// The fixture: the real game, with the puppet in it, on a desktop and in a working folder of its
// own. A game that is still running when its test ends must quit on SIGTERM with status 0.
#ifndef BOARDWALK_TESTS_E2E_CABINET_H
#define BOARDWALK_TESTS_E2E_CABINET_H

#include "desktop.h"
#include "patience.h"
#include "status.h"
#include "testing.h"

#include "boardwalk/platform/files.h"

#define cabinet_test(test) cmocka_unit_test_setup_teardown(test, cabinet_set_up, cabinet_tear_down)

// The environment that puts the puppet into the program.
#define WITH_PUPPET "LD_PRELOAD=./puppet.so BOARDWALK_PUPPET=strings "

enum {
    WINDOW_WIDTH = 640,
    WINDOW_HEIGHT = 480,
};

typedef struct Cabinet {
    // A test may change these before a launch.
    const char *data_folder;
    const char *environment;
    const char *opening; // The game, the window's size and the seed.
    const char *options;
    const char *game_id; // Whose status is read.

    Path folder;
    Desktop desktop;
    pid_t game; // 0 when it is not running.
    long window;
    FILE *commands;
    // Two places in the game's stderr.
    FILE *phases;
    FILE *replies;
} Cabinet;

typedef struct Counts {
    int frames;
    int rumbles;
    int holds_pointer;
    int holds_off_screen_saver;
    unsigned watched_color; // As 0xRRGGBB.
    int has_gyroscope_on;
    int asks_for_extended_reports;
    int asks_for_fast_timer;
    int audio_devices_opened;
} Counts;

int cabinet_set_up(void **state);
int cabinet_set_up_two_displays(void **state);
int cabinet_tear_down(void **state);

void cabinet_start(Cabinet *cabinet);

// Starts the game, and returns when the first overlay is at rest and has the focus.
void cabinet_launch(Cabinet *cabinet);

// Starts the program with these arguments for its opening, and returns when the phase that it
// loads into has the focus. It may still be moving.
void cabinet_open(Cabinet *cabinet, const char *opening, const char *phase);

// Ends it in the orderly way.
void cabinet_close(Cabinet *cabinet);

// The next change of phase must be to this one.
void cabinet_expect_phase(Cabinet *cabinet, const char *name);
void cabinet_expect_countdown(Cabinet *cabinet);

// The game must come to rest without a change of phase.
void cabinet_expect_rest(Cabinet *cabinet);

// The game must go to `waiting` and rest there. Returns what it saved.
Status cabinet_expect_pause(Cabinet *cabinet);

void cabinet_expect_exit(Cabinet *cabinet, int exit_status);

// Only in play. Afterwards the game has acted on all the input that was sent before.
void cabinet_await_frames(Cabinet *cabinet);

// Gives one of the commands that puppet.c lists.
Counts cabinet_puppet(Cabinet *cabinet, const char *command);

Status cabinet_status(const Cabinet *cabinet);

// What the game has written to stderr.
Text cabinet_log(void);

#endif
