// A dark stage is seen as if by a torch, which shines where the crosshair is.
#include "layout.h"

#define NIGHT COLOR_RGB(0x05060F)

enum {
    SEGMENTS = 32, // A multiple of 8, so that some end at the corners of a square.
};

typedef struct Band {
    float radius;
    float opacity;
    bool is_square;
} Band;

// From the inside out.
static const Band BANDS[] = {
    {88.0F, 0.0F, false},   {112.0F, 0.3F, false}, {136.0F, 0.78F, false},
    {176.0F, 0.95F, false}, {192.0F, 1.0F, true},
};

static Corner corner_at(const Canvas *canvas, Band band, int32_t segment, float dark) {
    const float angle = 2 * GLM_PIf * (float)(segment % SEGMENTS) / (float)SEGMENTS;
    const vec2s out = point(cosf(angle), sinf(angle));
    const float length = band.is_square ? fmaxf(fabsf(out.x), fabsf(out.y)) : 1.0F;
    const float radius = band.radius / canvas->viewport.zoom;
    return (Corner){vector(canvas->viewport.width / 2 + out.x / length * radius,
                           canvas->viewport.height / 2 + out.y / length * radius, 0.0F),
                    .color = color_fade(NIGHT, dark * band.opacity)};
}

// Long, thin triangles are slow to rasterise, so most of the window is four rectangles.
static void draw_surround(Canvas *canvas, float dark) {
    const Rect window = viewport_rect(canvas->viewport);
    const float side = 2 * BANDS[COUNT_OF(BANDS) - 1].radius / canvas->viewport.zoom;
    const Rect hole = rect_around(window.width / 2, window.height / 2, side, side);
    const Rect parts[] = {
        {0.0F, 0.0F, window.width, hole.y},
        {0.0F, hole.y, hole.x, side},
        {hole.x + side, hole.y, hole.x, side},
        {0.0F, hole.y + side, window.width, hole.y},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        canvas_sprite(canvas, (Sprite){0}, parts[i], color_fade(NIGHT, dark));
    }
}

// Vertex colours shade each pixel once, and need no texture.
void darkness_draw(Canvas *canvas, float dark) {
    if (dark <= 0.0F) {
        return;
    }
    for (size_t band = 1; band < COUNT_OF(BANDS); band++) {
        for (int32_t i = 0; i < SEGMENTS; i++) {
            triangles_add_quad(&canvas->triangles, NULL, BLEND_OVER,
                               (Corner[]){corner_at(canvas, BANDS[band - 1], i, dark),
                                          corner_at(canvas, BANDS[band], i, dark),
                                          corner_at(canvas, BANDS[band], i + 1, dark),
                                          corner_at(canvas, BANDS[band - 1], i + 1, dark)});
        }
    }
    draw_surround(canvas, dark);
}
