// Breadth-first search through the open cells.

#include "grid.h"

static void reset(Grid *grid) {
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->steps[i] = UNREACHED;
    }
    grid->reached_count = 0;
}

static void reach(Grid *grid, int32_t cell, int32_t steps) {
    if (grid->open[cell] && grid->steps[cell] == UNREACHED) {
        grid->steps[cell] = steps;
        grid->reached[grid->reached_count++] = cell;
    }
}

static void spread(Grid *grid, int32_t first) {
    const int32_t width = grid->map->width;
    grid->reached_count = 0;
    reach(grid, first, 0);
    for (int32_t i = 0; i < grid->reached_count; i++) {
        const int32_t cell = grid->reached[i];
        const int32_t steps = grid->steps[cell] + 1;
        const int32_t x = cell % width;
        reach(grid, x > 0 ? cell - 1 : cell, steps);
        reach(grid, x + 1 < width ? cell + 1 : cell, steps);
        reach(grid, cell >= width ? cell - width : cell, steps);
        reach(grid, cell + width < grid->cell_count ? cell + width : cell, steps);
    }
}

void flood_from(Grid *grid, int32_t cell) {
    reset(grid);
    spread(grid, cell);
}

void flood_largest(Grid *grid) {
    int32_t best = 0;
    int32_t best_count = 0;
    reset(grid);
    for (int32_t cell = 0; cell < grid->cell_count; cell++) {
        spread(grid, cell);
        if (grid->reached_count > best_count) {
            best = cell;
            best_count = grid->reached_count;
        }
    }
    flood_from(grid, best);
}
