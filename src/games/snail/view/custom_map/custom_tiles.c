// Draws a player's map. Its tiles may not show where the walls are, so those are shaded and
// outlined.
#include "../drawing.h"

#include <math.h>

#define WALL_SHADE 0.3F
#define DARK_LINE 0.1F
#define LIGHT_LINE 0.04F

static Color color_of(MapColor color) {
    return (Color){color.red, color.green, color.blue, color.alpha};
}

// From the map's pixels to the world.
static Rect world_rect(const Drawing *drawing, Rect area) {
    const TileMap *map = &drawing->view->custom.map;
    const float width = (float)map->tile_width;
    const float height = (float)map->tile_height;
    const vec2s corner = drawing_place(drawing, area.x / width, area.y / height);
    const vec2s size = drawing_place(drawing, area.width / width, area.height / height);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static uint32_t tile_showing(const Drawing *drawing, MapCell cell) {
    const TileMap *map = &drawing->view->custom.map;
    const Tile *tile = &map->tiles[cell & MAP_CELL_TILE];
    if (tile->frame_count == 0) {
        return cell & MAP_CELL_TILE;
    }
    const TileFrame *frame = &map->frames[tile->first_frame];
    int64_t length = frame->milliseconds;
    for (int32_t i = 1; i < tile->frame_count; i++) {
        length += frame[i].milliseconds;
    }
    int64_t time = (int64_t)(1000.0 * drawing->view->seconds * drawing->motion_scale) % length;
    for (; time >= frame->milliseconds; frame++) {
        time -= frame->milliseconds;
    }
    return frame->tile;
}

static void add_picture(const Drawing *drawing, Sprite sprite, MapCell cell, Rect rect,
                        MapColor tint) {
    const bool transposed = (cell & MAP_CELL_FLIP_DIAGONAL) != 0;
    const bool across = (cell & (transposed ? MAP_CELL_FLIP_Y : MAP_CELL_FLIP_X)) != 0;
    const bool down = (cell & (transposed ? MAP_CELL_FLIP_X : MAP_CELL_FLIP_Y)) != 0;
    sprite_batch_add(drawing->batch, LAYER_MAZE,
                     (SpriteQuad){.sprite = sprite_flipped(sprite, across, down),
                                  .rect = rect,
                                  .color = color_of(tint),
                                  .transposed = transposed});
}

// From its cell's corner. One that is turned on its side keeps its bottom left corner.
static Rect area_of(const TilePicture *picture, MapCell cell) {
    Rect area = {(float)picture->offset_x, (float)picture->offset_y, (float)picture->width,
                 (float)picture->height};
    if ((cell & MAP_CELL_FLIP_DIAGONAL) != 0) {
        area = (Rect){area.x, area.y + area.height - area.width, area.height, area.width};
    }
    return area;
}

// `corner` is that of the cell, in the world.
static void add_tile(const Drawing *drawing, MapCell cell, vec2s corner, MapColor tint) {
    const CustomMap *custom = &drawing->view->custom;
    const uint32_t tile = tile_showing(drawing, cell);
    for (int32_t i = 0; i < custom->map.tiles[tile].picture_count; i++) {
        Rect rect = world_rect(drawing, area_of(&custom->map.tiles[tile].pictures[i], cell));
        rect.x += corner.x;
        rect.y += corner.y;
        add_picture(drawing, atlas_sprite(&custom->atlas, tile, i), cell, rect, tint);
    }
}

static int32_t clamped(float squares, int32_t count) {
    return (int32_t)glm_clamp(squares, 0.0F, (float)(count - 1));
}

// The map's squares that are in view when it is moved by `shift` in the world.
static SquareRange squares_in_view(const Drawing *drawing, vec2s shift, int32_t margin) {
    const MazeLayout *layout = drawing->maze.layout;
    const SquareRange range = drawing_visible_squares(drawing, margin);
    const vec2s squares = glms_vec2_div(shift, drawing->square_size);
    return (SquareRange){{clamped((float)range.first.x - ceilf(squares.x), layout->width),
                          clamped((float)range.first.y - ceilf(squares.y), layout->height)},
                         {clamped((float)range.last.x - floorf(squares.x), layout->width),
                          clamped((float)range.last.y - floorf(squares.y), layout->height)}};
}

// To a fraction that adds to a square's corner without rounding.
static float snapped(float length) {
    return roundf(length * 256.0F) / 256.0F;
}

static void add_layer(const Drawing *drawing, size_t index) {
    const CustomMap *custom = &drawing->view->custom;
    const MapLayer *layer = &custom->map.layers[index];
    const Rect offset = world_rect(drawing, (Rect){.x = layer->offset_x, .y = layer->offset_y});
    const vec2s shift = point(snapped(offset.x), snapped(offset.y));
    const SquareRange range = squares_in_view(drawing, shift, custom->overhang);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            const int32_t cell = maze_cell(drawing->maze, (Square){x, y});
            if (!custom_map_hides(custom, index, cell)) {
                add_tile(drawing, layer->cells[cell],
                         glms_vec2_add(drawing_place(drawing, (float)x, (float)y), shift),
                         layer->tint);
            }
        }
    }
}

