// A dark stage is seen as if by a torch, which shines where the crosshair is.
#include "layout.h"

#define NIGHT COLOR_RGB(0x05060F)

enum {
    SEGMENTS = 32,
};

typedef struct Band {
    float radius;
    float opacity;
} Band;

// From the inside out. The last lies beyond the corners of any window.
static const Band BANDS[] = {
    {88.0F, 0.0F},   {112.0F, 0.3F}, {136.0F, 0.78F},
    {184.0F, 0.94F}, {280.0F, 1.0F}, {4000.0F, 1.0F},
};

static Corner corner_at(const Canvas *canvas, Band band, int32_t segment, float dark) {
    const float angle = 2 * GLM_PIf * (float)(segment % SEGMENTS) / SEGMENTS;
    const float radius = band.radius / canvas->viewport.zoom;
    return (Corner){vector(canvas->viewport.width / 2 + radius * cosf(angle),
                           canvas->viewport.height / 2 + radius * sinf(angle), 0.0F),
                    .color = color_fade(NIGHT, dark * band.opacity)};
}

// Rings of vertex colours, which shade each pixel once and need no texture.
void darkness_draw(Canvas *canvas, float dark) {
    for (size_t band = 1; band < COUNT_OF(BANDS) && dark > 0.0F; band++) {
        for (int32_t i = 0; i < SEGMENTS; i++) {
            triangles_add_quad(&canvas->triangles, NULL, BLEND_OVER,
                               (Corner[]){corner_at(canvas, BANDS[band - 1], i, dark),
                                          corner_at(canvas, BANDS[band], i, dark),
                                          corner_at(canvas, BANDS[band], i + 1, dark),
                                          corner_at(canvas, BANDS[band - 1], i + 1, dark)});
        }
    }
}
