// Tiled's ids to the map's tiles, each of which is made when it is first used.

#include "tiled.h"

#include <math.h>

#define FLIPS (MAP_CELL_FLIP_X | MAP_CELL_FLIP_Y | MAP_CELL_FLIP_DIAGONAL)

enum {
    SHORTEST_FRAME_MILLISECONDS = 1,
    LONGEST_FRAME_MILLISECONDS = 3600 * 1000,
};

typedef struct Region {
    int32_t image;
    int64_t x;
    int64_t y;
    int64_t width;
    int64_t height;
} Region;

// As in Tiled, the columns are those that fit the image, whatever the tileset says.
static Region region_in_sheet(Tiled *tiled, Tileset *tileset, int64_t id) {
    if (tileset->image == NOT_LOADED) {
        tileset->image = images_load(tiled, tileset->path.text, tileset->image_name, tileset->key);
    }
    const int64_t step_x = tileset->tile_width + tileset->spacing;
    const int64_t step_y = tileset->tile_height + tileset->spacing;
    const int64_t room =
        tiled->builder->map->images[tileset->image].width - tileset->margin + tileset->spacing;
    const int64_t columns = room < step_x ? 1 : room / step_x;
    return (Region){tileset->image, tileset->margin + id % columns * step_x,
                    tileset->margin + id / columns * step_y, tileset->tile_width,
                    tileset->tile_height};
}

static Region region_in_collection(Tiled *tiled, const Tileset *tileset, const cJSON *node) {
    const int32_t index = images_load(tiled, tileset->path.text, tree_text(node, "image"),
                                      tree_color(node, "transparentcolor", (MapColor){0}));
    const MapImage *image = &tiled->builder->map->images[index];
    return (Region){index, tree_integer(node, "x", 0), tree_integer(node, "y", 0),
                    tree_integer(node, "width", image->width),
                    tree_integer(node, "height", image->height)};
}

static void warn_of_stray_id(Tiled *tiled) {
    if (!tiled->has_stray_ids) {
        builder_warn(tiled->builder, "some tiles are in none of its tilesets, and have no picture");
    }
    tiled->has_stray_ids = true;
}

static void give_picture(Tiled *tiled, const TileInfo *info, int64_t id, Tile *tile) {
    TileMap *map = tiled->builder->map;
    Tileset *tileset = &tiled->tilesets[info->tileset];
    const bool has_own_image = tree_text(info->node, "image")[0] != '\0';
    if (id < 0 || (!has_own_image && tileset->image_name[0] == '\0')) {
        warn_of_stray_id(tiled);
        return;
    }
    const Region region = has_own_image ? region_in_collection(tiled, tileset, info->node)
                                        : region_in_sheet(tiled, tileset, id);
    const MapImage *image = &map->images[region.image];
    if (image->kind == MAP_IMAGE_MISSING) {
        map->lacks_images = true;
    } else if (region.x < 0 || region.y < 0 || region.width <= 0 || region.height <= 0 ||
               region.x + region.width > image->width || region.y + region.height > image->height) {
        warn_of_stray_id(tiled);
    } else {
        tile->pictures[tile->picture_count++] =
            (TilePicture){region.image,
                          (int32_t)region.x,
                          (int32_t)region.y,
                          (int32_t)region.width,
                          (int32_t)region.height,
                          tileset->offset_x,
                          tileset->offset_y + map->tile_height - (int32_t)region.height};
    }
}

// 0 on failure.
static uint32_t tile_of(Tiled *tiled, size_t tileset, int64_t id) {
    const size_t index = tilesets_info(tiled, tileset, id);
    TileInfo *info = &tiled->infos[index];
    if (info->tile == 0) {
        Tile tile = {.mark = info->meaning.mark, .collides = info->meaning.collides};
        if (!mark_is_piece(tile.mark)) {
            give_picture(tiled, info, id, &tile);
        }
        if (builder_add_tile(tiled->builder, tile)) {
            info->tile = (uint32_t)tiled->builder->map->tile_count - 1;
        }
    }
    return info->tile;
}

bool tiles_cell_in(Tiled *tiled, size_t tileset, int64_t first_id, uint32_t id, MapCell *cell) {
    const uint32_t tile = tile_of(tiled, tileset, (id & MAP_CELL_TILE) - first_id);
    *cell = tile | (id & FLIPS);
    return tile != 0;
}

// 0 on failure.
static uint32_t tile_of_map_id(Tiled *tiled, uint32_t id) {
    const Tileset *owner = tilesets_owner(tiled, id);
    if (owner != NULL) {
        return tile_of(tiled, (size_t)(owner - tiled->tilesets), id - owner->first_id);
    }
    const TileMap *map = tiled->builder->map;
    warn_of_stray_id(tiled);
    return builder_add_tile(tiled->builder, (Tile){0}) ? (uint32_t)map->tile_count - 1 : 0;
}

bool tiles_cell(Tiled *tiled, uint32_t map_id, MapCell *cell) {
    const uint32_t id = map_id & MAP_CELL_TILE;
    if (id == 0) {
        *cell = 0;
        return true;
    }
    uint32_t tile = lookup_get(&tiled->tile_by_map_id, id);
    if (tile == 0) {
        tile = tile_of_map_id(tiled, id);
        if (tile == 0) {
            return false;
        }
        lookup_set(&tiled->tile_by_map_id, id, tile);
    }
    *cell = tile | (map_id & FLIPS);
    return true;
}

static bool animate(Tiled *tiled, TileInfo info) {
    TileMap *map = tiled->builder->map;
    map->tiles[info.tile].first_frame = (int32_t)map->frame_count;
    for (const cJSON *entry = tree_first(info.node, "animation"); entry != NULL;
         entry = entry->next) {
        const double duration =
            fmin(tree_number(entry, "duration", 0.0), LONGEST_FRAME_MILLISECONDS);
        const TileFrame frame = {tile_of(tiled, info.tileset, tree_integer(entry, "tileid", 0)),
                                 (int32_t)fmax(duration, SHORTEST_FRAME_MILLISECONDS)};
        if (frame.tile == 0 || !builder_add_frame(tiled->builder, frame)) {
            return false;
        }
        map->tiles[info.tile].frame_count++;
    }
    return true;
}

bool tiles_animate(Tiled *tiled) {
    for (size_t i = 0; i < tiled->info_count; i++) {
        const TileInfo info = tiled->infos[i];
        if (info.tile != 0 && !mark_is_piece(info.meaning.mark) && !animate(tiled, info)) {
            return false;
        }
    }
    return true;
}
