// Layers of every kind, out of their groups; and the grid, which for an infinite map they decide.

#include "tiled.h"

#include <math.h>
#include <stdlib.h>

// A block of cells: a chunk, a finite layer, or the grid.
typedef struct Span {
    int64_t x;
    int64_t y;
    int64_t width;
    int64_t height;
} Span;

typedef struct Level {
    const cJSON *next;
    Style style;
} Level;

// Visits the layers that are not groups, bottom first.
typedef struct Walk {
    Level levels[TREE_MAX_DEPTH];
    size_t depth;
} Walk;

typedef struct LayerFill {
    Tiled *tiled;
    Span grid;
    int64_t decoded_count; // Chunks can overlap, so the grid's limit does not bound this.
    const char *encoding;
    const char *compression;
    MapCell *cells;
} LayerFill;

static uint8_t scaled(uint8_t value, uint8_t by) {
    return (uint8_t)(value * by / UINT8_MAX);
}

static Style style_of(const cJSON *layer, Style group) {
    const MapColor tint = tree_color(layer, "tintcolor", MAP_WHITE);
    const double opacity = fmax(0.0, fmin(tree_number(layer, "opacity", 1.0), 1.0));
    return (Style){
        .meaning = tree_meaning(layer, group.meaning),
        .visible = group.visible && tree_flag(layer, "visible", true),
        .tint = {scaled(group.tint.red, tint.red), scaled(group.tint.green, tint.green),
                 scaled(group.tint.blue, tint.blue),
                 (uint8_t)lround(scaled(group.tint.alpha, tint.alpha) * opacity)},
        .offset = {group.offset.x + (float)tree_number(layer, "offsetx", 0.0),
                   group.offset.y + (float)tree_number(layer, "offsety", 0.0)},
    };
}

static Walk walk_begin(const cJSON *root) {
    return (Walk){.levels = {{tree_first(root, "layers"), {.visible = true, .tint = MAP_WHITE}}},
                  .depth = 1};
}

// NULL at the end.
static const cJSON *walk_next(Walk *walk, Style *style) {
    while (walk->depth > 0) {
        Level *level = &walk->levels[walk->depth - 1];
        const cJSON *layer = level->next;
        if (layer == NULL) {
            walk->depth--;
            continue;
        }
        level->next = layer->next;
        *style = style_of(layer, level->style);
        if (!text_matches(tree_text(layer, "type"), "group")) {
            return layer;
        }
        walk->levels[walk->depth++] = (Level){tree_first(layer, "layers"), *style};
    }
    return NULL;
}

static Span span_of_chunk(const cJSON *chunk) {
    return (Span){tree_integer(chunk, "x", 0), tree_integer(chunk, "y", 0),
                  tree_integer(chunk, "width", 0), tree_integer(chunk, "height", 0)};
}

static Span joined(Span first, Span second) {
    const int64_t x = first.x < second.x ? first.x : second.x;
    const int64_t y = first.y < second.y ? first.y : second.y;
    const int64_t right = first.x + first.width > second.x + second.width ? first.x + first.width
                                                                          : second.x + second.width;
    const int64_t bottom = first.y + first.height > second.y + second.height
                               ? first.y + first.height
                               : second.y + second.height;
    return (Span){x, y, right - x, bottom - y};
}

// That of all the chunks, or `stated` if there are none.
static Span extent_of(const cJSON *root, Span stated) {
    Span extent = stated;
    bool has_chunks = false;
    Walk walk = walk_begin(root);
    Style style;
    for (const cJSON *layer = walk_next(&walk, &style); layer != NULL;
         layer = walk_next(&walk, &style)) {
        for (const cJSON *chunk = tree_first(layer, "chunks"); chunk != NULL; chunk = chunk->next) {
            extent = has_chunks ? joined(extent, span_of_chunk(chunk)) : span_of_chunk(chunk);
            has_chunks = true;
        }
    }
    return extent;
}

static bool copy_ids(LayerFill *fill, Span span, const uint32_t *ids) {
    const Span grid = fill->grid;
    for (int64_t row = 0; row < span.height; row++) {
        for (int64_t column = 0; column < span.width; column++) {
            const int64_t x = span.x + column - grid.x;
            const int64_t y = span.y + row - grid.y;
            if (x >= 0 && y >= 0 && x < grid.width && y < grid.height &&
                !tiles_cell(fill->tiled, ids[row * span.width + column],
                            &fill->cells[y * grid.width + x])) {
                return false;
            }
        }
    }
    return true;
}

