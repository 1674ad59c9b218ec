// A Tiled map while it is being read. Only the tiles and images that it uses join the TileMap.

#ifndef BOARDWALK_MAPS_TILED_TILED_H
#define BOARDWALK_MAPS_TILED_TILED_H

#include "../lookup.h"
#include "files.h"

typedef struct Tileset {
    FileName path;          // Of the file that holds it.
    int64_t first_id;       // In the map, or 0 for one that only a template uses.
    const char *image_name; // "" for a collection of images.
    int32_t image;          // NOT_LOADED until a tile needs it.
    MapColor key;           // Clear if there is none.
    int64_t tile_width;
    int64_t tile_height;
    int64_t margin;
    int64_t spacing;
    int32_t offset_x;
    int32_t offset_y;
    MapPoint anchor; // Where a tile object's position is within it, from 0 to 1.
} Tileset;

// What is known of one id of one tileset.
typedef struct TileInfo {
    const cJSON *node; // Its entry in the tileset, if it has one.
    Meaning meaning;
    size_t tileset;
    uint32_t tile; // In the map, or 0 until it is used.
} TileInfo;

// An object, or the template for some.
typedef struct Shape {
    Meaning meaning;
    MapCell cell; // 0 unless it is a tile object.
    MapPoint anchor;
    MapPoint size;
    float degrees;
    bool visible;
    bool is_ellipse;
    bool is_line;
    const cJSON *polygon;
} Shape;

// What a layer has from itself and its groups.
typedef struct Style {
    Meaning meaning;
    bool visible;
    MapColor tint;
    MapPoint offset;
} Style;

// Each Lookup gives an index plus one.
typedef struct Tiled {
    MapBuilder *builder;
    Files files;
    MapPoint origin; // Of the grid, in Tiled's pixels.

    Tileset *tilesets;
    size_t tileset_count;
    size_t tileset_capacity;
    Lookup tileset_by_path;

    TileInfo *infos;
    size_t info_count;
    size_t info_capacity;
    Lookup info_by_id;
    Lookup tile_by_map_id;
    bool has_stray_ids;

    Lookup image_by_path;
    int64_t pixel_count;

    Shape *templates;
    size_t template_count;
    size_t template_capacity;
    Lookup template_by_path;
} Tiled;

enum {
    NOT_LOADED = -1,
};

// tilesets.c. `entry` is a tileset, or names its file; `holder` is the file that it stands in.
bool tilesets_add(Tiled *tiled, const cJSON *entry, const char *holder, int64_t first_id);
bool tilesets_find_or_add(Tiled *tiled, const cJSON *entry, const char *holder, size_t *tileset);

// The tileset that one of the map's ids belongs to, or NULL.
const Tileset *tilesets_owner(const Tiled *tiled, uint32_t map_id);

// The index of the TileInfo, which is made if need be.
size_t tilesets_info(Tiled *tiled, size_t tileset, int64_t id);

// images.c. The index of the image, which is MAP_IMAGE_MISSING if it cannot be read.
int32_t images_load(Tiled *tiled, const char *holder, const char *name, MapColor key);

// tiles.c. From an id with its flips, of a tileset or of the map.
bool tiles_cell_in(Tiled *tiled, size_t tileset, int64_t first_id, uint32_t id, MapCell *cell);
bool tiles_cell(Tiled *tiled, uint32_t map_id, MapCell *cell);

// Once every tile in use is known.
bool tiles_animate(Tiled *tiled);

// ids.c. `encoding` and `compression` are Tiled's words, or "". Fails unless there are just `count`
// ids.
bool ids_decode(const char *text, const char *encoding, const char *compression, uint32_t *ids,
                size_t count, Error *error);
// Base64 that may be broken by white space.
bool ids_decode_base64(const char *text, Bytes *bytes);

// objects.c
bool objects_read(Tiled *tiled, const cJSON *layer, Style style);

// layers.c. Sets the grid too.
bool layers_read(Tiled *tiled, const cJSON *root);

#endif
