// A game session behind the real input module: the game as a player meets it, without a window. A
// test drives it only with device events.
#ifndef BOARDWALK_TESTS_SUPPORT_SEAT_H
#define BOARDWALK_TESTS_SUPPORT_SEAT_H

#include "boardwalk/session/game_session.h"
#include "games/gallery/rules/tour.h"

#include "boardwalk/input/input.h"

// The mouse turns this far for each count.
#define SEAT_DEGREES_PER_COUNT 0.01

typedef struct Seat {
    Settings settings;
    Input *input;
    GameSession session;
    Feedback feedback; // Of the latest frame.
} Seat;

// A cmocka setup and teardown.
int seat_set_up(void **state);
int seat_tear_down(void **state);

// A test with a seat to itself.
#define seat_test(test) cmocka_unit_test_setup_teardown(test, seat_set_up, seat_tear_down)

// Begins the tour at a level, without the ones before it having been played.
void seat_skip_to(Run *run, int32_t level);

// Each leaves a level ready to start. `level` counts from 0.
void seat_new_game(Seat *seat, uint64_t seed, int32_t level);
void seat_new_mode(Seat *seat, uint64_t seed, int32_t mode);
void seat_prepare(Seat *seat);

// Leaves Endless in play, at the moment when that round opens. `round` counts from 1.
void seat_open_round(Seat *seat, uint64_t seed, int32_t round);

// Returns false when play has ended.
bool seat_frame(Seat *seat, Nanoseconds elapsed);
bool seat_play(Seat *seat, double seconds);

void seat_send(Seat *seat, Event event);
void seat_click(Seat *seat);

// How far the camera must turn to look at a point.
Turn seat_turn_to(const Seat *seat, vec3s point);
void seat_move_mouse(Seat *seat, Turn turn);

Gallery seat_gallery(const Seat *seat);
Card seat_card(const Seat *seat);

#endif