static void add_prop(const Drawing *drawing, const MapProp *prop) {
    const CustomMap *custom = &drawing->view->custom;
    const Rect rect = world_rect(drawing, prop->area);
    const Rect seen = camera_2d_view(drawing->batch->camera);
    if (rect.x > seen.x + seen.width || rect.x + rect.width < seen.x ||
        rect.y > seen.y + seen.height || rect.y + rect.height < seen.y) {
        return;
    }
    const uint32_t tile = tile_showing(drawing, prop->cell);
    for (int32_t i = 0; i < custom->map.tiles[tile].picture_count; i++) {
        add_picture(drawing, atlas_sprite(&custom->atlas, tile, i), prop->cell, rect, prop->tint);
    }
}

static void add_plain(const Drawing *drawing, Layer layer, Rect rect, Color color) {
    sprite_batch_add(drawing->batch, layer, (SpriteQuad){.rect = rect, .color = color});
}

// Whatever shows around the map, and through it.
static void add_sea(const Drawing *drawing) {
    const CustomMap *custom = &drawing->view->custom;
    const SquareRange range = drawing_visible_squares(drawing, 0);
    Color background = color_of(custom->map.background);
    const bool has_background = background.alpha > 0;
    background.alpha = UINT8_MAX;
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            const Square square = {x, y};
            const bool inside = x >= 0 && y >= 0 && x < custom->map.width && y < custom->map.height;
            if (inside && custom->cover[maze_cell(drawing->maze, square)] != 0) {
                continue;
            }
            if (inside && has_background) {
                add_plain(drawing, LAYER_SEA, drawing_block(drawing, square, 1, 1), background);
            } else {
                reef_draw_sand(drawing, square);
            }
        }
    }
}

static void shade_walls(const Drawing *drawing) {
    const SquareRange range = drawing_visible_squares(drawing, 0);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        int32_t start = range.first.x;
        for (int32_t x = start; x <= range.last.x + 1; x++) {
            if (x <= range.last.x && !maze_is_floor(drawing->maze, (Square){x, y})) {
                continue;
            }
            if (x > start) {
                add_plain(drawing, LAYER_EDGES,
                          drawing_block(drawing, (Square){start, y}, x - start, 1),
                          color_fade(COLOR_NIGHT, WALL_SHADE));
            }
            start = x + 1;
        }
    }
}

// Along every side that has floor on only one side of it.
static void outline_walls(const Drawing *drawing, float thickness, Color color) {
    const SquareRange range = drawing_visible_squares(drawing, 1);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            const Square square = {x, y};
            const bool floor = maze_is_floor(drawing->maze, square);
            if (floor != maze_is_open(drawing->maze, square, HEADING_UP)) {
                add_plain(drawing, LAYER_EDGES,
                          rect_inset(drawing_block(drawing, square, 1, 0), -thickness / 2), color);
            }
            if (floor != maze_is_open(drawing->maze, square, HEADING_LEFT)) {
                add_plain(drawing, LAYER_EDGES,
                          rect_inset(drawing_block(drawing, square, 0, 1), -thickness / 2), color);
            }
        }
    }
}

void custom_tiles_draw(const Drawing *drawing) {
    const TileMap *map = &drawing->view->custom.map;
    size_t prop = 0;
    add_sea(drawing);
    for (size_t layer = 0; layer <= map->layer_count; layer++) {
        for (; prop < map->prop_count && map->props[prop].layers_below <= layer; prop++) {
            add_prop(drawing, &map->props[prop]);
        }
        if (layer < map->layer_count && map->layers[layer].visible) {
            add_layer(drawing, layer);
        }
    }
    shade_walls(drawing);
    // One of the two shows on any background.
    outline_walls(drawing, DARK_LINE, COLOR_NIGHT);
    outline_walls(drawing, LIGHT_LINE, COLOR_MIST);
}
