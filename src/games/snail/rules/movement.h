// How creatures move between squares, and how the player steers the snail.

#ifndef BOARDWALK_SNAIL_RULES_MOVEMENT_H
#define BOARDWALK_SNAIL_RULES_MOVEMENT_H

#include "state.h"

// Goes forward by `units`, or to the next square if that is less. Returns how many are left.
int32_t mover_advance(Mover *mover, int32_t units);

Square mover_nearest(const Mover *mover);

// Whether the two are close enough for one to eat the other. It is much further than they can
// close in a tick, so neither ever passes through.
bool snail_touches(const Snail *snail, const Mover *other);

void snail_steer(Snail *snail, Maze maze, Heading heading);

// Moves it for one tick. False if it stopped at a wall.
bool snail_move(Snail *snail, Maze maze, int32_t speed);

#endif
