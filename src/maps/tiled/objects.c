// Objects and their templates. Those with a tile become props, and those with a meaning, polygons.

#include "tiled.h"

#include <math.h>

#define RADIANS_IN_A_TURN 6.2831853F

enum {
    ELLIPSE_CORNERS = 16,
    MAX_CORNERS = 1 << 22,
};

static const Shape PLAIN_SHAPE = {.visible = true};

// An object's own frame: it turns about its position.
typedef struct Transform {
    MapPoint position;
    float cosine;
    float sine;
} Transform;

static void take_tile(const TileMap *map, MapCell cell, const Tileset *tileset, Shape *shape) {
    const Tile *tile = &map->tiles[cell & MAP_CELL_TILE];
    shape->cell = cell;
    shape->anchor = tileset == NULL ? (MapPoint){0.0F, 1.0F} : tileset->anchor;
    shape->meaning = (Meaning){tile->mark, tile->collides};
    shape->size = tile->picture_count == 0
                      ? (MapPoint){(float)map->tile_width, (float)map->tile_height}
                      : (MapPoint){(float)tile->pictures[0].width, (float)tile->pictures[0].height};
}

// Old files give a tile object a size of 0.
static float side_of(const cJSON *node, const char *key, float otherwise) {
    const float side = (float)tree_number(node, key, 0.0);
    return side > 0.0F ? side : otherwise;
}

static void take_fields(const cJSON *node, Shape *shape) {
    const cJSON *polygon = tree_first(node, "polygon");
    shape->meaning = tree_meaning(node, shape->meaning);
    shape->size =
        (MapPoint){side_of(node, "width", shape->size.x), side_of(node, "height", shape->size.y)};
    shape->degrees = (float)tree_number(node, "rotation", shape->degrees);
    shape->visible = tree_flag(node, "visible", shape->visible);
    shape->is_ellipse = tree_flag(node, "ellipse", shape->is_ellipse);
    shape->is_line = tree_flag(node, "polyline", shape->is_line);
    shape->polygon = polygon == NULL ? shape->polygon : polygon;
}

static bool read_template(Tiled *tiled, FileName path, Shape *shape) {
    const cJSON *root = files_read_tree(&tiled->files, &path, tiled->builder->error);
    if (root == NULL) {
        return false;
    }
    const cJSON *object = tree_member(root, "object");
    const cJSON *entry = tree_member(root, "tileset");
    const uint32_t id = (uint32_t)tree_integer(object, "gid", 0);
    if (id != 0 && entry != NULL) {
        size_t tileset = 0;
        MapCell cell = 0;
        if (!tilesets_find_or_add(tiled, entry, path.text, &tileset) ||
            !tiles_cell_in(tiled, tileset, tree_integer(entry, "firstgid", 1), id, &cell)) {
            return false;
        }
        take_tile(tiled->builder->map, cell, &tiled->tilesets[tileset], shape);
    }
    take_fields(object, shape);
    return true;
}

static Shape template_named(Tiled *tiled, const char *name) {
    const FileName path = files_resolve(tiled->builder->source.path, name);
    const uint64_t key = lookup_key_of(path.text);
    const uint32_t known = lookup_get(&tiled->template_by_path, key);
    if (known != 0) {
        return tiled->templates[known - 1];
    }
    Shape shape = PLAIN_SHAPE;
    if (!read_template(tiled, path, &shape)) {
        error_prefix(tiled->builder->error, "a template is left out");
        builder_warn(tiled->builder, tiled->builder->error->message);
    }
    MEMORY_APPEND(tiled->templates, tiled->template_count, tiled->template_capacity, shape);
    lookup_set(&tiled->template_by_path, key, (uint32_t)tiled->template_count);
    return shape;
}

static bool read_shape(Tiled *tiled, const cJSON *node, Shape *shape) {
    const char *template_name = tree_text(node, "template");
    *shape = template_name[0] == '\0' ? PLAIN_SHAPE : template_named(tiled, template_name);
    const uint32_t id = (uint32_t)tree_integer(node, "gid", 0);
    MapCell cell = 0;
    if (!tiles_cell(tiled, id, &cell)) {
        return false;
    }
    if (cell != 0 && shape->cell == 0) {
        take_tile(tiled->builder->map, cell, tilesets_owner(tiled, id), shape);
    } else if (cell != 0) {
        shape->cell = cell;
    }
    take_fields(node, shape);
    return true;
}

static MapPoint transformed(Transform transform, float x, float y) {
    return (MapPoint){transform.position.x + x * transform.cosine - y * transform.sine,
                      transform.position.y + x * transform.sine + y * transform.cosine};
}

