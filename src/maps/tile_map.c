#include "boardwalk/maps/tile_map.h"

#include "reading.h"

#include <stdlib.h>

bool mark_is_piece(Mark mark) {
    return mark != MARK_NONE && mark != MARK_WALL;
}

static bool has_pictures(const TileMap *map) {
    size_t tile = 0;
    while (tile < map->tile_count && map->tiles[tile].picture_count == 0) {
        tile++;
    }
    return tile < map->tile_count;
}

bool map_read(Source source, Warnings warnings, TileMap *map, Error *error) {
    *map = (TileMap){0};
    Reading reading = {.source = source, .warnings = warnings, .error = error, .map = map};
    Bytes file = {0};
    bool whole = source.read(source.context, source.path, &file, error);
    if (whole) {
        whole = reading_add_tile(&reading, (Tile){0}) &&
                (fmp_recognise(&file) ? fmp_read(&reading, &file) : tiled_read(&reading, &file));
        map->lacks_images = map->lacks_images || !has_pictures(map);
        if (!whole) {
            error_prefix(error, source.path);
            map_free(map);
        }
    }
    bytes_free(&file);
    return whole;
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
