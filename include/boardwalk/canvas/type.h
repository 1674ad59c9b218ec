// Text on a canvas. Letters are rasterised at the window's own scale, so they are always crisp.
// Pairs are kerned, except for digits: they all have one width, so that a clock does not jiggle.
#ifndef BOARDWALK_CANVAS_TYPE_H
#define BOARDWALK_CANVAS_TYPE_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/canvas/font.h"

#include <stdbool.h>

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct TypeStyle {
    Font font;
    Color color;
    Align align;
    bool shadowed; // For text with no panel behind it.
    float swell;   // Above 0 it is larger than life, for a moment of emphasis.
} TypeStyle;

// `place.y` is the middle of the capitals.
void type_draw(Canvas *canvas, const char *text, vec2s place, TypeStyle style);

// Text that is cut short, with an ellipsis, if it is wider than `width`.
void type_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TypeStyle style);

float type_width(Canvas *canvas, const char *text, Font font);
float type_line_height(Font font);

// Breaks text at spaces and newlines to fit the width of `area`, and ignores its height. Both
// return the height that the lines take.
float type_draw_wrapped(Canvas *canvas, const char *text, Rect area, TypeStyle style);
float type_wrapped_height(Canvas *canvas, const char *text, float width, Font font);

#endif
