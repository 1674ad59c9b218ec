// Which cells are open: by the marks, the collision data, the layers' names or the most frequent
// tile.

#include "grid.h"

// Where a floor has been painted, the blank cells are the void beyond it. Otherwise they are floor.
static bool open_painted_floor(Grid *grid, uint8_t walls) {
    int32_t painted_count = 0;
    for (int32_t i = 0; i < grid->cell_count; i++) {
        const uint8_t features = grid->features[i];
        const bool painted = (features & HAS_SCENERY) != 0;
        if (!painted && (features & HAS_PIECE) != 0) {
            return false;
        }
        painted_count += painted ? 1 : 0;
        grid->open[i] = painted && (features & walls) == 0;
    }
    flood_largest(grid);
    return grid->reached_count >= MIN_FLOOR_CELLS && 4 * grid->reached_count >= painted_count;
}

static void open_all_but(Grid *grid, uint8_t walls) {
    if (open_painted_floor(grid, walls)) {
        return;
    }
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->open[i] = (grid->features[i] & walls) == 0;
    }
    bounds_close_outside(grid, bounds_of_tiles(grid));
    flood_largest(grid);
}

WallOrigin floor_find(Grid *grid) {
    if ((grid->all_features & (HAS_WALL | HAS_COLLISION)) != 0) {
        open_all_but(grid, HAS_WALL | HAS_COLLISION);
        return (grid->all_features & HAS_WALL) != 0 ? WALLS_MARKED : WALLS_FROM_COLLISIONS;
    }
    if ((grid->all_features & HAS_WALL_BY_NAME) != 0) {
        open_all_but(grid, HAS_WALL_BY_NAME);
        if (grid->reached_count >= MIN_FLOOR_CELLS) {
            return WALLS_FROM_LAYER_NAMES;
        }
    }
    floor_guess(grid);
    return WALLS_GUESSED;
}
