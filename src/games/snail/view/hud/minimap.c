// The whole maze, or of a large one the part round the snail.
#include "../drawing.h"

#include <math.h>

#define PADDING 7.0F
#define SMALLEST_SQUARE 2.75F
#define LARGEST_SQUARE 8.0F
#define STARFISH_SIZE 11.0F

typedef enum Ground {
    GROUND_WALL,
    GROUND_BARE,
    GROUND_PEARL,
} Ground;

typedef struct Minimap {
    Square first;
    int32_t columns;
    int32_t rows;
    float scale; // Units to a square.
    Rect rect;
} Minimap;

// The first of `shown` squares that are as nearly centred on `middle` as `total` allows.
static int32_t first_shown(float middle, int32_t shown, int32_t total) {
    return (int32_t)glm_clamp(middle - (float)shown / 2, 0.0F, (float)(total - shown));
}

static Minimap minimap_in(const Drawing *drawing, Rect room) {
    const MazeLayout *layout = drawing->maze.layout;
    const float whole =
        fminf(room.width / (float)layout->width, room.height / (float)layout->height);
    Minimap minimap = {.scale = glm_clamp(whole, SMALLEST_SQUARE, LARGEST_SQUARE)};
    minimap.columns = (int32_t)fminf(roundf(room.width / minimap.scale), (float)layout->width);
    minimap.rows = (int32_t)fminf(roundf(room.height / minimap.scale), (float)layout->height);
    minimap.first = (Square){first_shown(drawing->snail.x, minimap.columns, layout->width),
                             first_shown(drawing->snail.y, minimap.rows, layout->height)};
    minimap.rect =
        rect_around(middle_of(room).x, middle_of(room).y, (float)minimap.columns * minimap.scale,
                    (float)minimap.rows * minimap.scale);
    return minimap;
}

static vec2s minimap_place(const Minimap *minimap, float x, float y) {
    return point(minimap->rect.x + (x - (float)minimap->first.x) * minimap->scale,
                 minimap->rect.y + (y - (float)minimap->first.y) * minimap->scale);
}

static Ground ground_at(const Drawing *drawing, Square square) {
    if (!maze_is_floor(drawing->maze, square)) {
        return GROUND_WALL;
    }
    return snail_has_pearl(drawing->game, square) ? GROUND_PEARL : GROUND_BARE;
}

// Neighbours that are alike make one rectangle.
static void draw_row(const Drawing *drawing, const Minimap *minimap, int32_t y) {
    const Color colors[] = {
        [GROUND_BARE] = COLOR_RGB(0x27506B), [GROUND_PEARL] = COLOR_RGB(0x8496B8)};
    const int32_t end = minimap->first.x + minimap->columns;
    int32_t x = minimap->first.x;
    while (x < end) {
        const Ground ground = ground_at(drawing, (Square){x, y});
        const vec2s corner = minimap_place(minimap, (float)x, (float)y);
        do {
            x++;
        } while (x < end && ground_at(drawing, (Square){x, y}) == ground);
        if (ground != GROUND_WALL) {
            const vec2s far = minimap_place(minimap, (float)x, (float)(y + 1));
            canvas_sprite(drawing->canvas, (Sprite){0},
                          (Rect){corner.x, corner.y, far.x - corner.x, far.y - corner.y},
                          colors[ground]);
        }
    }
}

static void draw_starfish(const Drawing *drawing, const Minimap *minimap) {
    const MazeLayout *layout = drawing->maze.layout;
    for (int32_t i = 0; i < layout->starfish_count; i++) {
        const Square square = maze_square(drawing->maze, layout->starfish[i]);
        const vec2s place = minimap_place(minimap, (float)square.x + 0.5F, (float)square.y + 0.5F);
        if (!bits_test(drawing->game.state->starfish_taken, i) &&
            rect_contains(minimap->rect, place.x, place.y)) {
            canvas_sprite(drawing->canvas, art_sprite(drawing->art, SPRITE_STARFISH, 0),
                          rect_around(place.x, place.y, STARFISH_SIZE, STARFISH_SIZE), COLOR_WHITE);
        }
    }
}

// A creature outside the minimap is drawn at its edge.
static vec2s pinned(const Minimap *minimap, Pose pose) {
    const vec2s place = minimap_place(minimap, pose.x, pose.y);
    const Rect rect = minimap->rect;
    return point(glm_clamp(place.x, rect.x, rect.x + rect.width),
                 glm_clamp(place.y, rect.y, rect.y + rect.height));
}

// Squids are dots if they can hurt, and rings otherwise. The snail is its shell.
static void draw_creatures(const Drawing *drawing, const Minimap *minimap) {
    Canvas *canvas = drawing->canvas;
    for (int32_t squid = 0; squid < drawing->maze.layout->squid_count; squid++) {
        const vec2s place =
            pinned(minimap, snail_squid_pose(drawing->game, squid, drawing->tick_fraction));
        const bool hunting = drawing->game.state->squids[squid].mode == SQUID_HUNTING;
        canvas_dot(canvas, place, 5.2F, COLOR_NIGHT);
        canvas_ring(canvas, place, 4.0F, hunting ? 4.0F : 1.6F, squid_body_color(drawing, squid));
    }
    const vec2s snail = pinned(minimap, drawing->snail);
    canvas_dot(canvas, snail, 6.5F, COLOR_WHITE);
    canvas_sprite(canvas, art_shell(drawing->art), rect_around(snail.x, snail.y, 11.0F, 11.0F),
                  COLOR_WHITE);
}

void minimap_draw(const Drawing *drawing, Rect rect) {
    const Minimap minimap = minimap_in(drawing, rect_inset(rect, PADDING));
    for (int32_t row = 0; row < minimap.rows; row++) {
        draw_row(drawing, &minimap, minimap.first.y + row);
    }
    draw_starfish(drawing, &minimap);
    draw_creatures(drawing, &minimap);
}
