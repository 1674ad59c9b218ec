// Tiled's ids to the map's tiles, each of which is made when it is first used.

#include "tiled.h"

#include <math.h>

#define FLIPS (MAP_CELL_FLIP_X | MAP_CELL_FLIP_Y | MAP_CELL_FLIP_DIAGONAL)

enum {
    SHORTEST_FRAME_MILLISECONDS = 1,
    LONGEST_FRAME_MILLISECONDS = 3600 * 1000,
};

typedef struct Cut {
    int32_t image;
    int64_t x;
    int64_t y;
    int64_t width;
    int64_t height;
} Cut;

// As in Tiled, the columns are those that fit the image, whatever the tileset says.
static Cut cut_from_sheet(Tiled *tiled, Tileset *tileset, int64_t id) {
    if (tileset->image == NOT_LOADED) {
        tileset->image = images_load(tiled, tileset->path.text, tileset->image_name, tileset->key);
    }
    const int64_t step_x = tileset->tile_width + tileset->spacing;
    const int64_t step_y = tileset->tile_height + tileset->spacing;
    const int64_t room =
        tiled->reading->map->images[tileset->image].width - tileset->margin + tileset->spacing;
    const int64_t columns = room < step_x ? 1 : room / step_x;
    return (Cut){tileset->image, tileset->margin + id % columns * step_x,
                 tileset->margin + id / columns * step_y, tileset->tile_width,
                 tileset->tile_height};
}

static Cut cut_from_collection(Tiled *tiled, const Tileset *tileset, const cJSON *node) {
    const int32_t index = images_load(tiled, tileset->path.text, tree_text(node, "image"),
                                      tree_color(node, "transparentcolor", (MapColor){0}));
    const MapImage *image = &tiled->reading->map->images[index];
    return (Cut){index, tree_integer(node, "x", 0), tree_integer(node, "y", 0),
                 tree_integer(node, "width", image->width),
                 tree_integer(node, "height", image->height)};
}

static void note_stray_id(Tiled *tiled) {
    if (!tiled->has_stray_ids) {
        reading_warn(tiled->reading, "some tiles are in none of its tilesets, and have no picture");
    }
    tiled->has_stray_ids = true;
}

static void give_picture(Tiled *tiled, const TileNote *note, int64_t id, Tile *tile) {
    TileMap *map = tiled->reading->map;
    Tileset *tileset = &tiled->tilesets[note->tileset];
    const bool has_own_image = tree_text(note->node, "image")[0] != '\0';
    if (id < 0 || (!has_own_image && tileset->image_name[0] == '\0')) {
        note_stray_id(tiled);
        return;
    }
    const Cut cut = has_own_image ? cut_from_collection(tiled, tileset, note->node)
                                  : cut_from_sheet(tiled, tileset, id);
    const MapImage *image = &map->images[cut.image];
    if (image->kind == MAP_IMAGE_MISSING) {
        map->lacks_images = true;
    } else if (cut.x < 0 || cut.y < 0 || cut.width <= 0 || cut.height <= 0 ||
               cut.x + cut.width > image->width || cut.y + cut.height > image->height) {
        note_stray_id(tiled);
    } else {
        tile->pictures[tile->picture_count++] =
            (TilePicture){cut.image,
                          (int32_t)cut.x,
                          (int32_t)cut.y,
                          (int32_t)cut.width,
                          (int32_t)cut.height,
                          tileset->offset_x,
                          tileset->offset_y + map->tile_height - (int32_t)cut.height};
    }
}

// 0 on failure.
static uint32_t tile_of(Tiled *tiled, size_t tileset, int64_t id) {
    const size_t index = tilesets_note(tiled, tileset, id);
    TileNote *note = &tiled->notes[index];
    if (note->tile == 0) {
        Tile tile = {.mark = note->meaning.mark, .collides = note->meaning.collides};
        if (!mark_is_piece(tile.mark)) {
            give_picture(tiled, note, id, &tile);
        }
        if (reading_add_tile(tiled->reading, tile)) {
            note->tile = (uint32_t)tiled->reading->map->tile_count - 1;
        }
    }
    return note->tile;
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
    const TileMap *map = tiled->reading->map;
    note_stray_id(tiled);
    return reading_add_tile(tiled->reading, (Tile){0}) ? (uint32_t)map->tile_count - 1 : 0;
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

static bool animate(Tiled *tiled, TileNote note) {
    TileMap *map = tiled->reading->map;
    map->tiles[note.tile].first_frame = (int32_t)map->frame_count;
    for (const cJSON *entry = tree_first(note.node, "animation"); entry != NULL;
         entry = entry->next) {
        const double duration =
            fmin(tree_number(entry, "duration", 0.0), LONGEST_FRAME_MILLISECONDS);
        const TileFrame frame = {tile_of(tiled, note.tileset, tree_integer(entry, "tileid", 0)),
                                 (int32_t)fmax(duration, SHORTEST_FRAME_MILLISECONDS)};
        if (frame.tile == 0 || !reading_add_frame(tiled->reading, frame)) {
            return false;
        }
        map->tiles[note.tile].frame_count++;
    }
    return true;
}

bool tiles_animate(Tiled *tiled) {
    for (size_t i = 0; i < tiled->note_count; i++) {
        const TileNote note = tiled->notes[i];
        if (note.tile != 0 && !mark_is_piece(note.meaning.mark) && !animate(tiled, note)) {
            return false;
        }
    }
    return true;
}
