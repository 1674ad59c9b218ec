// A map while it is being read: what the readers of every format add to, within the limits.

#ifndef BOARDWALK_MAPS_READING_H
#define BOARDWALK_MAPS_READING_H

#include "boardwalk/maps/tile_map.h"

#define MAP_WHITE ((MapColor){255, 255, 255, 255})

typedef struct Reading {
    Source source;
    Warnings warnings;
    size_t warning_count;
    Error *error;
    TileMap *map;
    size_t layer_capacity;
    size_t tile_capacity;
    size_t frame_capacity;
    size_t image_capacity;
    size_t prop_capacity;
    size_t object_capacity;
    size_t corner_capacity;
} Reading;

// Names the map, and falls silent after a screenful.
void reading_warn(Reading *reading, const char *message);

// These fail past a limit. The grid comes before any layer.
bool reading_set_grid(Reading *reading, int64_t width, int64_t height);
bool reading_set_tile_size(Reading *reading, int64_t width, int64_t height);
bool reading_add_tile(Reading *reading, Tile tile);
bool reading_add_frame(Reading *reading, TileFrame frame);

// Gives the layer its cells, all empty, and returns them; or NULL past a limit.
MapCell *reading_add_layer(Reading *reading, MapLayer layer);

// Takes the image's bytes, and returns its index.
int32_t reading_add_image(Reading *reading, MapImage image);

// The files' own limits bound these.
void reading_add_prop(Reading *reading, MapProp prop);
void reading_add_object(Reading *reading, MapObject object);
void reading_add_corner(Reading *reading, MapPoint corner);

// The readers. `file` is the map's own.
bool fmp_recognise(const Bytes *file);
bool fmp_read(Reading *reading, const Bytes *file);

// Alters `file`.
bool tiled_read(Reading *reading, Bytes *file);

#endif
