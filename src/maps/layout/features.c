// What the layers and the objects put on each cell.

#include "grid.h"

#include "../words.h"

#include "boardwalk/base/integer.h"

#include <math.h>
#include <stdlib.h>

// Cells and edges that all the objects together may be tested against.
#define MAX_OBJECT_WORK (32 * (int64_t)MAP_MAX_CELLS)

// From `first` to before `end`.
typedef struct Range {
    int32_t first;
    int32_t end;
} Range;

static uint8_t features_of(Mark mark, bool collides) {
    if (mark_is_piece(mark)) {
        return (uint8_t)(1U << mark);
    }
    return (uint8_t)((mark == MARK_WALL ? HAS_WALL : 0) | (collides ? HAS_COLLISION : 0));
}

bool features_is_scenery(const TileMap *map, const MapLayer *layer, MapCell cell) {
    const uint32_t tile = cell & MAP_CELL_TILE;
    return tile != 0 && !mark_is_piece(layer->mark) && !mark_is_piece(map->tiles[tile].mark);
}

// A layer that is full of different tiles holds the floor as well, whatever it is called.
static bool can_be_all_wall(const Grid *grid, const MapLayer *layer) {
    bool varies = false;
    for (int32_t i = 0; i < grid->cell_count; i++) {
        if (layer->cells[i] == 0) {
            return true;
        }
        varies = varies || layer->cells[i] != layer->cells[0];
    }
    return !varies;
}

static void scan_layer(Grid *grid, const MapLayer *layer) {
    uint8_t of_layer = features_of(layer->mark, layer->collides);
    if (!mark_is_piece(layer->mark)) {
        of_layer |= word_hints_at_walls(layer->name.text) ? HAS_WALL_BY_NAME : 0;
        of_layer = can_be_all_wall(grid, layer) ? of_layer | HAS_SCENERY : HAS_SCENERY;
    }
    for (int32_t i = 0; i < grid->cell_count; i++) {
        const Tile *tile = &grid->map->tiles[layer->cells[i] & MAP_CELL_TILE];
        if (mark_is_piece(tile->mark)) {
            grid->features[i] |=
                features_of(tile->mark, false) | (tile->picture_count > 0 ? HAS_SCENERY : 0);
        } else if (layer->cells[i] != 0) {
            grid->features[i] |=
                of_layer |
                (mark_is_piece(layer->mark) ? 0 : features_of(tile->mark, tile->collides));
        }
    }
}

// The first cell whose middle is at or past the position, from 0 to `count`.
static int32_t cell_from(float position, int32_t side, int32_t count) {
    return (int32_t)fminf(fmaxf(ceilf(position / (float)side - 0.5F), 0.0F), (float)count);
}

// Sets the cells of one row that are inside the polygon, and says if there were any.
static bool fill_row(Grid *grid, const MapObject *object, int32_t row, Range columns,
                     bool *crossed) {
    const TileMap *map = grid->map;
    const MapPoint *corners = map->corners + object->first_corner;
    const float y = ((float)row + 0.5F) * (float)map->tile_height;
    for (size_t i = 0; i < object->corner_count; i++) {
        const MapPoint from = corners[i];
        const MapPoint to = corners[(i + 1) % object->corner_count];
        if ((from.y <= y) != (to.y <= y)) {
            const float x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            const int32_t column = cell_from(x, map->tile_width, columns.end);
            const int32_t at = int_max(column, columns.first);
            crossed[at] = !crossed[at];
        }
    }
    bool inside = false;
    bool any = false;
    for (int32_t column = columns.first; column < columns.end; column++) {
        inside = inside != crossed[column];
        crossed[column] = false;
        any = any || inside;
        grid->features[row * map->width + column] |=
            inside ? features_of(object->mark, object->collides) : 0;
    }
    crossed[columns.end] = false;
    return any;
}

// Sets the cells whose middles are inside the object, and says if there were any.
static bool fill_polygon(Grid *grid, const MapObject *object, bool *crossed, int64_t *work) {
    const TileMap *map = grid->map;
    MapPoint low = object->middle;
    MapPoint high = object->middle;
    for (size_t i = 0; i < object->corner_count; i++) {
        const MapPoint corner = map->corners[object->first_corner + i];
        low = (MapPoint){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (MapPoint){fmaxf(high.x, corner.x), fmaxf(high.y, corner.y)};
    }
    const Range columns = {cell_from(low.x, map->tile_width, map->width),
                           cell_from(high.x, map->tile_width, map->width)};
    const Range rows = {cell_from(low.y, map->tile_height, map->height),
                        cell_from(high.y, map->tile_height, map->height)};
    *work +=
        (rows.end - rows.first) * ((int64_t)object->corner_count + columns.end - columns.first);
    bool any = false;
    for (int32_t row = rows.first; row < rows.end && *work <= MAX_OBJECT_WORK; row++) {
        any = fill_row(grid, object, row, columns, crossed) || any;
    }
    return any;
}

static void scan_object(Grid *grid, const MapObject *object, bool *crossed, int64_t *work) {
    const TileMap *map = grid->map;
    const bool is_one = object->mark == MARK_START || object->mark == MARK_SQUID;
    if (!is_one && object->corner_count > 0 && fill_polygon(grid, object, crossed, work)) {
        return;
    }
    const float x = object->middle.x / (float)map->tile_width;
    const float y = object->middle.y / (float)map->tile_height;
    if (x >= 0.0F && y >= 0.0F && x < (float)map->width && y < (float)map->height) {
        grid->features[(int32_t)y * map->width + (int32_t)x] |=
            features_of(object->mark, object->collides);
    }
}

bool features_find(Grid *grid, Error *reason) {
    const TileMap *map = grid->map;
    for (size_t i = 0; i < map->layer_count; i++) {
        scan_layer(grid, &map->layers[i]);
    }
    bool *crossed = memory_new(((size_t)map->width + 1) * sizeof *crossed);
    int64_t work = 0;
    for (size_t i = 0; i < map->object_count; i++) {
        scan_object(grid, &map->objects[i], crossed, &work);
    }
    free(crossed);
    for (int32_t i = 0; i < grid->cell_count; i++) {
        grid->all_features |= grid->features[i];
    }
    return work <= MAX_OBJECT_WORK ||
           error_set(reason, "its marked objects together cover more than the limit of %s cells",
                     phrase_grouped((int32_t)MAX_OBJECT_WORK).text);
}
