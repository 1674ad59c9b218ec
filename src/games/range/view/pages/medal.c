// The rosette that shows a rank.

#include "pages.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"

#define LARGE_RADIUS 28.0F

enum {
    PLEATS = 14,
};

Color medal_color(const Drill *drill, int32_t earned) {
    const Color ladder[] = {COLOR_RGB(0x6FB7D6), COLOR_RGB(0xD08A55), COLOR_RGB(0xC9D1E3),
                            COLOR_BULB,          COLOR_SUCCESS,       COLOR_RGB(0xC6A4F5)};
    const int32_t colors = (int32_t)COUNT_OF(ladder);
    const int32_t rungs = int_max(drill->rank_count, colors);
    return ladder[(earned - 1) * colors / rungs];
}

static void draw_ribbons(Canvas *canvas, vec2s centre, float radius) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const vec2s tip = point(centre.x + 0.55F * radius * (float)side, centre.y + 1.4F * radius);
        canvas_line(canvas, centre, tip, 0.5F * radius, COLOR_STRIPE);
        canvas_line(canvas, centre, tip, 0.14F * radius, COLOR_CANVAS);
    }
}

void medal_draw(Canvas *canvas, vec2s centre, float radius, const Drill *drill, int32_t earned) {
    if (earned == 0) {
        canvas_ring(canvas, centre, 0.9F * radius, 2.0F, color_fade(COLOR_MIST, 0.3F));
        canvas_ring(canvas, centre, 0.5F * radius, 2.0F, color_fade(COLOR_MIST, 0.2F));
        return;
    }
    const Color color = medal_color(drill, earned);
    draw_ribbons(canvas, centre, radius);
    for (int32_t pleat = 0; pleat < PLEATS; pleat++) {
        const float angle = 2.0F * GLM_PIf * (float)pleat / (float)PLEATS;
        const vec2s out = glms_vec2_scale(point(cosf(angle), sinf(angle)), 0.78F * radius);
        canvas_dot(canvas, glms_vec2_add(centre, out), 0.22F * radius,
                   color_shade(color, pleat % 2 == 0 ? 0.8F : 0.66F));
    }
    canvas_plate(canvas, rect_around(centre.x, centre.y, 1.5F * radius, 1.5F * radius), radius,
                 color_shade(color, 1.15F), color_shade(color, 0.88F));
    text_draw(
        canvas, phrase("%d", earned).text, centre,
        unspoken(text_centred(radius >= LARGE_RADIUS ? FONT_LARGE : FONT_SMALL, COLOR_NIGHT)));
}
