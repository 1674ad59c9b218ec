#include "boardwalk/art/crosshair.h"

// The settings are in pixels of a picture whose shorter side has this many.
#define DESIGN_PIXELS 1080.0F

// In units.
typedef struct Shape {
    vec2s centre;
    float length;
    float thickness;
    float gap;
    float dot;
    float ring;
} Shape;

// Rounded up, so that nothing thin vanishes in a small window.
static float round_up_to_pixels(Viewport viewport, double size) {
    const float shorter = fminf((float)viewport.width_pixels, (float)viewport.height_pixels);
    return ceilf((float)size * shorter / DESIGN_PIXELS) / viewport.pixels_per_unit;
}

// Half a line's thickness from here is the edge of a pixel.
static float snapped(Viewport viewport, float place, float thickness) {
    return roundf((place - thickness / 2) * viewport.pixels_per_unit) / viewport.pixels_per_unit +
           thickness / 2;
}

static void draw_shape(Canvas *canvas, const Shape *shape, float margin, Color color) {
    const vec2s centre = shape->centre;
    const float reach = shape->thickness / 2 + shape->gap + shape->length / 2;
    for (int32_t side = -1; shape->length > 0.0F && side <= 1; side += 2) {
        const float offset = (float)side * reach;
        const Rect horizontal =
            rect_around(centre.x + offset, centre.y, shape->length, shape->thickness);
        const Rect vertical =
            rect_around(centre.x, centre.y + offset, shape->thickness, shape->length);
        canvas_fill(canvas, rect_inset(horizontal, -margin), 0.0F, color);
        canvas_fill(canvas, rect_inset(vertical, -margin), 0.0F, color);
    }
    if (shape->dot > 0.0F) {
        canvas_dot(canvas, centre, shape->dot / 2 + margin, color);
    }
    if (shape->ring > 0.0F) {
        canvas_ring(canvas, centre, shape->ring + shape->thickness + margin,
                    shape->thickness + 2 * margin, color);
    }
}

void crosshair_draw(Canvas *canvas, vec2s centre, const CrosshairSettings *settings) {
    const Viewport viewport = canvas->viewport;
    const float thickness = round_up_to_pixels(viewport, settings->thickness);
    const Shape shape = {
        .centre =
            point(snapped(viewport, centre.x, thickness), snapped(viewport, centre.y, thickness)),
        .length = round_up_to_pixels(viewport, settings->length),
        .thickness = thickness,
        .gap = round_up_to_pixels(viewport, settings->gap),
        .dot = round_up_to_pixels(viewport, settings->dot),
        .ring = round_up_to_pixels(viewport, settings->ring),
    };
    if (settings->outline) {
        draw_shape(canvas, &shape, round_up_to_pixels(viewport, 1.0), COLOR_BLACK);
    }
    draw_shape(canvas, &shape, 0.0F, color_of_rgb(settings->color));
}
