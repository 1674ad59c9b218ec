#include "boardwalk/art/crosshair.h"

#include "crosshair_shape.h"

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

static float zoom_to_fit(Rect area, float reach, float most_zoom) {
    return glm_clamp(floorf(fminf(area.width, area.height) / 2 / reach), 1.0F, most_zoom);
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

static void draw_own(Canvas *canvas, Rect area, const CrosshairSettings *settings,
                     float most_zoom) {
    const Viewport viewport = canvas->viewport;
    const vec2s centre = middle_of(area);
    const float reach =
        round_up_to_pixels(viewport, fmax(settings->gap + settings->length, settings->ring) +
                                         settings->thickness + 2.0);
    const float zoom = zoom_to_fit(area, reach, most_zoom);
    const float thickness = zoom * round_up_to_pixels(viewport, settings->thickness);
    const Shape shape = {
        .centre =
            point(snapped(viewport, centre.x, thickness), snapped(viewport, centre.y, thickness)),
        .length = zoom * round_up_to_pixels(viewport, settings->length),
        .thickness = thickness,
        .gap = zoom * round_up_to_pixels(viewport, settings->gap),
        .dot = zoom * round_up_to_pixels(viewport, settings->dot),
        .ring = zoom * round_up_to_pixels(viewport, settings->ring),
    };
    if (settings->outline) {
        draw_shape(canvas, &shape, zoom * round_up_to_pixels(viewport, 1.0), COLOR_BLACK);
    }
    draw_shape(canvas, &shape, 0.0F, color_of_rgb(settings->color));
}

static void draw_piece(Canvas *canvas, Rect area, Rect rect, const CrosshairPiece *piece,
                       float scale) {
    vec2s corners[4];
    bool is_cut = false;
    for (size_t i = 0; i < 4; i++) {
        const vec2s whole = corner_of(rect, i);
        corners[i] = point(glm_clamp(whole.x, area.x, area.x + area.width),
                           glm_clamp(whole.y, area.y, area.y + area.height));
        is_cut |= !glms_vec2_eqv(whole, corners[i]);
    }
    if (piece->ring_thickness == 0.0F) {
        canvas_quad(canvas, corners, piece->color);
    } else if (!is_cut) {
        canvas_ring(canvas, middle_of(rect), rect.width / 2, scale * piece->ring_thickness,
                    piece->color);
    }
}

static void draw_coded(Canvas *canvas, Rect area, const CrosshairCode *code, float most_zoom) {
    const float pixel = 1.0F / canvas->viewport.pixels_per_unit;
    const CrosshairShape shape = crosshair_shape_of(code, canvas->viewport.height_pixels);
    const CrosshairPiece *end = shape.pieces + shape.count;
    float reach = 1.0F;
    for (const CrosshairPiece *piece = shape.pieces; piece < end; piece++) {
        reach = fmaxf(reach, fmaxf(-piece->rect.x, piece->rect.y + piece->rect.height));
    }
    const float scale = pixel * zoom_to_fit(area, pixel * reach, most_zoom);
    // In a window of an odd size, the middle is a half that rounding could send either way.
    const vec2s centre = point(pixel * floorf(middle_of(area).x / pixel + 0.25F),
                               pixel * floorf(middle_of(area).y / pixel + 0.25F));
    for (const CrosshairPiece *piece = shape.pieces; piece < end; piece++) {
        const Rect rect = {centre.x + scale * piece->rect.x, centre.y + scale * piece->rect.y,
                           scale * piece->rect.width, scale * piece->rect.height};
        draw_piece(canvas, area, rect, piece, scale);
    }
}

void crosshair_draw(Canvas *canvas, Rect area, const CrosshairSettings *settings, float most_zoom) {
    CrosshairCode code;
    Error error;
    if (settings->code.text[0] != '\0' && crosshair_code_read(settings->code.text, &code, &error)) {
        draw_coded(canvas, area, &code, most_zoom);
    } else {
        draw_own(canvas, area, settings, most_zoom);
    }
}
