// The window's drawing area, and the units in which screens are laid out.
//
// Layout is in units, not pixels. The shorter side of any window is VIEWPORT_UNITS long, so a
// screen that fits that square fits every window, at any size and pixel density. An interface that
// the player has enlarged has as few as half of those units, and its pages are laid out compactly.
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

// About the origin.
Rect rect_scaled(Rect rect, float factor);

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

// With the interface drawn `zoom` times as large.
Viewport viewport_zoomed(Viewport viewport, float zoom);

// A game's picture and gauges cannot scroll, so they grow only while the window has 640 by 400
// units. This is how much smaller than an enlarged interface they then are: 1 or less.
float viewport_play_factor(Viewport viewport);

// Whether a page has too little room for its usual layout.
bool viewport_is_compact(Viewport viewport);

#endif
