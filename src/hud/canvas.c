#include "boardwalk/hud/canvas.h"

#include "boardwalk/core/memory.h"
#include "glyphs.h"

#include <assert.h>

enum {
    MAX_CORNER_STEPS = 10,
    MAX_POINTS = 4 * (MAX_CORNER_STEPS + 1),
};

// A closed shape: each point, and the direction in which the shape grows there.
typedef struct Contour {
    vec2s points[MAX_POINTS];
    vec2s outwards[MAX_POINTS];
    size_t count;
    float top;
    float height;
} Contour;

// The contour grown by `offset`, in a colour that may change from top to bottom.
typedef struct Edge {
    float offset;
    Color top;
    Color bottom;
} Edge;

Canvas canvas_create(void) {
    return (Canvas){.glyphs = glyphs_create()};
}

void canvas_destroy(Canvas *canvas) {
    triangles_free(&canvas->triangles);
    glyphs_destroy(canvas->glyphs);
    *canvas = (Canvas){0};
}

void canvas_begin(Canvas *canvas, Viewport viewport) {
    canvas->viewport = viewport;
    canvas->opacity = 1.0F;
    triangles_clear(&canvas->triangles);
    glyphs_begin_frame(canvas->glyphs, viewport.pixels_per_unit);
}

void canvas_backdrop(Canvas *canvas, Color top, Color bottom) {
    const Viewport *viewport = &canvas->viewport;
    const Corner corners[] = {
        {.position = vector(0.0F, 0.0F, 0.0F), .color = color_fade(top, canvas->opacity)},
        {.position = vector(viewport->width, 0.0F, 0.0F),
         .color = color_fade(top, canvas->opacity)},
        {.position = vector(viewport->width, viewport->height, 0.0F),
         .color = color_fade(bottom, canvas->opacity)},
        {.position = vector(0.0F, viewport->height, 0.0F),
         .color = color_fade(bottom, canvas->opacity)},
    };
    triangles_add(&canvas->triangles, NULL, BLEND_OVER, corners, COUNT_OF(corners));
}

void canvas_sprite(Canvas *canvas, Sprite sprite, Rect rect, Color color) {
    const vec3s centre = vector(rect.x + rect.width / 2, rect.y + rect.height / 2, 0.0F);
    triangles_add_sprite(&canvas->triangles, sprite, BLEND_OVER, centre,
                         vector(rect.width / 2, 0.0F, 0.0F), vector(0.0F, -rect.height / 2, 0.0F),
                         color_fade(color, canvas->opacity));
}

static Contour rounded_contour(const Canvas *canvas, Rect rect, float wanted_radius) {
    static const vec2s CORNERS[] = {{{1, 1}}, {{0, 1}}, {{0, 0}}, {{1, 0}}};
    const float radius = fminf(wanted_radius, fminf(rect.width, rect.height) / 2);
    const int32_t steps = (int32_t)glm_clamp(sqrtf(radius * canvas->viewport.pixels_per_unit), 2.0F,
                                             MAX_CORNER_STEPS);
    const Rect inner = rect_inset(rect, radius);
    Contour contour = {.top = rect.y, .height = rect.height};
    for (size_t corner = 0; corner < COUNT_OF(CORNERS); corner++) {
        const vec2s centre = point(inner.x + CORNERS[corner].x * inner.width,
                                   inner.y + CORNERS[corner].y * inner.height);
        for (int32_t step = 0; step <= steps; step++) {
            const float angle = GLM_PI_2f * ((float)corner + (float)step / (float)steps);
            const vec2s outward = point(cosf(angle), sinf(angle));
            contour.points[contour.count] = glms_vec2_add(centre, glms_vec2_scale(outward, radius));
            contour.outwards[contour.count++] = outward;
        }
    }
    return contour;
}

static Corner corner_of(const Canvas *canvas, const Contour *contour, size_t index, Edge edge) {
    const vec2s place = glms_vec2_add(contour->points[index],
                                      glms_vec2_scale(contour->outwards[index], edge.offset));
    const Color color =
        color_mix(edge.top, edge.bottom, (place.y - contour->top) / fmaxf(contour->height, 1.0F));
    return (Corner){.position = vector(place.x, place.y, 0.0F),
                    .color = color_fade(color, canvas->opacity)};
}

