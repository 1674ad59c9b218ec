#include "boardwalk/art/crosshair.h"

// The settings are in pixels of a picture whose shorter side has this many.
#define DESIGN_PIXELS 1080.0F

// In units.
typedef struct Design {
    vec2s centre;
    float length;
    float thickness;
    float gap;
    float dot;
    float ring;
} Design;

// Rounded up, so that nothing thin vanishes in a small window.
static float whole_pixels(Viewport viewport, double size) {
    const float shorter = fminf((float)viewport.width_pixels, (float)viewport.height_pixels);
    return ceilf((float)size * shorter / DESIGN_PIXELS) / viewport.pixels_per_unit;
}

// Half a line's thickness from here is the edge of a pixel.
static float snapped(Viewport viewport, float place, float thickness) {
    return roundf((place - thickness / 2) * viewport.pixels_per_unit) / viewport.pixels_per_unit +
           thickness / 2;
}

static void draw_design(Canvas *canvas, const Design *design, float margin, Color color) {
    const vec2s centre = design->centre;
    const float reach = design->thickness / 2 + design->gap + design->length / 2;
    for (int32_t side = -1; design->length > 0.0F && side <= 1; side += 2) {
        const float offset = (float)side * reach;
        const Rect level =
            rect_around(centre.x + offset, centre.y, design->length, design->thickness);
        const Rect upright =
            rect_around(centre.x, centre.y + offset, design->thickness, design->length);
        canvas_plate(canvas, rect_inset(level, -margin), 0.0F, color, color);
        canvas_plate(canvas, rect_inset(upright, -margin), 0.0F, color, color);
    }
    if (design->dot > 0.0F) {
        canvas_dot(canvas, centre, design->dot / 2 + margin, color);
    }
    if (design->ring > 0.0F) {
        canvas_ring(canvas, centre, design->ring + design->thickness + margin,
                    design->thickness + 2 * margin, color);
    }
}

void crosshair_draw(Canvas *canvas, vec2s centre, const CrosshairSettings *settings) {
    const Viewport viewport = canvas->viewport;
    const float thickness = whole_pixels(viewport, settings->thickness);
    const Design design = {
        .centre =
            point(snapped(viewport, centre.x, thickness), snapped(viewport, centre.y, thickness)),
        .length = whole_pixels(viewport, settings->length),
        .thickness = thickness,
        .gap = whole_pixels(viewport, settings->gap),
        .dot = whole_pixels(viewport, settings->dot),
        .ring = whole_pixels(viewport, settings->ring),
    };
    if (settings->outline) {
        draw_design(canvas, &design, whole_pixels(viewport, 1.0), COLOR_BLACK);
    }
    draw_design(canvas, &design, 0.0F, color_of_rgb(settings->color));
}
