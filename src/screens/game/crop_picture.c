#include "crop_picture.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"

#define SURROUND 0.05F // Of the area, left on each side to show what lies beyond the square.
#define EDGE_WIDTH 3.0F
#define LEAST_WIDTH_FOR_BADGE 320.0F
#define BADGE_WIDTH 64.0F
#define BADGE_HEIGHT 28.0F
#define BADGE_MARGIN 6.0F

Rect crop_picture_square(Rect area) {
    const float side = fminf(area.width, area.height) * (1.0F - 2 * SURROUND);
    return rect_around(middle_of(area).x, middle_of(area).y, side, side);
}

// As much of the image as shows through `window`, when all of it would fill `whole`.
static void draw_through(Canvas *canvas, const Image *image, Rect whole, Rect window, Color color) {
    const float left = fmaxf(whole.x, window.x);
    const float top = fmaxf(whole.y, window.y);
    const Rect shown = {left, top, fminf(whole.x + whole.width, window.x + window.width) - left,
                        fminf(whole.y + whole.height, window.y + window.height) - top};
    const Rect part = {(left - whole.x) / whole.width, (top - whole.y) / whole.height,
                       shown.width / whole.width, shown.height / whole.height};
    canvas_sprite(canvas, (Sprite){image, part}, shown, color);
}

static void draw_zoom(Canvas *canvas, Rect area, Crop crop) {
    const Rect badge = {area.x + BADGE_MARGIN, area.y + BADGE_MARGIN, BADGE_WIDTH, BADGE_HEIGHT};
    panel_badge(canvas, badge);
    text_draw(canvas, phrase_percent(phrase_decimal(100.0 * crop_magnification(crop), 0)).text,
              middle_of(badge), text_centred(FONT_SMALL, COLOR_CANVAS));
}

void crop_picture_draw(Canvas *canvas, Rect area, ScaledImage *photo, ImageSize size, Crop crop,
                       float highlight) {
    const Rect square = crop_picture_square(area);
    const PixelBox box = crop_box(crop, size);
    const float scale = square.width / (float)box.width;
    const Rect whole = {square.x - scale * (float)box.x, square.y - scale * (float)box.y,
                        scale * (float)size.width, scale * (float)size.height};
    scaled_image_fit_width(photo, whole.width * canvas->viewport.pixels_per_unit);

    canvas_fill(canvas, area, 0.0F, COLOR_TROUGH);
    draw_through(canvas, &photo->shown, whole, area, color_fade(COLOR_WHITE, 0.3F));
    // Focus shows in the edge's width too, and not by colour alone.
    const float edge = EDGE_WIDTH * (0.5F + highlight);
    canvas_fill(canvas, rect_inset(square, -edge), edge,
                color_mix(COLOR_CANVAS, COLOR_BULB, highlight));
    draw_through(canvas, &photo->shown, whole, square, COLOR_WHITE);
    if (area.width >= LEAST_WIDTH_FOR_BADGE) {
        draw_zoom(canvas, area, crop);
    }
}