static void add_band(Canvas *canvas, const Contour *contour, Edge inner, Edge outer) {
    for (size_t i = 0; i < contour->count; i++) {
        const size_t next = (i + 1) % contour->count;
        const Corner corners[] = {
            corner_of(canvas, contour, i, inner),
            corner_of(canvas, contour, i, outer),
            corner_of(canvas, contour, next, outer),
            corner_of(canvas, contour, next, inner),
        };
        triangles_add(&canvas->triangles, NULL, BLEND_OVER, corners, COUNT_OF(corners));
    }
}

// Edges are smoothed by a band one pixel wide that fades to nothing.
static Edge faded(Edge edge, float distance) {
    return (Edge){edge.offset + distance, color_fade(edge.top, 0.0F),
                  color_fade(edge.bottom, 0.0F)};
}

static void fill(Canvas *canvas, const Contour *contour, Color top, Color bottom) {
    const float pixel = 1.0F / canvas->viewport.pixels_per_unit;
    const Edge edge = {-pixel / 2, top, bottom};
    Corner corners[MAX_POINTS];
    for (size_t i = 0; i < contour->count; i++) {
        corners[i] = corner_of(canvas, contour, i, edge);
    }
    triangles_add(&canvas->triangles, NULL, BLEND_OVER, corners, contour->count);
    add_band(canvas, contour, edge, faded(edge, pixel));
}

void canvas_plate(Canvas *canvas, Rect rect, float radius, Color top, Color bottom) {
    const Contour contour = rounded_contour(canvas, rect, radius);
    fill(canvas, &contour, top, bottom);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Color color) {
    const float pixel = 1.0F / canvas->viewport.pixels_per_unit;
    const Contour contour = rounded_contour(canvas, rect, radius);
    const Edge outer = {-pixel / 2, color, color};
    const Edge inner = {fminf(pixel / 2 - thickness, outer.offset), color, color};
    add_band(canvas, &contour, faded(inner, -pixel), inner);
    if (inner.offset < outer.offset) {
        add_band(canvas, &contour, inner, outer);
    }
    add_band(canvas, &contour, outer, faded(outer, pixel));
}

void canvas_dot(Canvas *canvas, vec2s centre, float radius, Color color) {
    canvas_plate(canvas, rect_around(centre.x, centre.y, 2 * radius, 2 * radius), radius, color,
                 color);
}

void canvas_ring(Canvas *canvas, vec2s centre, float radius, float thickness, Color color) {
    canvas_outline(canvas, rect_around(centre.x, centre.y, 2 * radius, 2 * radius), radius,
                   thickness, color);
}

static vec2s left_of(vec2s from, vec2s to) {
    return glms_vec2_normalize(point(to.y - from.y, from.x - to.x));
}

void canvas_polygon(Canvas *canvas, const vec2s *points, size_t count, Color color) {
    assert(count >= 3 && count <= MAX_POINTS);
    Contour contour = {.count = count};
    for (size_t i = 0; i < count; i++) {
        const vec2s before = left_of(points[(i + count - 1) % count], points[i]);
        const vec2s after = left_of(points[i], points[(i + 1) % count]);
        const float mitre = fmaxf(1.0F + glms_vec2_dot(before, after), 0.25F);
        contour.points[i] = points[i];
        contour.outwards[i] = glms_vec2_divs(glms_vec2_add(before, after), mitre);
    }
    fill(canvas, &contour, color, color);
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float thickness, Color color) {
    const vec2s side = glms_vec2_scale(left_of(from, to), thickness / 2);
    const vec2s points[] = {glms_vec2_add(from, side), glms_vec2_add(to, side),
                            glms_vec2_sub(to, side), glms_vec2_sub(from, side)};
    canvas_polygon(canvas, points, COUNT_OF(points), color);
}
