// What a player does in more than one test.
#ifndef BOARDWALK_TESTS_E2E_MOVES_H
#define BOARDWALK_TESTS_E2E_MOVES_H

#include "cabinet.h"

// Where a new game stands and looks.
#define START_Z 4.4
#define START_PITCH_DEGREES 6.0

// A place in the window, as shares of its width and height.
typedef struct Place {
    double across;
    double down;
} Place;

// A press that is on none of an overlay's buttons chooses the first.
#define ON_PANEL ((Place){0.5, 0.5})
#define ON_PAUSED_QUIT ((Place){0.7, 0.72})

// The large target right of centre, in mouse counts from where a new game looks.
enum {
    TARGET_COUNTS_RIGHT = 257,
    TARGET_COUNTS_UP = 93,
};

// Launches a new game, and presses Enter to play.
void start_playing(Cabinet *cabinet);

// The same for any game, whose status is then the one that is read. Returns `cabinet`.
Cabinet *start_game(Cabinet *cabinet, const char *game, const char *options);

// Launches a new game, plugs in a pad once the game is idle, and presses A to play.
void start_with_a_late_pad(Cabinet *cabinet);
void push_button(Cabinet *cabinet, const char *name);

// Presses Enter on the pause overlay, and sits through the countdown.
void continue_playing(Cabinet *cabinet);

// Presses Escape, and returns what was saved.
Status pause_playing(Cabinet *cabinet);

// Presses Space, and waits for the shot to be saved.
void fire_the_first_shot(const Cabinet *cabinet);

void click_at(const Cabinet *cabinet, Place place);

void finger(Cabinet *cabinet, const char *verb, int number, Place place);
void tap(Cabinet *cabinet, Place place);

// Launches the program for the first time, which opens on the pier.
void start_on_the_pier(Cabinet *cabinet);

// Of the data folder, which is created if need be.
void write_data_file(const Cabinet *cabinet, const char *name, const char *text);

bool settings_have(const char *line);
void await_setting(const char *line);

// Chooses 0.028 degrees a count. It must come before the launch.
void set_valorant_sensitivity(const Cabinet *cabinet);

// Turns the mouse, at that sensitivity, from where a new game looks to the middle of a target.
void aim_at_a_target(Cabinet *cabinet);

bool shows_a_notice(Cabinet *cabinet);

typedef void (*Move)(Cabinet *cabinet);

void lose_focus(Cabinet *cabinet);
void minimise(Cabinet *cabinet);
void bring_back(Cabinet *cabinet);

void await_size(const Cabinet *cabinet, Size size);
void resize(const Cabinet *cabinet, Size size);

#define WATCHED_SECONDS 2.5

typedef struct Allowance {
    double wake_ups_a_second;
    double cpu_share;
} Allowance;

#define ASLEEP ((Allowance){2.0, 0.005})

// Spares a test the 20 s for which the audio device stands ready. It must come before the launch.
void mute(const Cabinet *cabinet);

// Watches the game, which must draw no frame and keep within the allowance.
void expect_to_stay_idle(Cabinet *cabinet, Allowance allowance);

#endif
