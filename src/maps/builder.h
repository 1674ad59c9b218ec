// Builds a TileMap for the reader of any format, and holds it within the limits.

#ifndef BOARDWALK_MAPS_BUILDER_H
#define BOARDWALK_MAPS_BUILDER_H

#include "boardwalk/maps/tile_map.h"

#define MAP_WHITE ((MapColor){255, 255, 255, 255})

typedef struct MapBuilder {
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
} MapBuilder;

// Names the map. Only the first 20 warnings are passed on.
void builder_warn(MapBuilder *builder, const char *message);

// These fail past a limit. The grid comes before any layer.
bool builder_set_grid(MapBuilder *builder, int64_t width, int64_t height);
bool builder_set_tile_size(MapBuilder *builder, int64_t width, int64_t height);
bool builder_add_tile(MapBuilder *builder, Tile tile);
bool builder_add_frame(MapBuilder *builder, TileFrame frame);

// Gives the layer its cells, all empty, and returns them; or NULL past a limit.
MapCell *builder_add_layer(MapBuilder *builder, MapLayer layer);

// Takes the image's bytes, and returns its index.
int32_t builder_add_image(MapBuilder *builder, MapImage image);

// The files' own limits bound these.
void builder_add_prop(MapBuilder *builder, MapProp prop);
void builder_add_object(MapBuilder *builder, MapObject object);
void builder_add_corner(MapBuilder *builder, MapPoint corner);

// The readers. `file` is the map's own.
bool fmp_recognise(const Bytes *file);
bool fmp_read(MapBuilder *builder, const Bytes *file);

// Alters `file`.
bool tiled_read(MapBuilder *builder, Bytes *file);

#endif
