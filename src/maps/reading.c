#include "reading.h"

#include <inttypes.h>

enum {
    MAX_WARNINGS = 20,
    MAX_LAYERS = 1024,
    MAX_TILES = 1 << 18,
    MAX_FRAMES = 1 << 20,
};

void reading_warn(Reading *reading, const char *message) {
    if (reading->warning_count++ < MAX_WARNINGS) {
        warn(reading->warnings, "%s: %s", reading->source.path, message);
    }
}

bool reading_set_grid(Reading *reading, int64_t width, int64_t height) {
    if (width <= 0 || height <= 0) {
        return error_set(reading->error, "a map cannot be %" PRId64 " by %" PRId64 " cells", width,
                         height);
    }
    if (width > MAP_MAX_CELLS / height) {
        return error_set(reading->error,
                         "the map is too large: %" PRId64 " by %" PRId64
                         " is past the limit of %s cells",
                         width, height, phrase_grouped(MAP_MAX_CELLS).text);
    }
    reading->map->width = (int32_t)width;
    reading->map->height = (int32_t)height;
    return true;
}

bool reading_set_tile_size(Reading *reading, int64_t width, int64_t height) {
    if (width <= 0 || height <= 0 || width > MAP_MAX_TILE_SIDE || height > MAP_MAX_TILE_SIDE) {
        return error_set(reading->error,
                         "its tiles are %" PRId64 " by %" PRId64
                         " pixels, and a side must be from 1 to %d",
                         width, height, MAP_MAX_TILE_SIDE);
    }
    reading->map->tile_width = (int32_t)width;
    reading->map->tile_height = (int32_t)height;
    return true;
}

static bool past_limit(Reading *reading, int32_t limit, const char *things) {
    return error_set(reading->error, "the map is past the limit of %s %s",
                     phrase_grouped(limit).text, things);
}

bool reading_add_tile(Reading *reading, Tile tile) {
    TileMap *map = reading->map;
    if (map->tile_count == MAX_TILES) {
        return past_limit(reading, MAX_TILES, "different tiles");
    }
    map->tiles =
        memory_reserve(map->tiles, &reading->tile_capacity, map->tile_count + 1, sizeof tile);
    map->tiles[map->tile_count++] = tile;
    return true;
}

bool reading_add_frame(Reading *reading, TileFrame frame) {
    TileMap *map = reading->map;
    if (map->frame_count == MAX_FRAMES) {
        return past_limit(reading, MAX_FRAMES, "frames of animation");
    }
    map->frames =
        memory_reserve(map->frames, &reading->frame_capacity, map->frame_count + 1, sizeof frame);
    map->frames[map->frame_count++] = frame;
    return true;
}

MapCell *reading_add_layer(Reading *reading, MapLayer layer) {
    TileMap *map = reading->map;
    const size_t cell_count = (size_t)map->width * (size_t)map->height;
    if (map->layer_count == MAX_LAYERS) {
        past_limit(reading, MAX_LAYERS, "tile layers");
        return NULL;
    }
    if ((map->layer_count + 1) * cell_count > MAP_MAX_LAYER_CELLS) {
        past_limit(reading, MAP_MAX_LAYER_CELLS, "cells in all its layers");
        return NULL;
    }
    layer.cells = memory_new(cell_count * sizeof(MapCell));
    layer.visible = layer.visible && !mark_is_piece(layer.mark);
    map->layers =
        memory_reserve(map->layers, &reading->layer_capacity, map->layer_count + 1, sizeof layer);
    map->layers[map->layer_count++] = layer;
    return layer.cells;
}

int32_t reading_add_image(Reading *reading, MapImage image) {
    TileMap *map = reading->map;
    map->images =
        memory_reserve(map->images, &reading->image_capacity, map->image_count + 1, sizeof image);
    map->images[map->image_count] = image;
    return (int32_t)map->image_count++;
}

void reading_add_prop(Reading *reading, MapProp prop) {
    TileMap *map = reading->map;
    map->props =
        memory_reserve(map->props, &reading->prop_capacity, map->prop_count + 1, sizeof prop);
    prop.layers_below = map->layer_count;
    map->props[map->prop_count++] = prop;
}

void reading_add_object(Reading *reading, MapObject object) {
    TileMap *map = reading->map;
    map->objects = memory_reserve(map->objects, &reading->object_capacity, map->object_count + 1,
                                  sizeof object);
    map->objects[map->object_count++] = object;
}

void reading_add_corner(Reading *reading, MapPoint corner) {
    TileMap *map = reading->map;
    map->corners = memory_reserve(map->corners, &reading->corner_capacity, map->corner_count + 1,
                                  sizeof corner);
    map->corners[map->corner_count++] = corner;
}
