// A maze: its floor, and where everything stands at first. `x` grows to the right and `y` downward,
// as in a map file, and the cell at (x, y) is y * width + x.

#ifndef BOARDWALK_SNAIL_RULES_MAZE_MAZE_H
#define BOARDWALK_SNAIL_RULES_MAZE_MAZE_H

#include "boardwalk/base/bits.h"
#include "boardwalk/maps/level_layout.h"
#include "boardwalk/sim/archive.h"
#include "boardwalk/sim/heading.h"

#include <stdlib.h>

enum {
    MAZE_MAX_CELLS = MAP_MAX_CELLS,
    MAZE_MAX_SQUIDS = LEVEL_MAX_SQUIDS,
    MAZE_MAX_PEARLS = LEVEL_MAX_PEARLS,
    MAZE_MAX_STARFISH = LEVEL_MAX_STARFISH,
    // What a search returns when it finds nothing.
    MAZE_NONE = -1,
};

// All of a maze but its floor, whose size varies too much to be kept with it. Places are cells.
typedef struct MazeLayout {
    int32_t width;
    int32_t height;
    int32_t start;
    int32_t homes[MAZE_MAX_SQUIDS];
    int32_t squid_count;
    int32_t pearls[MAZE_MAX_PEARLS]; // Ascending.
    int32_t pearl_count;
    int32_t starfish[MAZE_MAX_STARFISH]; // Ascending.
    int32_t starfish_count;
} MazeLayout;

typedef struct Maze {
    const MazeLayout *layout;
    const uint8_t *floor; // A bit for each cell.
} Maze;

typedef struct Square {
    int32_t x;
    int32_t y;
} Square;

// `steps` away, through walls. HEADING_NONE and HEADING_STOP do not move.
static inline Square square_toward(Square square, Heading heading, int32_t steps) {
    square.x += steps * heading_dx(heading);
    square.y += steps * heading_dy(heading);
    return square;
}

// In steps, if there were no walls.
static inline int32_t square_distance(Square from, Square to) {
    return abs(from.x - to.x) + abs(from.y - to.y);
}

static inline bool square_equals(Square first, Square second) {
    return first.x == second.x && first.y == second.y;
}

Square maze_square(Maze maze, int32_t cell);
int32_t maze_cell(Maze maze, Square square);

// Everything else is wall, inside the maze and out.
bool maze_is_floor(Maze maze, Square square);
bool maze_is_open(Maze maze, Square from, Heading way);

// An index into the layout's list, or MAZE_NONE. Any square may be asked about.
int32_t maze_pearl_at(Maze maze, Square square);
int32_t maze_starfish_at(Maze maze, Square square);

// `floor` has room for `capacity` bytes, of which only those in use are kept.
void maze_sync(Archive *archive, MazeLayout *layout, uint8_t *floor, size_t capacity);

#endif
