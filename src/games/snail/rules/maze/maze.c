#include "maze.h"

#include "boardwalk/base/integer.h"

enum {
    BYTES_PER_CELL = 3,
};

_Static_assert(MAZE_MAX_CELLS <= 1 << (8 * BYTES_PER_CELL), "a cell must fit in its bytes");

Square maze_square(Maze maze, int32_t cell) {
    return (Square){cell % maze.layout->width, cell / maze.layout->width};
}

int32_t maze_cell(Maze maze, Square square) {
    return square.y * maze.layout->width + square.x;
}

bool maze_is_floor(Maze maze, Square square) {
    return square.x >= 0 && square.x < maze.layout->width && square.y >= 0 &&
           square.y < maze.layout->height && bits_test(maze.floor, maze_cell(maze, square));
}

bool maze_is_open(Maze maze, Square from, Heading way) {
    return maze_is_floor(maze, square_toward(from, way, 1));
}

static int32_t find(Maze maze, Square square, const int32_t *cells, int32_t count) {
    if (!maze_is_floor(maze, square)) {
        return MAZE_NONE;
    }
    const int32_t cell = maze_cell(maze, square);
    const int32_t *found = bsearch(&cell, cells, (size_t)count, sizeof cell, int_compare);
    return found == NULL ? MAZE_NONE : (int32_t)(found - cells);
}

int32_t maze_pearl_at(Maze maze, Square square) {
    return find(maze, square, maze.layout->pearls, maze.layout->pearl_count);
}

int32_t maze_starfish_at(Maze maze, Square square) {
    return find(maze, square, maze.layout->starfish, maze.layout->starfish_count);
}

static void require_floor(Archive *archive, Maze maze, int32_t cell) {
    archive_require(archive, maze_is_floor(maze, maze_square(maze, cell)),
                    "has something in a wall");
}

// As bytes, since a run is saved twice a second and thousands of JSON numbers are slow to write.
static void sync_cells(Archive *archive, Maze maze, const char *name, int32_t *cells,
                       int32_t count) {
    uint8_t bytes[MAZE_MAX_PEARLS * BYTES_PER_CELL];
    const int32_t size = count * BYTES_PER_CELL;
    for (int32_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(cells[i / BYTES_PER_CELL] >> (i % BYTES_PER_CELL * 8));
    }
    archive_bytes(archive, name, bytes, (size_t)size);
    if (archive->mode != ARCHIVE_READ) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        cells[i] =
            (int32_t)bits_read_uint(bytes + (size_t)i * BYTES_PER_CELL, BYTES_PER_CELL, true);
        require_floor(archive, maze, cells[i]);
        archive_require(archive, i == 0 || cells[i] > cells[i - 1], "has a list out of order");
    }
}

static void sync_place(Archive *archive, Maze maze, const char *name, int32_t *cell) {
    archive_int(archive, name, cell, 0, maze.layout->width * maze.layout->height - 1);
    require_floor(archive, maze, *cell);
}

void maze_sync(Archive *archive, MazeLayout *layout, uint8_t *floor, size_t capacity) {
    const Maze maze = {layout, floor};
    const int32_t max_cells = (int32_t)capacity * 8;
    archive_int(archive, "width", &layout->width, 1, max_cells);
    archive_int(archive, "height", &layout->height, 1, max_cells / layout->width);
    archive_bytes(archive, "floor", floor, bits_size(layout->width * layout->height));
    sync_place(archive, maze, "start", &layout->start);

    archive_open_list(archive, "homes", &layout->squid_count, 1, MAZE_MAX_SQUIDS);
    for (int32_t i = 0; i < layout->squid_count; i++) {
        sync_place(archive, maze, NULL, &layout->homes[i]);
    }
    archive_close(archive);

    archive_int(archive, "pearl_count", &layout->pearl_count, 1, MAZE_MAX_PEARLS);
    sync_cells(archive, maze, "pearls", layout->pearls, layout->pearl_count);
    archive_int(archive, "starfish_count", &layout->starfish_count, 0, MAZE_MAX_STARFISH);
    sync_cells(archive, maze, "starfish", layout->starfish, layout->starfish_count);
}
