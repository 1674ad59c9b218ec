// The floor of a map that says nothing of its walls, guessed from how often each tile is used.

#include "drawing.h"

#include "../lookup.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>

enum {
    MAX_KINDS = 1 << 16, // That are counted. The commonest will be among the first.
    KINDS_TRIED = 4,
    AMPLE_FLOOR = 50,
    MAX_DOORS = 2,
};

// Cells that show the same tiles, however flipped, are of one kind.
static uint64_t *kinds_of(const Survey *survey) {
    const TileMap *map = survey->map;
    uint64_t *kinds = memory_new((size_t)survey->cell_count * sizeof *kinds);
    for (size_t index = 0; index < map->layer_count; index++) {
        const MapLayer *layer = &map->layers[index];
        for (int32_t i = 0; i < survey->cell_count && layer->visible; i++) {
            if (features_is_scenery(map, layer, layer->cells[i])) {
                kinds[i] = lookup_key_with(kinds[i], layer->cells[i] & MAP_CELL_TILE);
            }
        }
    }
    return kinds;
}

// After this, the counts serve only for taking more.
static uint64_t take_commonest(Lookup *counts) {
    LookupEntry *best = counts->entries;
    for (size_t i = 0; i < counts->capacity; i++) {
        best = counts->entries[i].value > best->value ? &counts->entries[i] : best;
    }
    best->value = 0;
    return best->key;
}

// Returns how many cells are inside the box's edge.
static int32_t count_kinds(const Survey *survey, Box box, const uint64_t *kinds, Lookup *counts) {
    const int32_t least_depth = box.right - box.left < 2 || box.bottom - box.top < 2 ? 0 : 1;
    int32_t inner_count = 0;
    for (int32_t i = 0; i < survey->cell_count; i++) {
        const uint32_t count = lookup_get(counts, kinds[i]);
        if (drawing_depth(survey, box, i) >= least_depth &&
            (count > 0 || counts->count < MAX_KINDS)) {
            lookup_set(counts, kinds[i], count + 1);
            inner_count++;
        }
    }
    return inner_count;
}

static void open_kind(Survey *survey, Box box, const uint64_t *kinds, uint64_t floor) {
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] = kinds[i] == floor || (survey->features[i] & HAS_PIECE) != 0;
    }
    drawing_close_outside(survey, box);
    flood_largest(survey);
}

// For a floor of mixed tiles, inside an outer wall that shows which tiles are walls.
static void open_inner_kinds(Survey *survey, Box box, const uint64_t *kinds) {
    Lookup on_edge = {0};
    for (int32_t i = 0; i < survey->cell_count && on_edge.count < MAX_KINDS; i++) {
        if (drawing_depth(survey, box, i) == 0) {
            lookup_set(&on_edge, kinds[i], lookup_get(&on_edge, kinds[i]) + 1);
        }
    }
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] =
            (survey->features[i] & HAS_PIECE) != 0 ||
            (drawing_depth(survey, box, i) >= 0 && lookup_get(&on_edge, kinds[i]) <= MAX_DOORS);
    }
    lookup_free(&on_edge);
    flood_largest(survey);
}

// The commonest kind is passed over if it lies in scraps. So is one that frames the drawing, as
// thick walls do, if the next fills much of that frame. Failing all, the roomiest kind is floor.
void commonest_open(Survey *survey) {
    const Box box = drawing_of(survey);
    uint64_t *kinds = kinds_of(survey);
    Lookup counts = {0};
    const int32_t share = count_kinds(survey, box, kinds, &counts) / 5;
    int32_t enough = int_min(share, AMPLE_FLOOR);
    uint64_t best = 0;
    int32_t best_count = 0;
    bool found = false;
    for (size_t tried = 0; tried < KINDS_TRIED && tried < counts.count && !found; tried++) {
        const uint64_t kind = take_commonest(&counts);
        open_kind(survey, box, kinds, kind);
        const bool frames = drawing_open_quarters(survey, box) >= 3;
        found = !frames && survey->reached_count >= enough && survey->reached_count >= LEAST_FLOOR;
        enough = frames ? share : enough;
        if (survey->reached_count > best_count) {
            best = kind;
            best_count = survey->reached_count;
        }
    }
    if (!found) {
        open_inner_kinds(survey, box, kinds);
        found = survey->reached_count >= share && survey->reached_count >= LEAST_FLOOR;
    }
    if (!found) {
        open_kind(survey, box, kinds, best);
    }
    lookup_free(&counts);
    free(kinds);
}
