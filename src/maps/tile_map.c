#include "boardwalk/maps/tile_map.h"

#include <stdlib.h>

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
