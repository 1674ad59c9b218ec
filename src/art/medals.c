#include "boardwalk/art/medals.h"

#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"

Color medal_metal(Medal medal) {
    static const int32_t METALS[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = 0xD9824A, [MEDAL_SILVER] = 0xD5DCEB, [MEDAL_GOLD] = 0xFFD23F};
    return color_of_rgb(METALS[medal]);
}

// Its initial tells it apart without its colour.
void medal_draw_coin(Canvas *canvas, Medal medal, vec2s centre, float radius) {
    static const char *const INITIALS[MEDAL_COUNT] = {NULL, TR_NOOP_IN("initial of bronze", "B"),
                                                      TR_NOOP_IN("initial of silver", "S"),
                                                      TR_NOOP_IN("initial of gold", "G")};
    const Color metal = medal_metal(medal);
    const Rect face = rect_around(centre.x, centre.y, 2 * radius, 2 * radius);
    canvas_dot(canvas, centre, radius + 2.0F, COLOR_NIGHT);
    canvas_plate(canvas, face, radius, color_shade(metal, 1.1F), color_shade(metal, 0.8F));
    canvas_ring(canvas, centre, radius - 1.5F, 1.0F, color_shade(metal, 0.65F));
    text_draw(canvas, tr(INITIALS[medal]), centre,
              (TextStyle){FONT_SMALL, COLOR_NIGHT, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
}

void medal_draw_pip(Canvas *canvas, Medal medal, vec2s centre, float radius) {
    const Color metal = medal_metal(medal);
    if (medal == MEDAL_SILVER) {
        const float reach = 1.2F * radius;
        const vec2s corners[] = {
            point(centre.x, centre.y - reach), point(centre.x + reach, centre.y),
            point(centre.x, centre.y + reach), point(centre.x - reach, centre.y)};
        canvas_quad(canvas, corners, metal);
    } else {
        canvas_fill(canvas, rect_around(centre.x, centre.y, 2 * radius, 2 * radius),
                    medal == MEDAL_GOLD ? 1.0F : radius, metal);
    }
}
