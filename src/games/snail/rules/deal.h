// Mazes from a seed.
//
// A maze begins as a street plan: a grid of lanes with a block of wall between each four. Blocks
// are then joined into bars and elbows by walling up the lane between them, on both sides of the
// middle at once. No join closes a ring or leaves a dead end, so every maze is symmetric, all
// loops, and connected.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_DEAL_H
#define BOARDWALK_GAMES_SNAIL_RULES_DEAL_H

#include "state.h"

// In squares. There is room for at least six blocks across and five down.
typedef struct DealShape {
    int32_t width;
    int32_t height;
    Square pitch; // From one lane to the next.
} DealShape;

// `floor` has a bit for each square of the shape.
void deal_maze(Random *random, DealShape shape, MazeLayout *layout, uint8_t *floor);

// Of a size that suits the level.
void deal_level(Random *random, int32_t level, DealtMaze *dealt);

#endif
