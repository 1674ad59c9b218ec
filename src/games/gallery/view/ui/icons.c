#include "icons.h"

void icon_draw(Canvas *canvas, const GalleryView *view, Icon icon, vec2s centre, float size) {
    canvas_sprite(canvas, image_cell(&view->icons, 8, 2, (int32_t)icon),
                  rect_around(centre.x, centre.y, size, size), COLOR_WHITE);
}

void icon_draw_lives(Canvas *canvas, const GalleryView *view, int32_t left, int32_t lives,
                     vec2s centre, float pitch) {
    for (int32_t i = 0; i < lives; i++) {
        const float x = centre.x + ((float)i - (float)(lives - 1) / 2) * pitch;
        icon_draw(canvas, view, i < left ? ICON_LIFE : ICON_LIFE_LOST, point(x, centre.y), pitch);
    }
}

Sprite icon_of_medal(const GalleryView *view, Medal medal) {
    return props_mark(&view->props, (Mark)(MARK_BRONZE + (int32_t)medal - MEDAL_BRONZE));
}

void icon_draw_medal(Canvas *canvas, const GalleryView *view, Medal medal, bool is_won,
                     vec2s centre, float size) {
    canvas_sprite(canvas, icon_of_medal(view, medal), rect_around(centre.x, centre.y, size, size),
                  is_won ? COLOR_WHITE : color_shade(COLOR_MIST, 0.7F));
}
