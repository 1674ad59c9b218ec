// The window's drawing area, and the units in which screens are laid out.
//
// Layout is in units, not pixels. The shorter side of any window is VIEWPORT_UNITS long, so a
// screen that fits that square fits every window, at any size and pixel density. An interface that
// the player has enlarged keeps that width, and scrolls whatever is too tall.
#ifndef BOARDWALK_BASE_VIEWPORT_H
#define BOARDWALK_BASE_VIEWPORT_H

#include <stdbool.h>
#include <stdint.h>

#define VIEWPORT_UNITS 640.0F

typedef struct Rect {
    float x;
    float y;
    float width;
    float height;
} Rect;

bool rect_contains(Rect rect, float x, float y);

// A negative `margin` grows the rectangle.
Rect rect_inset(Rect rect, float margin);
Rect rect_around(float x, float y, float width, float height);

typedef struct Viewport {
    int32_t width_pixels;
    int32_t height_pixels;
    float pixels_per_unit;
    float zoom;  // The interface's scale, which is part of the above.
    float width; // In units.
    float height;
    bool too_small; // To play in: under 320 points on a side.
} Viewport;

Viewport viewport_make(int32_t width_pixels, int32_t height_pixels, float pixels_per_point);

static inline Rect viewport_rect(Viewport viewport) {
    return (Rect){0.0F, 0.0F, viewport.width, viewport.height};
}

// With the interface drawn `zoom` times as large, or as near to that as the width allows.
Viewport viewport_zoomed(Viewport viewport, float zoom);

#endif
