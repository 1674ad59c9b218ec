// A Mappy or Tiled map, in one shape: layers of cells, a table of the tiles that they use, and the
// images that those are cut from. Lengths are in the map's pixels, from the top left of its grid.

#ifndef BOARDWALK_MAPS_TILE_MAP_H
#define BOARDWALK_MAPS_TILE_MAP_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/base/source.h"
#include "boardwalk/base/viewport.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAP_MAX_CELLS = 2048 * 2048,
    MAP_MAX_LAYER_CELLS = 8 * MAP_MAX_CELLS, // Of all layers together.
    MAP_MAX_TILE_SIDE = 8192,
    TILE_MAX_PICTURES = 4,
};

typedef enum MapFormat {
    MAP_FMP,
    MAP_TMX,
    MAP_JSON,
} MapFormat;

typedef enum MapShape {
    MAP_ORTHOGONAL,
    MAP_ISOMETRIC,
    MAP_STAGGERED,
    MAP_HEXAGONAL,
    MAP_OBLIQUE, // Or any other that is not known.
} MapShape;

// What the author says that a tile, a layer or an object is.
typedef enum Mark {
    MARK_NONE,
    MARK_WALL,
    MARK_START,
    MARK_SQUID,
    MARK_PEARL,
    MARK_STARFISH,
} Mark;

// The start, a squid, a pearl or a starfish: what the game draws for itself.
static inline bool mark_is_piece(Mark mark) {
    return mark != MARK_NONE && mark != MARK_WALL;
}

// sRGB, with straight alpha.
typedef struct MapColor {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} MapColor;

typedef enum MapImageKind {
    MAP_IMAGE_MISSING, // No picture refers to it.
    MAP_IMAGE_FILE,    // For stb_image. Only its header has been checked.
    MAP_IMAGE_RGBA,    // With straight alpha, top row first.
} MapImageKind;

typedef struct MapImage {
    MapImageKind kind;
    Bytes bytes;
    int32_t width;
    int32_t height;
    bool has_key; // Pixels of the key's red, green and blue are to be made clear.
    MapColor key;
} MapImage;

// Lies wholly inside its image, and is drawn at its own size.
typedef struct TilePicture {
    int32_t image;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t offset_x; // From the cell's top left to the picture's. A tall one rises above its cell.
    int32_t offset_y;
} TilePicture;

typedef struct TileFrame {
    uint32_t tile;        // Draw its pictures, whether or not it has frames of its own.
    int32_t milliseconds; // Positive.
} TileFrame;

typedef struct Tile {
    TilePicture pictures[TILE_MAX_PICTURES]; // Bottom first. Markers for the game have none.
    int32_t picture_count;
    int32_t first_frame; // In TileMap.frames. The frames loop.
    int32_t frame_count; // 0 for a still tile.
    Mark mark;
    bool collides;
} Tile;

// An index into TileMap.tiles, and flips. The diagonal flip, which swaps x and y, is done first.
typedef uint32_t MapCell;

#define MAP_CELL_FLIP_X 0x80000000U
#define MAP_CELL_FLIP_Y 0x40000000U
#define MAP_CELL_FLIP_DIAGONAL 0x20000000U
#define MAP_CELL_TILE 0x0FFFFFFFU

// Holds what it inherits from its groups.
typedef struct MapLayer {
    Phrase name;
    MapCell *cells; // The map's width by its height, top row first.
    bool visible;
    MapColor tint; // To multiply by. Its alpha includes the layer's opacity.
    float offset_x;
    float offset_y;
    Mark mark;
    bool collides;
} MapLayer;

// A visible picture off the grid: a tile object or an image layer. It is stretched over its area.
typedef struct MapProp {
    MapCell cell;
    Rect area;
    MapColor tint;
    size_t layers_below; // Never less than that of the prop before.
} MapProp;

typedef struct MapPoint {
    float x;
    float y;
} MapPoint;

// An object that means something to the game: a polygon, or a point if it has no corners.
typedef struct MapObject {
    Mark mark;
    bool collides;
    MapPoint middle;
    size_t first_corner; // In TileMap.corners.
    size_t corner_count;
} MapObject;

typedef struct TileMap {
    MapFormat format;
    MapShape shape;
    int32_t width; // Of the grid, in cells. For an infinite map, that is the extent of its tiles.
    int32_t height;
    int32_t stated_width; // What the file says, which differs only for an infinite map.
    int32_t stated_height;
    int32_t tile_width;
    int32_t tile_height;
    MapColor background; // Clear if the map has none.
    bool lacks_images;   // It has none, or has lost one, so its walls may not show.

    MapLayer *layers; // Bottom first.
    size_t layer_count;
    Tile *tiles; // Tile 0 is the empty cell.
    size_t tile_count;
    TileFrame *frames;
    size_t frame_count;
    MapImage *images;
    size_t image_count;
    MapProp *props;
    size_t prop_count;
    MapObject *objects;
    size_t object_count;
    MapPoint *corners;
    size_t corner_count;
} TileMap;

// Tells the format by the content. On failure there is nothing to free. `warnings` may be zeroed.
bool map_read(Source source, Warnings warnings, TileMap *map, Error *error);
void map_free(TileMap *map);

#endif
