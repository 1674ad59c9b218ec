#include "generator.h"

#include "../squids/nav_graph.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    MAX_JOINS = 3, // In one piece of wall. Any more could close a ring.
    JOIN_TRIES = 8,
    NOTCH_ODDS = 4, // One block in this many along the edge is joined to the outer wall.
    // In a vast maze, the pearls and starfish lie within this many blocks of the middle.
    ITEM_BLOCKS = 7,
    // A level's shape is one of this many in SHAPES, from further down as the levels go by.
    SHAPE_CHOICES = 3,
};

static const MazeShape SHAPES[] = {
    {27, 15, {3, 2}}, {27, 18, {4, 3}}, {27, 18, {3, 3}}, {27, 19, {2, 2}},
    {35, 17, {4, 2}}, {33, 21, {3, 3}}, {35, 21, {4, 3}}, {33, 19, {3, 2}},
};

// Crossings are counted from the top left, and a block has the number of its top left crossing.
typedef struct Grid {
    MazeLayout *layout;
    uint8_t *floor;
    Square pitch;
    int32_t columns; // Of blocks. Even, so that a lane runs down the middle.
    int32_t rows;
} Grid;

static Maze maze_of(const Grid *grid) {
    return (Maze){grid->layout, grid->floor};
}

static Square crossing_at(const Grid *grid, int32_t column, int32_t row) {
    return (Square){1 + column * grid->pitch.x, 1 + row * grid->pitch.y};
}

static void lay_lanes(const Grid *grid) {
    const Square last = crossing_at(grid, grid->columns, grid->rows);
    memset(grid->floor, 0, bits_size(grid->layout->width * grid->layout->height));
    for (int32_t y = 1; y <= last.y; y++) {
        for (int32_t x = 1; x <= last.x; x++) {
            if ((x - 1) % grid->pitch.x == 0 || (y - 1) % grid->pitch.y == 0) {
                bits_set(grid->floor, maze_cell(maze_of(grid), (Square){x, y}));
            }
        }
    }
}

// From one crossing to the next, downward or to the right.
typedef struct Lane {
    Square from;
    Heading way;
    int32_t length;
} Lane;

static Lane lane_beside(const Grid *grid, Square block, Heading side) {
    const Square from =
        crossing_at(grid, block.x + (side == HEADING_RIGHT), block.y + (side == HEADING_DOWN));
    return side == HEADING_LEFT || side == HEADING_RIGHT
               ? (Lane){from, HEADING_DOWN, grid->pitch.y}
               : (Lane){from, HEADING_RIGHT, grid->pitch.x};
}

// Changes its mirror image too.
static void set_lane(const Grid *grid, Lane lane, void (*change)(uint8_t *, int32_t)) {
    const int32_t mirror = 1 + crossing_at(grid, grid->columns, 0).x;
    for (int32_t step = 1; step < lane.length; step++) {
        const Square square = square_toward(lane.from, lane.way, step);
        change(grid->floor, maze_cell(maze_of(grid), square));
        change(grid->floor, maze_cell(maze_of(grid), (Square){mirror - square.x, square.y}));
    }
}

static bool is_dead_end(const Grid *grid, Square square) {
    int32_t ways = 0;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        ways += maze_is_open(maze_of(grid), square, way);
    }
    return ways < 2;
}

static bool is_block(const Grid *grid, Square block) {
    return block.x >= 0 && block.x < grid->columns && block.y >= 0 && block.y < grid->rows;
}

static bool stands_alone(const Grid *grid, Square block) {
    bool alone = is_block(grid, block);
    for (Heading side = HEADING_UP; alone && side <= HEADING_RIGHT; side++) {
        const Lane lane = lane_beside(grid, block, side);
        alone = maze_is_open(maze_of(grid), lane.from, lane.way);
    }
    return alone;
}

static bool try_join(const Grid *grid, Square block, Heading side) {
    const Lane lane = lane_beside(grid, block, side);
    set_lane(grid, lane, bits_clear);
    if (is_dead_end(grid, lane.from) ||
        is_dead_end(grid, square_toward(lane.from, lane.way, lane.length))) {
        set_lane(grid, lane, bits_set);
        return false;
    }
    return true;
}

