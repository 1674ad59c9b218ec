#include "grid.h"

#include "boardwalk/base/bits.h"

#include <stdlib.h>

static bool has_square_grid(const TileMap *map, Error *reason) {
    static const char *const NAMES[] = {[MAP_ISOMETRIC] = "isometric",
                                        [MAP_STAGGERED] = "staggered isometric",
                                        [MAP_HEXAGONAL] = "hexagonal",
                                        [MAP_OBLIQUE] = "not orthogonal"};
    return map->shape == MAP_ORTHOGONAL ||
           error_set(reason,
                     "the map is %s, and the game needs a grid of straight rows and columns",
                     NAMES[map->shape]);
}

static bool find_floor(Grid *grid, LevelLayout *level, Error *reason) {
    if (!features_find(grid, reason)) {
        return false;
    }
    if (grid->all_features == 0) {
        return error_set(reason, "the map is blank: it has no tiles and marks nothing");
    }
    level->walls = floor_find(grid);
    level->marked[MARK_WALL] = level->walls == WALLS_MARKED;
    return grid->reached_count >= MIN_FLOOR_CELLS ||
           error_set(reason,
                     "there is too little floor: a game needs %d open cells that join, and the "
                     "most here is %d",
                     MIN_FLOOR_CELLS, grid->reached_count);
}

bool level_layout_from_map(const TileMap *map, Warnings warnings, LevelLayout *level,
                           Error *reason) {
    *level = (LevelLayout){.width = map->width, .height = map->height};
    if (!has_square_grid(map, reason)) {
        return false;
    }
    const size_t count = (size_t)map->width * (size_t)map->height;
    Grid grid = {.map = map,
                 .cell_count = (int32_t)count,
                 .features = memory_new(count),
                 .open = memory_new(count * sizeof(bool)),
                 .steps = memory_new(count * sizeof(int32_t)),
                 .reached = memory_new(count * sizeof(int32_t))};
    const bool playable = find_floor(&grid, level, reason);
    if (playable) {
        pieces_place(&grid, warnings, level);
    }
    free(grid.features);
    free(grid.open);
    free(grid.steps);
    free(grid.reached);
    return playable;
}

void level_layout_free(LevelLayout *level) {
    free(level->floor);
    level->floor = NULL;
}

bool level_layout_is_floor(const LevelLayout *level, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) {
        return false;
    }
    return bits_test(level->floor, y * level->width + x);
}
