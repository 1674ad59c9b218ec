#include "grid.h"

#include "boardwalk/base/integer.h"

enum {
    SMALLEST_SIDE = 5,
};

Box bounds_of_tiles(const Grid *grid) {
    const TileMap *map = grid->map;
    Box box = {map->width, map->height, 0, 0};
    for (int32_t i = 0; i < grid->cell_count; i++) {
        if (grid->features[i] != 0) {
            const int32_t x = i % map->width;
            const int32_t y = i / map->width;
            box = (Box){int_min(x, box.left), int_min(y, box.top), int_max(x, box.right), y};
        }
    }
    const bool is_small =
        box.right - box.left + 1 < SMALLEST_SIDE || box.bottom - box.top + 1 < SMALLEST_SIDE;
    return is_small ? (Box){0, 0, map->width - 1, map->height - 1} : box;
}

int32_t bounds_depth(const Grid *grid, Box box, int32_t cell) {
    const int32_t x = cell % grid->map->width;
    const int32_t y = cell / grid->map->width;
    return int_min(int_min(x - box.left, box.right - x), int_min(y - box.top, box.bottom - y));
}

int32_t bounds_open_quarters(const Grid *grid, Box box) {
    int32_t edge_count = 0;
    int32_t open_count = 0;
    for (int32_t i = 0; i < grid->cell_count; i++) {
        if (bounds_depth(grid, box, i) == 0) {
            edge_count++;
            open_count += grid->open[i] ? 1 : 0;
        }
    }
    return open_count == 0 ? 0 : 4 * open_count / edge_count;
}

void bounds_close_outside(Grid *grid, Box box) {
    if (bounds_open_quarters(grid, box) > 0) {
        return;
    }
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->open[i] = grid->open[i] && bounds_depth(grid, box, i) >= 0;
    }
}