static void grow_piece(const Grid *grid, Random *random, Square block) {
    int32_t joins = 1 + random_below(random, MAX_JOINS);
    for (int32_t i = 0; i < JOIN_TRIES && joins > 0; i++) {
        const Heading side = (Heading)(HEADING_UP + random_below(random, WAY_COUNT));
        const Square next = square_toward(block, side, 1);
        if (stands_alone(grid, next) && try_join(grid, block, side)) {
            block = next;
            joins--;
        }
    }
}

// A notch breaks up the lane around the edge, which would otherwise be a safe lap.
static bool try_notch(const Grid *grid, Random *random, Square block) {
    for (Heading side = HEADING_UP; side <= HEADING_RIGHT; side++) {
        if (!is_block(grid, square_toward(block, side, 1))) {
            return random_below(random, NOTCH_ODDS) == 0 && try_join(grid, block, side);
        }
    }
    return false;
}

static void join_blocks(const Grid *grid, Random *random) {
    for (int32_t column = grid->columns / 2 - 1; column >= 0; column--) {
        for (int32_t row = 0; row < grid->rows; row++) {
            const Square block = {column, row};
            if (stands_alone(grid, block) && !try_notch(grid, random, block)) {
                grow_piece(grid, random, block);
            }
        }
    }
}

static void place_pearls(const Grid *grid, Square first, Square last) {
    const Maze maze = maze_of(grid);
    MazeLayout *layout = grid->layout;
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            const Square square = {x, y};
            const int32_t cell = maze_cell(maze, square);
            if (maze_is_floor(maze, square) && cell != layout->start &&
                maze_starfish_at(maze, square) == MAZE_NONE) {
                layout->pearls[layout->pearl_count++] = cell;
            }
        }
    }
}

static int32_t crossing_cell(const Grid *grid, int32_t column, int32_t row) {
    return maze_cell(maze_of(grid), crossing_at(grid, column, row));
}

static int32_t margin(int32_t blocks) {
    return blocks / 2 > ITEM_BLOCKS ? blocks / 2 - ITEM_BLOCKS : 0;
}

// A crossing is never walled up, so everything but the pearls stands on one.
static void place_items(const Grid *grid) {
    static const Square HOMES[MAZE_MAX_SQUIDS] = {{1, -2}, {-1, -2}, {1, -1}, {-1, -1}};
    MazeLayout *layout = grid->layout;
    const Square middle = {grid->columns / 2, grid->rows / 2};
    layout->start = crossing_cell(grid, middle.x, middle.y + 2);
    for (const Square *home = HOMES; home < HOMES + MAZE_MAX_SQUIDS; home++) {
        layout->homes[layout->squid_count++] =
            crossing_cell(grid, middle.x + home->x, middle.y + home->y);
    }

    const Square first = {margin(grid->columns), margin(grid->rows)};
    const Square last = {grid->columns - first.x, grid->rows - first.y};
    layout->starfish[layout->starfish_count++] = crossing_cell(grid, first.x, first.y + 1);
    layout->starfish[layout->starfish_count++] = crossing_cell(grid, last.x, first.y + 1);
    layout->starfish[layout->starfish_count++] = crossing_cell(grid, first.x, last.y - 1);
    layout->starfish[layout->starfish_count++] = crossing_cell(grid, last.x, last.y - 1);
    place_pearls(grid, crossing_at(grid, first.x, first.y), crossing_at(grid, last.x, last.y));
}

void maze_generate(Random *random, MazeShape shape, MazeLayout *layout, uint8_t *floor) {
    // Three squares go to the outer walls and the last lane.
    Grid grid = {
        .layout = layout,
        .pitch = shape.pitch,
        .columns = (shape.width - 3) / shape.pitch.x / 2 * 2,
        .rows = (shape.height - 3) / shape.pitch.y,
    };
    grid.floor = floor;
    memset(layout, 0, sizeof *layout);
    layout->width = shape.width;
    layout->height = shape.height;
    lay_lanes(&grid);
    join_blocks(&grid, random);
    place_items(&grid);
}

void maze_generate_level(Random *random, int32_t level, GeneratedMaze *generated) {
    const int32_t last = (int32_t)COUNT_OF(SHAPES) - SHAPE_CHOICES;
    const int32_t shape = int_min(level, last) + random_below(random, SHAPE_CHOICES);
    maze_generate(random, SHAPES[shape], &generated->layout, generated->floor);
}