static bool fill_span(LayerFill *fill, Span span, const cJSON *node) {
    Error *error = fill->tiled->builder->error;
    const char *text = cJSON_GetStringValue(tree_member(node, "data"));
    if (text == NULL) {
        return error_set(error, "its cells are missing, or are not all tile ids");
    }
    if (span.width <= 0 || span.height <= 0 || span.width > MAP_MAX_CELLS / span.height) {
        return error_set(error, "its size is damaged, or is past the limit of %s cells",
                         phrase_grouped(MAP_MAX_CELLS).text);
    }
    fill->decoded_count += span.width * span.height;
    if (fill->decoded_count > MAP_MAX_LAYER_CELLS) {
        return error_set(error, "the layers are past the limit of %s cells",
                         phrase_grouped(MAP_MAX_LAYER_CELLS).text);
    }
    const size_t count = (size_t)(span.width * span.height);
    uint32_t *ids = memory_new(count * sizeof *ids);
    const bool ok = ids_decode(text, fill->encoding, fill->compression, ids, count, error) &&
                    copy_ids(fill, span, ids);
    free(ids);
    return ok;
}

static bool fill_layer(LayerFill *fill, const cJSON *layer, bool is_infinite) {
    fill->encoding = tree_text(layer, "encoding");
    fill->compression = tree_text(layer, "compression");
    const cJSON *chunk = tree_first(layer, "chunks");
    if (chunk == NULL && !is_infinite) {
        return fill_span(fill,
                         (Span){0, 0, tree_integer(layer, "width", fill->grid.width),
                                tree_integer(layer, "height", fill->grid.height)},
                         layer);
    }
    while (chunk != NULL && fill_span(fill, span_of_chunk(chunk), chunk)) {
        chunk = chunk->next;
    }
    return chunk == NULL;
}

static bool read_tile_layer(LayerFill *fill, const cJSON *node, Style style, bool is_infinite) {
    MapBuilder *builder = fill->tiled->builder;
    const MapLayer layer = {.name = phrase("%s", tree_text(node, "name")),
                            .visible = style.visible,
                            .tint = style.tint,
                            .offset_x = style.offset.x,
                            .offset_y = style.offset.y,
                            .mark = style.meaning.mark,
                            .collides = style.meaning.collides};
    fill->cells = builder_add_layer(builder, layer);
    return fill->cells != NULL &&
           (fill_layer(fill, node, is_infinite) ||
            error_prefix(builder->error,
                         phrase("layer \"%s\"", phrase_clipped(layer.name.text, 80).text).text));
}

static bool read_image_layer(Tiled *tiled, const cJSON *layer, Style style) {
    const TileMap *map = tiled->builder->map;
    const char *name = tree_text(layer, "image");
    if (!style.visible || name[0] == '\0') {
        return true;
    }
    const int32_t index = images_load(tiled, tiled->builder->source.path, name,
                                      tree_color(layer, "transparentcolor", (MapColor){0}));
    const MapImage *image = &map->images[index];
    if (image->kind == MAP_IMAGE_MISSING) {
        return true;
    }
    const Rect area = {style.offset.x - tiled->origin.x, style.offset.y - tiled->origin.y,
                       (float)image->width, (float)image->height};
    builder_add_prop(tiled->builder,
                     (MapProp){.cell = (MapCell)map->tile_count, .area = area, .tint = style.tint});
    return builder_add_tile(
        tiled->builder,
        (Tile){.pictures = {{.image = index, .width = image->width, .height = image->height}},
               .picture_count = 1});
}

bool layers_read(Tiled *tiled, const cJSON *root) {
    TileMap *map = tiled->builder->map;
    const Span stated = {0, 0, tree_integer(root, "width", 0), tree_integer(root, "height", 0)};
    const bool is_infinite = tree_flag(root, "infinite", false);
    LayerFill fill = {.tiled = tiled, .grid = extent_of(root, stated)};
    if (!builder_set_grid(tiled->builder, fill.grid.width, fill.grid.height)) {
        return false;
    }
    map->stated_width = (int32_t)stated.width;
    map->stated_height = (int32_t)stated.height;
    tiled->origin =
        (MapPoint){(float)(fill.grid.x * map->tile_width), (float)(fill.grid.y * map->tile_height)};

    Walk walk = walk_begin(root);
    Style style;
    bool ok = true;
    for (const cJSON *layer = walk_next(&walk, &style); ok && layer != NULL;
         layer = walk_next(&walk, &style)) {
        const char *type = tree_text(layer, "type");
        if (text_matches(type, "objectgroup")) {
            ok = objects_read(tiled, layer, style);
        } else if (text_matches(type, "imagelayer")) {
            ok = read_image_layer(tiled, layer, style);
        } else if (text_matches(type, "tilelayer")) {
            ok = read_tile_layer(&fill, layer, style, is_infinite);
        } else {
            builder_warn(tiled->builder, phrase("a layer of the unknown type \"%s\" is left out",
                                                phrase_clipped(type, 40).text)
                                             .text);
        }
    }
    return ok;
}
