#include "custom_map.h"

#include <math.h>
#include <stdlib.h>

// A square's sides are multiples of this, so that sums of them are exact.
#define SIZE_STEP (1.0F / 64.0F)
// A tile may be twice as long as it is wide. Beyond that it is squeezed.
#define LONGEST_SIDE 1.4142F
#define MAX_OVERHANG 32.0F

static vec2s shape_of_square(const TileMap *map) {
    const float width = glm_clamp(sqrtf((float)map->tile_width / (float)map->tile_height),
                                  1.0F / LONGEST_SIDE, LONGEST_SIDE);
    return (vec2s){
        {SIZE_STEP * roundf(width / SIZE_STEP), SIZE_STEP * roundf(1.0F / width / SIZE_STEP)}};
}

static bool fills_cell(const TileMap *map, const TilePicture *picture) {
    return picture->offset_x == 0 && picture->offset_y == 0 && picture->width == map->tile_width &&
           picture->height == map->tile_height;
}

// A generous bound, which holds however a picture is flipped.
static int32_t find_overhang(const TileMap *map) {
    const float side = fminf((float)map->tile_width, (float)map->tile_height);
    float pixels = 0.0F;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        for (int32_t i = 0; i < tile->picture_count; i++) {
            const TilePicture *picture = &tile->pictures[i];
            const float length = fmaxf((float)picture->width, (float)picture->height);
            const float offset =
                fmaxf(fabsf((float)picture->offset_x), fabsf((float)picture->offset_y));
            pixels = fmaxf(pixels, length + offset - side);
        }
    }
    return (int32_t)fminf(ceilf(pixels / side), MAX_OVERHANG);
}

// It is still, and all its pictures lie exactly on its cell.
static bool is_plain(const TileMap *map, const MapLayer *layer, MapCell cell) {
    const Tile *tile = &map->tiles[cell & MAP_CELL_TILE];
    const bool keeps_shape =
        (cell & MAP_CELL_FLIP_DIAGONAL) == 0 || map->tile_width == map->tile_height;
    bool plain =
        keeps_shape && tile->frame_count == 0 && layer->offset_x == 0.0F && layer->offset_y == 0.0F;
    for (int32_t i = 0; i < tile->picture_count; i++) {
        plain &= fills_cell(map, &tile->pictures[i]);
    }
    return plain;
}

static bool covers(const CustomMap *custom, const MapLayer *layer, MapCell cell) {
    const uint32_t tile = cell & MAP_CELL_TILE;
    bool opaque = false;
    for (int32_t i = 0; i < custom->map.tiles[tile].picture_count; i++) {
        opaque |= atlas_is_opaque(&custom->atlas, tile, i);
    }
    return opaque && layer->tint.alpha == UINT8_MAX && is_plain(&custom->map, layer, cell);
}

static void find_cover(CustomMap *custom) {
    const TileMap *map = &custom->map;
    const size_t cell_count = (size_t)map->width * (size_t)map->height;
    custom->cover = memory_new(cell_count);
    for (size_t index = 0; index < map->layer_count && index < UINT8_MAX; index++) {
        const MapLayer *layer = &map->layers[index];
        for (size_t cell = 0; layer->visible && cell < cell_count; cell++) {
            if (covers(custom, layer, layer->cells[cell])) {
                custom->cover[cell] = (uint8_t)(index + 1);
            }
        }
    }
}

bool custom_map_load(CustomMap *custom, Source source, Error *error) {
    *custom = (CustomMap){0};
    TileMap map;
    if (!map_read(source, (Warnings){0}, &map, error)) {
        return false;
    }
    custom->map = map;
    const bool built = map.lacks_images || atlas_build(&custom->atlas, &map, error);
    if (custom->atlas.tiles == NULL) {
        custom_map_free(custom);
        return built || error_prefix(error, source.path);
    }
    custom->square_size = shape_of_square(&map);
    custom->overhang = find_overhang(&map);
    find_cover(custom);
    return true;
}

void custom_map_free(CustomMap *custom) {
    map_free(&custom->map);
    atlas_free(&custom->atlas);
    free(custom->cover);
    *custom = (CustomMap){0};
}

bool custom_map_fits(const CustomMap *custom, Maze maze) {
    return custom->map.width == maze.layout->width && custom->map.height == maze.layout->height;
}

bool custom_map_hides(const CustomMap *custom, size_t layer, int32_t cell) {
    const MapLayer *below = &custom->map.layers[layer];
    return layer + 1 < custom->cover[cell] && is_plain(&custom->map, below, below->cells[cell]);
}
