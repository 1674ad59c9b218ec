// Runs of Snail Run for tests of its rules, on mazes that the test draws.

#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_SNAIL_RIG_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_SNAIL_RIG_H

#include "../testing.h"

#include "games/snail/rules/play.h"

// Gives the test a Run as its state.
#define snail_test(test) \
    cmocka_unit_test_setup_teardown(test, snail_rig_set_up, snail_rig_tear_down)

int snail_rig_set_up(void **state);
int snail_rig_tear_down(void **state);

SnailState *snail_rig_begin(Run *run, uint64_t seed, SnailMode mode);

// Begins a tour whose one maze is 1000 by 1000.
void snail_rig_begin_vast(Run *run);

// Begins the custom mode on `rows`, which end with NULL, and leaves it at the first tick of play,
// with every squid buried for minutes. `#` is wall, `S` the start, `.` a pearl, `*` a starfish, and
// `0` to `3` the squids' homes.
SnailState *snail_rig_draw(Run *run, const char *const *rows);

// Sets a squid hunting.
void snail_rig_release(Run *run, SquidCharacter character, Square square, Heading facing);

// The heading goes with the first tick alone.
void snail_rig_play(Run *run, Heading heading, int32_t ticks);

// Fails the test if it has not happened within a minute. Returns it.
SnailEvent snail_rig_await(Run *run, SnailEventKind kind);

// Whether it happened in the latest command.
bool snail_rig_saw(const Run *run, SnailEventKind kind);

// A command such as a restless player might give.
SnailCommand snail_rig_random_command(Random *random);

#endif
