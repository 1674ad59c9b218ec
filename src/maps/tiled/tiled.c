#include "tiled.h"

#include <stdlib.h>

static MapShape shape_of(const char *orientation) {
    static const char *const NAMES[] = {[MAP_ORTHOGONAL] = "orthogonal",
                                        [MAP_ISOMETRIC] = "isometric",
                                        [MAP_STAGGERED] = "staggered",
                                        [MAP_HEXAGONAL] = "hexagonal"};
    MapShape shape = MAP_ORTHOGONAL;
    while (orientation[0] != '\0' && shape < MAP_OBLIQUE &&
           !text_matches(orientation, NAMES[shape])) {
        shape++;
    }
    return shape;
}

static bool is_map(const cJSON *root, Error *error) {
    const char *type = tree_text(root, "type");
    if (text_matches(type, "tileset") || text_matches(type, "template")) {
        return error_set(error, "this is a Tiled %s, not a map", type);
    }
    // A world that is written by hand may not give its type.
    if (text_matches(type, "world") ||
        (type[0] == '\0' &&
         (tree_member(root, "maps") != NULL || tree_member(root, "patterns") != NULL))) {
        return error_set(error, "this is a Tiled world, which only lists maps; open one of those");
    }
    return text_matches(type, "map") ||
           (tree_member(root, "layers") != NULL && tree_member(root, "tilewidth") != NULL) ||
           error_set(error, "this is not a Mappy or Tiled map");
}

static bool read_tree(Tiled *tiled, const cJSON *root) {
    MapBuilder *builder = tiled->builder;
    if (!is_map(root, builder->error) ||
        !builder_set_tile_size(builder, tree_integer(root, "tilewidth", 0),
                               tree_integer(root, "tileheight", 0))) {
        return false;
    }
    builder->map->shape = shape_of(tree_text(root, "orientation"));
    builder->map->background = tree_color(root, "backgroundcolor", (MapColor){0});
    for (const cJSON *entry = tree_first(root, "tilesets"); entry != NULL; entry = entry->next) {
        if (!tilesets_add(tiled, entry, builder->source.path, tree_integer(entry, "firstgid", 1))) {
            return false;
        }
    }
    return layers_read(tiled, root) && tiles_animate(tiled);
}

bool tiled_read(MapBuilder *builder, Bytes *file) {
    Tiled tiled = {.builder = builder, .files = {.builder = builder, .byte_count = file->size}};
    const cJSON *root = files_parse(&tiled.files, file, &builder->map->format, builder->error);
    const bool ok = root != NULL && read_tree(&tiled, root);
    cJSON_Delete(tiled.files.trees);
    free(tiled.tilesets);
    free(tiled.infos);
    free(tiled.templates);
    lookup_free(&tiled.tileset_by_path);
    lookup_free(&tiled.info_by_id);
    lookup_free(&tiled.tile_by_map_id);
    lookup_free(&tiled.image_by_path);
    lookup_free(&tiled.template_by_path);
    return ok;
}
