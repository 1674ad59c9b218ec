#include "boardwalk/maps/tile_map.h"

#include "builder.h"

#include <stdlib.h>

static bool has_pictures(const TileMap *map) {
    size_t tile = 0;
    while (tile < map->tile_count && map->tiles[tile].picture_count == 0) {
        tile++;
    }
    return tile < map->tile_count;
}

bool map_read(Source source, Warnings warnings, TileMap *map, Error *error) {
    *map = (TileMap){0};
    MapBuilder builder = {.source = source, .warnings = warnings, .error = error, .map = map};
    Bytes file = {0};
    bool ok = source.read(source.context, source.path, &file, error);
    if (ok) {
        ok = builder_add_tile(&builder, (Tile){0}) &&
             (fmp_recognise(&file) ? fmp_read(&builder, &file) : tiled_read(&builder, &file));
        map->lacks_images = map->lacks_images || !has_pictures(map);
        if (!ok) {
            error_prefix(error, source.path);
            map_free(map);
        }
    }
    bytes_free(&file);
    return ok;
}

void map_free(TileMap *map) {
    for (size_t i = 0; i < map->layer_count; i++) {
        free(map->layers[i].cells);
    }
    for (size_t i = 0; i < map->image_count; i++) {
        bytes_free(&map->images[i].bytes);
    }
    free(map->layers);
    free(map->tiles);
    free(map->frames);
    free(map->images);
    free(map->props);
    free(map->objects);
    free(map->corners);
    *map = (TileMap){0};
}
