// How creatures move between squares, and how the snail answers the player.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_CRAWL_H
#define BOARDWALK_GAMES_SNAIL_RULES_CRAWL_H

#include "state.h"

enum {
    // How far past an opening the snail may be, and still turn into it.
    LATE_TURN_UNITS = SQUARE_UNITS * 2 / 5,
};

// Goes forward by `units`, or to the next square if that is less. Returns how many are left.
int32_t mover_advance(Mover *mover, int32_t units);

Square mover_nearest(const Mover *mover);

// Whether the two are close enough for one to eat the other. It is much further than they can
// close in a tick, so neither ever passes through.
bool crawl_touches(const Snail *snail, const Mover *other);

void crawl_steer(Snail *snail, Maze maze, Heading heading);

// One tick's way. False if it ended at a wall.
bool crawl_advance(Snail *snail, Maze maze, int32_t speed);

#endif
