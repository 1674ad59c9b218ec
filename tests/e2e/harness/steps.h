// What a player does in more than one test.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_STEPS_H
#define BOARDWALK_TESTS_E2E_HARNESS_STEPS_H

#include "app.h"

// Where a new game stands and looks.
#define START_Z 4.4
#define START_PITCH_DEGREES 6.0

// In the window, as fractions of its width and height.
typedef struct Point {
    double x;
    double y;
} Point;

// On an overlay, a press here is on no button, and so chooses the first.
#define WINDOW_CENTRE ((Point){0.5, 0.5})

// The tour's large target right of centre, in mouse counts from where a new game looks.
enum {
    TARGET_COUNTS_RIGHT = 257,
    TARGET_COUNTS_UP = 93,
};

// Launches a new game, and presses Enter to play.
void start_playing(App *app);

// The same for the Classic tour, which asks before it is ended, as no stage of the Midway does.
void start_the_tour(App *app);

// The same for any game, whose status is then the one that is read. Returns `app`.
App *start_game(App *app, const char *game, const char *options);

// Launches a new game, plugs in a pad once the game is idle, and presses A to play.
void start_with_a_late_pad(App *app);
void push_button(App *app, const char *name);

// Presses Enter on the pause overlay, and sits through the countdown.
void continue_playing(App *app);

// Presses Escape, and returns what was saved.
Status pause_playing(App *app);

// Presses Space, and waits for the shot to be saved.
void fire_the_first_shot(const App *app);

void click_at(const App *app, Point place);

void finger(App *app, const char *verb, int number, Point place);
void tap(App *app, Point place);

// Launches the program for the first time, which opens on the pier.
void start_on_the_pier(App *app);

// Of the data folder, which is created if need be.
void write_data_file(const App *app, const char *name, const char *text);

bool settings_have(const char *line);
void await_setting(const char *line);

// Chooses 0.028 degrees a count. It must come before the launch.
void set_valorant_sensitivity(const App *app);

// Turns the mouse, at that sensitivity, from where the tour first looks to the middle of a target.
void aim_at_a_target(App *app);

bool shows_a_notice(App *app);

typedef void (*TestStep)(App *app);

void lose_focus(App *app);
void minimise(App *app);
void bring_back(App *app);

void await_size(const App *app, Size size);
void resize(const App *app, Size size);

#define WATCHED_SECONDS 2.5

typedef struct IdleLimits {
    double wake_ups_a_second;
    double cpu_share;
} IdleLimits;

#define ASLEEP ((IdleLimits){2.0, 0.005})

// Spares a test the 20 s for which the audio device stands ready. It must come before the launch.
void mute(const App *app);

// Watches the game, which must draw no frame and keep within the allowance.
void expect_to_stay_idle(App *app, IdleLimits limits);

#endif
