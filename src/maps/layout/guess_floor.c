// The floor of a map that says nothing of its walls, guessed from how often each tile is used.

#include "grid.h"

#include "../lookup.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>

enum {
    MAX_KINDS = 1 << 16, // That are counted. The most frequent will be among them.
    KINDS_TRIED = 4,
    AMPLE_FLOOR = 50,
    MAX_DOORS = 2,
};

// Cells that show the same tiles, however flipped, are of one kind.
static uint64_t *kinds_of(const Grid *grid) {
    const TileMap *map = grid->map;
    uint64_t *kinds = memory_new((size_t)grid->cell_count * sizeof *kinds);
    for (size_t index = 0; index < map->layer_count; index++) {
        const MapLayer *layer = &map->layers[index];
        for (int32_t i = 0; i < grid->cell_count && layer->visible; i++) {
            if (features_is_scenery(map, layer, layer->cells[i])) {
                kinds[i] = lookup_key_with(kinds[i], layer->cells[i] & MAP_CELL_TILE);
            }
        }
    }
    return kinds;
}

// Zeroes the entry, so that `counts` can no longer be searched.
static uint64_t take_most_frequent(Lookup *counts) {
    LookupEntry *best = counts->entries;
    for (size_t i = 0; i < counts->capacity; i++) {
        best = counts->entries[i].value > best->value ? &counts->entries[i] : best;
    }
    best->value = 0;
    return best->key;
}

// Returns how many cells are inside the box's edge.
static int32_t count_kinds(const Grid *grid, Box box, const uint64_t *kinds, Lookup *counts) {
    const int32_t least_depth = box.right - box.left < 2 || box.bottom - box.top < 2 ? 0 : 1;
    int32_t inner_count = 0;
    for (int32_t i = 0; i < grid->cell_count; i++) {
        const uint32_t count = lookup_get(counts, kinds[i]);
        if (bounds_depth(grid, box, i) >= least_depth && (count > 0 || counts->count < MAX_KINDS)) {
            lookup_set(counts, kinds[i], count + 1);
            inner_count++;
        }
    }
    return inner_count;
}

static void open_kind(Grid *grid, Box box, const uint64_t *kinds, uint64_t floor) {
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->open[i] = kinds[i] == floor || (grid->features[i] & HAS_PIECE) != 0;
    }
    bounds_close_outside(grid, box);
    flood_largest(grid);
}

// For a floor of mixed tiles, inside an outer wall that shows which tiles are walls.
static void open_inner_kinds(Grid *grid, Box box, const uint64_t *kinds) {
    Lookup on_edge = {0};
    for (int32_t i = 0; i < grid->cell_count && on_edge.count < MAX_KINDS; i++) {
        if (bounds_depth(grid, box, i) == 0) {
            lookup_set(&on_edge, kinds[i], lookup_get(&on_edge, kinds[i]) + 1);
        }
    }
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->open[i] =
            (grid->features[i] & HAS_PIECE) != 0 ||
            (bounds_depth(grid, box, i) >= 0 && lookup_get(&on_edge, kinds[i]) <= MAX_DOORS);
    }
    lookup_free(&on_edge);
    flood_largest(grid);
}

// The most frequent kind is skipped if its cells do not join up. So is one that frames the drawing,
// as thick walls do, if the next fills much of that frame. Failing all, the kind with the largest
// area is floor.
void floor_guess(Grid *grid) {
    const Box box = bounds_of_tiles(grid);
    uint64_t *kinds = kinds_of(grid);
    Lookup counts = {0};
    const int32_t share = count_kinds(grid, box, kinds, &counts) / 5;
    int32_t enough = int_min(share, AMPLE_FLOOR);
    uint64_t best = 0;
    int32_t best_count = 0;
    bool found = false;
    for (size_t tried = 0; tried < KINDS_TRIED && tried < counts.count && !found; tried++) {
        const uint64_t kind = take_most_frequent(&counts);
        open_kind(grid, box, kinds, kind);
        const bool frames = bounds_open_quarters(grid, box) >= 3;
        found = !frames && grid->reached_count >= enough && grid->reached_count >= MIN_FLOOR_CELLS;
        enough = frames ? share : enough;
        if (grid->reached_count > best_count) {
            best = kind;
            best_count = grid->reached_count;
        }
    }
    if (!found) {
        open_inner_kinds(grid, box, kinds);
        found = grid->reached_count >= share && grid->reached_count >= MIN_FLOOR_CELLS;
    }
    if (!found) {
        open_kind(grid, box, kinds, best);
    }
    lookup_free(&counts);
    free(kinds);
}
