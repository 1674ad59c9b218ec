// Generates mazes from a seed.
//
// A maze begins as a grid of lanes with a block of wall between each four. Blocks are then joined
// into bars and elbows by walling up the lane between them, on both sides of the middle at once. No
// join closes a ring or leaves a dead end, so every maze is symmetric, all loops, and connected.

#ifndef BOARDWALK_SNAIL_RULES_MAZE_GENERATOR_H
#define BOARDWALK_SNAIL_RULES_MAZE_GENERATOR_H

#include "../state.h"

// In squares. There is room for at least six blocks across and five down.
typedef struct MazeShape {
    int32_t width;
    int32_t height;
    Square pitch; // From one lane to the next.
} MazeShape;

// `floor` has a bit for each square of the shape.
void maze_generate(Random *random, MazeShape shape, MazeLayout *layout, uint8_t *floor);

// Of a size that suits the level.
void maze_generate_level(Random *random, int32_t level, GeneratedMaze *generated);

#endif
