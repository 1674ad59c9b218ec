// A game session behind the real input module: the game as a player meets it, without a window. A
// test drives it only with device events.
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_GAME_RIG_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_GAME_RIG_H

#include "boardwalk/session/game_session.h"
#include "games/gallery/rules/play.h"

#include "boardwalk/input/input.h"

// The mouse turns this far for each count.
#define GAME_RIG_DEGREES_PER_COUNT 0.01

typedef struct GameRig {
    Settings settings;
    Input *input;
    GameSession session;
    Feedback feedback; // Of the latest frame.
} GameRig;

// A cmocka setup and teardown.
int game_rig_set_up(void **state);
int game_rig_tear_down(void **state);

// A test with a rig to itself.
#define game_rig_test(test) \
    cmocka_unit_test_setup_teardown(test, game_rig_set_up, game_rig_tear_down)

// Begins the tour at a level, without the ones before it having been played.
void game_rig_skip_to(Run *run, int32_t level);

// Each leaves a level ready to start. `level` counts from 0.
void game_rig_new_game(GameRig *rig, uint64_t seed, int32_t level);
void game_rig_new_mode(GameRig *rig, uint64_t seed, int32_t mode);
void game_rig_prepare(GameRig *rig);

// Leaves Endless in play, at the moment when that round opens. `round` counts from 1.
void game_rig_open_round(GameRig *rig, uint64_t seed, int32_t round);

// Returns false when play has ended.
bool game_rig_frame(GameRig *rig, Nanoseconds elapsed);
bool game_rig_play(GameRig *rig, double seconds);

void game_rig_send(GameRig *rig, Event event);
void game_rig_click(GameRig *rig);

// How far the camera must turn to look at a point.
Turn game_rig_turn_to(const GameRig *rig, vec3s point);
void game_rig_move_mouse(GameRig *rig, Turn turn);

Gallery game_rig_gallery(const GameRig *rig);
Card game_rig_card(const GameRig *rig);

// Gives a run that has just begun in a party mode its players. It leaves any other alone.
void game_rig_seat_party(Run *run);

#endif
