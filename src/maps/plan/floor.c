// Which cells are open: by the marks, the collision data, the layers' names or the commonest tile.

#include "survey.h"

#include "../lookup.h"

#include <stdlib.h>

enum {
    SMALLEST_DRAWING = 5, // On each side.
    MAX_KINDS = 1 << 16,  // Of cell that are counted. The commonest will be among the first.
    KINDS_TRIED = 4,
    AMPLE_FLOOR = 50,
};

// Inclusive.
typedef struct Box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} Box;

// Around all that the author drew, which may be a corner of the map.
static Box drawing_of(const Survey *survey) {
    const TileMap *map = survey->map;
    Box box = {map->width, map->height, 0, 0};
    for (int32_t i = 0; i < survey->cell_count; i++) {
        if (survey->features[i] != 0) {
            const int32_t x = i % map->width;
            const int32_t y = i / map->width;
            box = (Box){x < box.left ? x : box.left, y < box.top ? y : box.top,
                        x > box.right ? x : box.right, y};
        }
    }
    const bool is_small =
        box.right - box.left + 1 < SMALLEST_DRAWING || box.bottom - box.top + 1 < SMALLEST_DRAWING;
    return is_small ? (Box){0, 0, map->width - 1, map->height - 1} : box;
}

// Positive inside the box, 0 on its edge and negative outside.
static int32_t depth_in(const Survey *survey, Box box, int32_t cell) {
    const int32_t x = cell % survey->map->width;
    const int32_t y = cell / survey->map->width;
    const int32_t across = x - box.left < box.right - x ? x - box.left : box.right - x;
    const int32_t down = y - box.top < box.bottom - y ? y - box.top : box.bottom - y;
    return across < down ? across : down;
}

// How many quarters of the box's edge are open.
static int32_t open_quarters(const Survey *survey, Box box) {
    int32_t edge_count = 0;
    int32_t open_count = 0;
    for (int32_t i = 0; i < survey->cell_count; i++) {
        if (depth_in(survey, box, i) == 0) {
            edge_count++;
            open_count += survey->open[i] ? 1 : 0;
        }
    }
    return open_count == 0 ? 0 : 4 * open_count / edge_count;
}

// A maze with a wall round it ends there, although the wall has doors.
static void close_outside(Survey *survey, Box box) {
    if (open_quarters(survey, box) > 0) {
        return;
    }
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] = survey->open[i] && depth_in(survey, box, i) >= 0;
    }
}

// Where a floor has been painted, the blank cells are the void beyond it. Otherwise they are floor.
static bool open_painted_floor(Survey *survey, uint8_t walls) {
    int32_t painted_count = 0;
    for (int32_t i = 0; i < survey->cell_count; i++) {
        const uint8_t features = survey->features[i];
        const bool painted = (features & HAS_SCENERY) != 0;
        if (!painted && (features & HAS_PIECE) != 0) {
            return false;
        }
        painted_count += painted ? 1 : 0;
        survey->open[i] = painted && (features & walls) == 0;
    }
    flood_largest(survey);
    return survey->reached_count >= LEAST_FLOOR && 4 * survey->reached_count >= painted_count;
}

static void open_all_but(Survey *survey, uint8_t walls) {
    if (open_painted_floor(survey, walls)) {
        return;
    }
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] = (survey->features[i] & walls) == 0;
    }
    close_outside(survey, drawing_of(survey));
    flood_largest(survey);
}

// Cells that show the same tiles, however flipped, are of one kind.
static uint64_t *kinds_of(const Survey *survey) {
    const TileMap *map = survey->map;
    uint64_t *kinds = memory_new((size_t)survey->cell_count * sizeof *kinds);
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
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
        if (depth_in(survey, box, i) >= least_depth && (count > 0 || counts->count < MAX_KINDS)) {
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
    close_outside(survey, box);
    flood_largest(survey);
}

// The commonest kind is passed over if it lies in scraps. So is one that frames the drawing, as
// thick walls do, if the next fills much of that frame. Failing all, the roomiest kind is floor.
static void open_commonest(Survey *survey) {
    const Box box = drawing_of(survey);
    uint64_t *kinds = kinds_of(survey);
    Lookup counts = {0};
    const int32_t share = count_kinds(survey, box, kinds, &counts) / 5;
    int32_t enough = share < AMPLE_FLOOR ? share : AMPLE_FLOOR;
    uint64_t best = 0;
    int32_t best_count = 0;
    bool found = false;
    for (size_t tried = 0; tried < KINDS_TRIED && tried < counts.count && !found; tried++) {
        const uint64_t kind = take_commonest(&counts);
        open_kind(survey, box, kinds, kind);
        const bool frames = open_quarters(survey, box) >= 3;
        found = !frames && survey->reached_count >= enough && survey->reached_count >= LEAST_FLOOR;
        enough = frames ? share : enough;
        if (survey->reached_count > best_count) {
            best = kind;
            best_count = survey->reached_count;
        }
    }
    if (!found) {
        open_kind(survey, box, kinds, best);
    }
    lookup_free(&counts);
    free(kinds);
}

WallOrigin floor_find(Survey *survey) {
    if ((survey->all_features & (HAS_WALL | HAS_COLLISION)) != 0) {
        open_all_but(survey, HAS_WALL | HAS_COLLISION);
        return (survey->all_features & HAS_WALL) != 0 ? WALLS_MARKED : WALLS_FROM_COLLISIONS;
    }
    if ((survey->all_features & HAS_WALL_BY_NAME) != 0) {
        open_all_but(survey, HAS_WALL_BY_NAME);
        if (survey->reached_count >= LEAST_FLOOR) {
            return WALLS_FROM_LAYER_NAMES;
        }
    }
    open_commonest(survey);
    return WALLS_FROM_COMMONEST_TILE;
}
