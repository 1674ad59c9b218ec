// The whole maze, or of a large one the part round the snail.
#include "drawing.h"

#include <math.h>

#define PADDING 7.0F
#define SMALLEST_SQUARE 2.75F
#define LARGEST_SQUARE 8.0F

typedef enum Ground {
    GROUND_WALL,
    GROUND_BARE,
    GROUND_PEARL,
    GROUND_STARFISH,
} Ground;

typedef struct Chart {
    Square first;
    int32_t columns;
    int32_t rows;
    float scale; // Units to a square.
    Rect rect;
} Chart;

// The first of `shown` squares that are as nearly centred on `middle` as `total` allows.
static int32_t first_shown(float middle, int32_t shown, int32_t total) {
    return (int32_t)glm_clamp(middle - (float)shown / 2, 0.0F, (float)(total - shown));
}

static Chart chart_in(const Drawing *drawing, Rect room) {
    const MazeLayout *layout = drawing->maze.layout;
    const float whole =
        fminf(room.width / (float)layout->width, room.height / (float)layout->height);
    Chart chart = {.scale = glm_clamp(whole, SMALLEST_SQUARE, LARGEST_SQUARE)};
    chart.columns = (int32_t)fminf(roundf(room.width / chart.scale), (float)layout->width);
    chart.rows = (int32_t)fminf(roundf(room.height / chart.scale), (float)layout->height);
    chart.first = (Square){first_shown(drawing->snail.x, chart.columns, layout->width),
                           first_shown(drawing->snail.y, chart.rows, layout->height)};
    chart.rect = rect_around(middle_of(room).x, middle_of(room).y,
                             (float)chart.columns * chart.scale, (float)chart.rows * chart.scale);
    return chart;
}

static vec2s chart_place(const Chart *chart, float x, float y) {
    return point(chart->rect.x + (x - (float)chart->first.x) * chart->scale,
                 chart->rect.y + (y - (float)chart->first.y) * chart->scale);
}

static Ground ground_at(const Drawing *drawing, Square square) {
    if (!maze_is_floor(drawing->maze, square)) {
        return GROUND_WALL;
    }
    if (snail_has_pearl(drawing->game, square)) {
        return GROUND_PEARL;
    }
    return snail_has_starfish(drawing->game, square) ? GROUND_STARFISH : GROUND_BARE;
}

// Neighbours that are alike make one rectangle.
static void draw_row(const Drawing *drawing, const Chart *chart, int32_t y) {
    const Color colors[] = {[GROUND_BARE] = COLOR_RGB(0x27506B),
                            [GROUND_PEARL] = COLOR_RGB(0x8496B8),
                            [GROUND_STARFISH] = COLOR_BULB};
    const int32_t end = chart->first.x + chart->columns;
    int32_t x = chart->first.x;
    while (x < end) {
        const Ground ground = ground_at(drawing, (Square){x, y});
        const vec2s corner = chart_place(chart, (float)x, (float)y);
        do {
            x++;
        } while (x < end && ground_at(drawing, (Square){x, y}) == ground);
        if (ground != GROUND_WALL) {
            const vec2s far = chart_place(chart, (float)x, (float)(y + 1));
            canvas_sprite(drawing->canvas, (Sprite){0},
                          (Rect){corner.x, corner.y, far.x - corner.x, far.y - corner.y},
                          colors[ground]);
        }
    }
}

// One that is off the chart stays at its edge.
static vec2s pinned(const Chart *chart, Pose pose) {
    const vec2s place = chart_place(chart, pose.x, pose.y);
    const Rect rect = chart->rect;
    return point(glm_clamp(place.x, rect.x, rect.x + rect.width),
                 glm_clamp(place.y, rect.y, rect.y + rect.height));
}

// Squids are dots if they can hurt, and rings otherwise. The snail is its shell.
static void draw_creatures(const Drawing *drawing, const Chart *chart) {
    Canvas *canvas = drawing->canvas;
    for (int32_t squid = 0; squid < drawing->maze.layout->squid_count; squid++) {
        const vec2s place =
            pinned(chart, snail_squid_pose(drawing->game, squid, drawing->tick_fraction));
        const bool hunting = drawing->game.state->squids[squid].mood == MOOD_HUNTING;
        canvas_dot(canvas, place, 5.2F, COLOR_NIGHT);
        canvas_ring(canvas, place, 4.0F, hunting ? 4.0F : 1.6F,
                    squid_figures_color(drawing, squid));
    }
    const vec2s snail = pinned(chart, drawing->snail);
    canvas_dot(canvas, snail, 6.5F, COLOR_WHITE);
    canvas_sprite(canvas, art_figure(drawing->art, FIGURE_SHELL, 0),
                  rect_around(snail.x, snail.y, 13.0F, 13.0F), COLOR_WHITE);
}

void minimap_draw(const Drawing *drawing, Rect rect) {
    const Chart chart = chart_in(drawing, rect_inset(rect, PADDING));
    for (int32_t row = 0; row < chart.rows; row++) {
        draw_row(drawing, &chart, chart.first.y + row);
    }
    draw_creatures(drawing, &chart);
}
