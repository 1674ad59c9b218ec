#include "boardwalk/base/viewport.h"

#include <math.h>

#define SMALLEST_PLAYABLE_POINTS 320.0F
#define LEAST_HEIGHT_IN_PLAY 400.0F
#define LEAST_HEIGHT_OF_A_PAGE 480.0F
// So that rounding cannot make a window of just that size too small.
#define SLACK 0.5F

bool rect_contains(Rect rect, float x, float y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Rect rect_inset(Rect rect, float margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

Rect rect_around(float x, float y, float width, float height) {
    return (Rect){x - width / 2, y - height / 2, width, height};
}

Rect rect_scaled(Rect rect, float factor) {
    return (Rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

Viewport viewport_make(int32_t width_pixels, int32_t height_pixels, float pixels_per_point) {
    const int32_t width = width_pixels > 0 ? width_pixels : 1;
    const int32_t height = height_pixels > 0 ? height_pixels : 1;
    const float shorter = fminf((float)width, (float)height);
    const bool too_small = roundf(shorter / pixels_per_point) < SMALLEST_PLAYABLE_POINTS;
    // A window that is too small shows only the compact panel, which keeps its text readable.
    const float scale = too_small ? pixels_per_point : shorter / VIEWPORT_UNITS;
    return (Viewport){
        .width_pixels = width,
        .height_pixels = height,
        .pixels_per_unit = scale,
        .zoom = 1.0F,
        .width = (float)width / scale,
        .height = (float)height / scale,
        .too_small = too_small,
    };
}

Viewport viewport_zoomed(Viewport viewport, float zoom) {
    if (!viewport.too_small) {
        viewport.zoom *= zoom;
        viewport.pixels_per_unit *= zoom;
        viewport.width /= zoom;
        viewport.height /= zoom;
    }
    return viewport;
}

float viewport_play_factor(Viewport viewport) {
    const float fit =
        fminf(viewport.width / VIEWPORT_UNITS, viewport.height / LEAST_HEIGHT_IN_PLAY);
    return viewport_is_compact(viewport) ? fminf(fit, 1.0F) : 1.0F;
}

bool viewport_is_compact(Viewport viewport) {
    return !viewport.too_small && (viewport.width + SLACK < VIEWPORT_UNITS ||
                                   viewport.height + SLACK < LEAST_HEIGHT_OF_A_PAGE);
}