static MapPoint local_middle(const Shape *shape) {
    return (MapPoint){(0.5F - shape->anchor.x) * shape->size.x,
                      (0.5F - shape->anchor.y) * shape->size.y};
}

// A box or an ellipse is made a cell thick, so that a thin wall does not slip between cells.
static void add_outline(MapBuilder *builder, const Shape *shape, Transform transform) {
    static const MapPoint BOX[] = {{-1.0F, -1.0F}, {1.0F, -1.0F}, {1.0F, 1.0F}, {-1.0F, 1.0F}};
    const MapPoint middle = local_middle(shape);
    const MapPoint half = {fmaxf(shape->size.x, (float)builder->map->tile_width) / 2.0F,
                           fmaxf(shape->size.y, (float)builder->map->tile_height) / 2.0F};
    const size_t count = shape->is_ellipse ? ELLIPSE_CORNERS : COUNT_OF(BOX);
    for (size_t i = 0; i < count; i++) {
        const float angle = RADIANS_IN_A_TURN * (float)i / (float)count;
        const MapPoint unit = shape->is_ellipse ? (MapPoint){cosf(angle), sinf(angle)} : BOX[i];
        builder_add_corner(builder, transformed(transform, middle.x + unit.x * half.x,
                                                middle.y + unit.y * half.y));
    }
}

// Returns its middle.
static MapPoint add_polygon(MapBuilder *builder, const cJSON *corner, Transform transform) {
    MapPoint sum = {0};
    float count = 0.0F;
    for (; corner != NULL; corner = corner->next) {
        const MapPoint point = transformed(transform, (float)tree_number(corner, "x", 0.0),
                                           (float)tree_number(corner, "y", 0.0));
        builder_add_corner(builder, point);
        sum = (MapPoint){sum.x + point.x, sum.y + point.y};
        count += 1.0F;
    }
    return (MapPoint){sum.x / count, sum.y / count};
}

static bool add_object(MapBuilder *builder, const Shape *shape, Transform transform,
                       MapPoint middle) {
    const TileMap *map = builder->map;
    MapObject object = {shape->meaning.mark, shape->meaning.collides, middle, map->corner_count, 0};
    if (shape->polygon != NULL) {
        object.middle = add_polygon(builder, shape->polygon, transform);
    } else if (shape->size.x > 0.0F || shape->size.y > 0.0F) {
        add_outline(builder, shape, transform);
    }
    object.corner_count = map->corner_count - object.first_corner;
    builder_add_object(builder, object);
    return map->corner_count <= MAX_CORNERS ||
           error_set(builder->error, "the objects are past the limit of %s corners",
                     phrase_grouped(MAX_CORNERS).text);
}

static bool read_object(Tiled *tiled, const cJSON *node, Style style) {
    Shape shape;
    if (!read_shape(tiled, node, &shape)) {
        return false;
    }
    shape.meaning.mark = shape.meaning.mark == MARK_NONE ? style.meaning.mark : shape.meaning.mark;
    shape.meaning.collides = shape.meaning.collides || style.meaning.collides;
    const float angle = RADIANS_IN_A_TURN * shape.degrees / 360.0F;
    const Transform transform = {
        {(float)tree_number(node, "x", 0.0) + style.offset.x - tiled->origin.x,
         (float)tree_number(node, "y", 0.0) + style.offset.y - tiled->origin.y},
        cosf(angle),
        sinf(angle)};
    const MapPoint middle = transformed(transform, local_middle(&shape).x, local_middle(&shape).y);
    const bool has_picture =
        tiled->builder->map->tiles[shape.cell & MAP_CELL_TILE].picture_count > 0;
    if (has_picture && shape.visible && style.visible && !mark_is_piece(shape.meaning.mark)) {
        const Rect area = {middle.x - shape.size.x / 2.0F, middle.y - shape.size.y / 2.0F,
                           shape.size.x, shape.size.y};
        builder_add_prop(tiled->builder,
                         (MapProp){.cell = shape.cell, .area = area, .tint = style.tint});
    }
    const bool matters =
        !shape.is_line && (shape.meaning.mark != MARK_NONE || shape.meaning.collides);
    return !matters || add_object(tiled->builder, &shape, transform, middle);
}

bool objects_read(Tiled *tiled, const cJSON *layer, Style style) {
    for (const cJSON *node = tree_first(layer, "objects"); node != NULL; node = node->next) {
        if (!read_object(tiled, node, style)) {
            return false;
        }
    }
    return true;
}
