#include "builder.h"

#include <inttypes.h>

enum {
    MAX_WARNINGS = 20,
    MAX_LAYERS = 1024,
    MAX_TILES = 1 << 18,
    MAX_FRAMES = 1 << 20,
};

void builder_warn(MapBuilder *builder, const char *message) {
    if (builder->warning_count++ < MAX_WARNINGS) {
        warn(builder->warnings, "%s: %s", builder->source.path, message);
    }
}

bool builder_set_grid(MapBuilder *builder, int64_t width, int64_t height) {
    if (width <= 0 || height <= 0) {
        return error_set(builder->error, "a map cannot be %" PRId64 " by %" PRId64 " cells", width,
                         height);
    }
    if (width > MAP_MAX_CELLS / height) {
        return error_set(builder->error,
                         "the map is too large: %" PRId64 " by %" PRId64
                         " is past the limit of %s cells",
                         width, height, phrase_grouped(MAP_MAX_CELLS).text);
    }
    builder->map->width = (int32_t)width;
    builder->map->height = (int32_t)height;
    return true;
}

bool builder_set_tile_size(MapBuilder *builder, int64_t width, int64_t height) {
    if (width <= 0 || height <= 0 || width > MAP_MAX_TILE_SIDE || height > MAP_MAX_TILE_SIDE) {
        return error_set(builder->error,
                         "its tiles are %" PRId64 " by %" PRId64
                         " pixels, and a side must be from 1 to %d",
                         width, height, MAP_MAX_TILE_SIDE);
    }
    builder->map->tile_width = (int32_t)width;
    builder->map->tile_height = (int32_t)height;
    return true;
}

static bool past_limit(MapBuilder *builder, int32_t limit, const char *things) {
    return error_set(builder->error, "the map is past the limit of %s %s",
                     phrase_grouped(limit).text, things);
}

bool builder_add_tile(MapBuilder *builder, Tile tile) {
    TileMap *map = builder->map;
    if (map->tile_count == MAX_TILES) {
        return past_limit(builder, MAX_TILES, "different tiles");
    }
    MEMORY_APPEND(map->tiles, map->tile_count, builder->tile_capacity, tile);
    return true;
}

bool builder_add_frame(MapBuilder *builder, TileFrame frame) {
    TileMap *map = builder->map;
    if (map->frame_count == MAX_FRAMES) {
        return past_limit(builder, MAX_FRAMES, "frames of animation");
    }
    MEMORY_APPEND(map->frames, map->frame_count, builder->frame_capacity, frame);
    return true;
}

MapCell *builder_add_layer(MapBuilder *builder, MapLayer layer) {
    TileMap *map = builder->map;
    const size_t cell_count = (size_t)map->width * (size_t)map->height;
    if (map->layer_count == MAX_LAYERS) {
        past_limit(builder, MAX_LAYERS, "tile layers");
        return NULL;
    }
    if ((map->layer_count + 1) * cell_count > MAP_MAX_LAYER_CELLS) {
        past_limit(builder, MAP_MAX_LAYER_CELLS, "cells in all its layers");
        return NULL;
    }
    layer.cells = memory_new(cell_count * sizeof(MapCell));
    layer.visible = layer.visible && !mark_is_piece(layer.mark);
    MEMORY_APPEND(map->layers, map->layer_count, builder->layer_capacity, layer);
    return layer.cells;
}

int32_t builder_add_image(MapBuilder *builder, MapImage image) {
    TileMap *map = builder->map;
    MEMORY_APPEND(map->images, map->image_count, builder->image_capacity, image);
    return (int32_t)map->image_count - 1;
}

void builder_add_prop(MapBuilder *builder, MapProp prop) {
    TileMap *map = builder->map;
    prop.layers_below = map->layer_count;
    MEMORY_APPEND(map->props, map->prop_count, builder->prop_capacity, prop);
}

void builder_add_object(MapBuilder *builder, MapObject object) {
    TileMap *map = builder->map;
    MEMORY_APPEND(map->objects, map->object_count, builder->object_capacity, object);
}

void builder_add_corner(MapBuilder *builder, MapPoint corner) {
    TileMap *map = builder->map;
    MEMORY_APPEND(map->corners, map->corner_count, builder->corner_capacity, corner);
}
