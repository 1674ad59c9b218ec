#include "boardwalk/art/chart.h"

#include "boardwalk/base/text.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"

#define PADDING 12.0F
#define TITLE_HEIGHT 32.0F
#define LABEL_GAP 8.0F
#define GRID_SPACING 32.0F
#define DASH 6.0F

Rect chart_tile(Canvas *canvas, Rect rect, const char *title, const char *note) {
    const float width = rect.width - 2 * PADDING;
    canvas_plate(canvas, rect, 12.0F, COLOR_TROUGH, color_mix(COLOR_TROUGH, COLOR_NIGHT, 0.4F));
    text_draw_pair(canvas, (Rect){rect.x + PADDING, rect.y + 4.0F, width, TITLE_HEIGHT - 4.0F},
                   title, (TextStyle){FONT_SMALL, COLOR_MIST, .role = TEXT_UNSPOKEN},
                   note != NULL ? note : "", COLOR_CANVAS);
    return (Rect){rect.x + PADDING, rect.y + TITLE_HEIGHT, width,
                  rect.height - TITLE_HEIGHT - LABEL_GAP};
}

static float share_of(float value, float min, float max) {
    return max > min ? glm_clamp_zo((value - min) / (max - min)) : 0.5F;
}

vec2s chart_point(const Chart *chart, float x, float y) {
    const Rect area = chart->area;
    return point(area.x + area.width * share_of(x, chart->min.x, chart->max.x),
                 area.y + area.height * (1.0F - share_of(y, chart->min.y, chart->max.y)));
}

// The least of 1, 2, 5, 10, 20 and so on that is at least `rough`.
static int64_t round_step(float rough) {
    int64_t decade = 1;
    while ((float)(5 * decade) < rough) {
        decade *= 10;
    }
    if ((float)decade >= rough) {
        return decade;
    }
    return (float)(2 * decade) >= rough ? 2 * decade : 5 * decade;
}

void chart_grid(const Chart *chart) {
    const Rect area = chart->area;
    const int64_t step = round_step((chart->max.y - chart->min.y) * GRID_SPACING / area.height);
    const Color faint = color_fade(COLOR_CANVAS, 0.08F);
    for (int64_t value = (int64_t)ceilf(chart->min.y / (float)step) * step;
         (float)value <= chart->max.y; value += step) {
        const float y = chart_point(chart, 0.0F, (float)value).y;
        canvas_fill(chart->canvas, (Rect){area.x, y - 0.5F, area.width, 1.0F}, 0.0F, faint);
        text_draw(chart->canvas, phrase_grouped((int32_t)value).text, point(area.x - LABEL_GAP, y),
                  (TextStyle){FONT_SMALL, color_fade(COLOR_MIST, 0.7F), ALIGN_RIGHT,
                              .role = TEXT_UNSPOKEN});
    }
}

void chart_threshold(const Chart *chart, float y, Color color) {
    const vec2s end = chart_point(chart, chart->max.x, y);
    const Color faded = color_fade(color, 0.55F);
    const int32_t dashes = (int32_t)(chart->area.width / (2 * DASH));
    const float right = chart->area.x + chart->area.width;
    for (int32_t i = 0; i < dashes; i++) {
        canvas_fill(chart->canvas,
                    (Rect){right - (float)(2 * i + 1) * DASH, end.y - 0.75F, DASH, 1.5F}, 0.0F,
                    faded);
    }
}

static Corner fill_corner(const Chart *chart, float x, float y, Color color) {
    const float height = (chart->area.y + chart->area.height - y) / chart->area.height;
    return (Corner){.position = vector(x, y, 0.0F),
                    .color = color_fade(color, 0.3F * height * chart->canvas->opacity)};
}

void chart_fill_under(const Chart *chart, vec2s from, vec2s to, Color color) {
    const float foot = chart->area.y + chart->area.height;
    const Corner corners[] = {
        fill_corner(chart, from.x, from.y, color),
        fill_corner(chart, to.x, to.y, color),
        fill_corner(chart, to.x, foot, color),
        fill_corner(chart, from.x, foot, color),
    };
    triangles_add_quad(&chart->canvas->triangles, NULL, BLEND_OVER, corners);
}

void chart_bar(Canvas *canvas, Rect track, float share, Color color) {
    const float width = track.width * fminf(fabsf(share), 1.0F);
    canvas_fill(canvas, track, 3.0F, color_fade(COLOR_CANVAS, 0.07F));
    if (width > 0.0F) {
        const float x = share < 0.0F ? track.x + track.width - width : track.x;
        canvas_plate(canvas, (Rect){x, track.y, width, track.height}, 3.0F, color,
                     color_shade(color, 0.85F));
    }
}
