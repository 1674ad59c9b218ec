// Tilesets, and what they say of their tiles.

#include "tiled.h"

#include <math.h>
#include <string.h>

enum {
    MAX_TILESETS = 1024,
};

size_t tilesets_info(Tiled *tiled, size_t tileset, int64_t id) {
    const uint64_t key = (uint64_t)tileset << 32 | (uint32_t)id;
    const uint32_t known = lookup_get(&tiled->info_by_id, key);
    if (known != 0) {
        return known - 1;
    }
    MEMORY_APPEND(tiled->infos, tiled->info_count, tiled->info_capacity,
                  (TileInfo){.tileset = tileset});
    lookup_set(&tiled->info_by_id, key, (uint32_t)tiled->info_count);
    return tiled->info_count - 1;
}

// Before Tiled 1.2, JSON had a tile's id as its key.
static TileInfo *info_of_entry(Tiled *tiled, size_t tileset, const cJSON *entry) {
    const double id = entry->string != NULL ? tree_parse_number(entry->string, 0.0)
                                            : tree_number(entry, "id", 0.0);
    const size_t info = tilesets_info(tiled, tileset, (int64_t)id);
    return &tiled->infos[info];
}

static void read_tile_infos(Tiled *tiled, size_t tileset, const cJSON *node) {
    for (const cJSON *entry = tree_first(node, "tiles"); entry != NULL; entry = entry->next) {
        TileInfo *info = info_of_entry(tiled, tileset, entry);
        const bool has_outline = tree_first(tree_member(entry, "objectgroup"), "objects") != NULL;
        info->node = entry;
        info->meaning = tree_meaning(entry, (Meaning){.collides = has_outline});
    }
    for (const cJSON *entry = tree_first(node, "tileproperties"); entry != NULL;
         entry = entry->next) {
        TileInfo *info = info_of_entry(tiled, tileset, entry);
        info->meaning = tree_meaning_of_properties(entry, info->meaning);
    }
}

static float share_of(const char *alignment, const char *low, const char *high) {
    if (strstr(alignment, low) != NULL) {
        return 0.0F;
    }
    return strstr(alignment, high) != NULL ? 1.0F : 0.5F;
}

static MapPoint anchor_of(const char *alignment) {
    if (alignment[0] == '\0' || text_matches(alignment, "unspecified")) {
        alignment = "bottomleft";
    }
    return (MapPoint){share_of(alignment, "left", "right"), share_of(alignment, "top", "bottom")};
}

static int32_t length_of(const cJSON *node, const char *key, int32_t least, int32_t otherwise) {
    return (int32_t)fmax(least, fmin(tree_number(node, key, otherwise), MAP_MAX_TILE_SIDE));
}

static void describe(const TileMap *map, const cJSON *node, Tileset *tileset) {
    const cJSON *offset = tree_member(node, "tileoffset");
    tileset->image_name = tree_text(node, "image");
    tileset->key = tree_color(node, "transparentcolor", (MapColor){0});
    tileset->tile_width = length_of(node, "tilewidth", 1, map->tile_width);
    tileset->tile_height = length_of(node, "tileheight", 1, map->tile_height);
    tileset->margin = length_of(node, "margin", 0, 0);
    tileset->spacing = length_of(node, "spacing", 0, 0);
    tileset->offset_x = length_of(offset, "x", -MAP_MAX_TILE_SIDE, 0);
    tileset->offset_y = length_of(offset, "y", -MAP_MAX_TILE_SIDE, 0);
    tileset->anchor = anchor_of(tree_text(node, "objectalignment"));
}

static const cJSON *read_file(Tiled *tiled, FileName *path) {
    Error *error = tiled->builder->error;
    const cJSON *node = files_read_tree(&tiled->files, path, error);
    const bool is_tileset = text_matches(tree_text(node, "type"), "tileset") ||
                            tree_member(node, "image") != NULL ||
                            tree_member(node, "tiles") != NULL;
    if (node != NULL && !is_tileset) {
        error_set(error, "%s holds something else", path->text);
        node = NULL;
    }
    if (node == NULL) {
        error_prefix(error, "a tileset is missing or unreadable");
    }
    return node;
}

bool tilesets_add(Tiled *tiled, const cJSON *entry, const char *holder, int64_t first_id) {
    if (tiled->tileset_count == MAX_TILESETS) {
        return error_set(tiled->builder->error, "the map is past the limit of %s tilesets",
                         phrase_grouped(MAX_TILESETS).text);
    }
    const char *source = tree_text(entry, "source");
    const bool is_built_into_tiled =
        source[0] == ':' || strncmp(source, "qrc:", strlen("qrc:")) == 0;
    Tileset tileset = {
        .path = files_resolve(holder, source), .first_id = first_id, .image = NOT_LOADED};
    const uint64_t key = lookup_key_of(tileset.path.text);
    const cJSON *node =
        source[0] == '\0' || is_built_into_tiled ? entry : read_file(tiled, &tileset.path);
    if (node == NULL) {
        return false;
    }
    describe(tiled->builder->map, node, &tileset);
    read_tile_infos(tiled, tiled->tileset_count, node);
    MEMORY_APPEND(tiled->tilesets, tiled->tileset_count, tiled->tileset_capacity, tileset);
    lookup_set(&tiled->tileset_by_path, key, (uint32_t)tiled->tileset_count);
    return true;
}

bool tilesets_find_or_add(Tiled *tiled, const cJSON *entry, const char *holder, size_t *tileset) {
    const FileName path = files_resolve(holder, tree_text(entry, "source"));
    const uint32_t known = lookup_get(&tiled->tileset_by_path, lookup_key_of(path.text));
    *tileset = known != 0 ? known - 1 : tiled->tileset_count;
    return known != 0 || tilesets_add(tiled, entry, holder, 0);
}

const Tileset *tilesets_owner(const Tiled *tiled, uint32_t map_id) {
    const Tileset *owner = NULL;
    for (size_t i = 0; i < tiled->tileset_count; i++) {
        const int64_t first_id = tiled->tilesets[i].first_id;
        if (first_id <= (map_id & MAP_CELL_TILE) &&
            first_id > (owner == NULL ? 0 : owner->first_id)) {
            owner = &tiled->tilesets[i];
        }
    }
    return owner;
}
