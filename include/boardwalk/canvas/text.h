// Text on a canvas. Letters are rasterised at the window's own scale, so they are always crisp.
// Words are kerned. Digits are not: they all have one width, so that a clock does not jiggle.
#ifndef BOARDWALK_CANVAS_TEXT_H
#define BOARDWALK_CANVAS_TEXT_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/canvas/font.h"

#include <stdbool.h>

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct TextStyle {
    Font font;
    Color color;
    Align align;
    bool shadowed;     // For text with no panel behind it.
    float extra_scale; // At 0.25 it is drawn a quarter larger. The glyphs are stretched.
} TextStyle;

static inline TextStyle text_left(Font font, Color color) {
    return (TextStyle){.font = font, .color = color, .align = ALIGN_LEFT};
}

static inline TextStyle text_centred(Font font, Color color) {
    return (TextStyle){.font = font, .color = color, .align = ALIGN_CENTRE};
}

// Centred, for text with no panel behind it.
static inline TextStyle text_shadowed(Font font, Color color) {
    return (TextStyle){.font = font, .color = color, .align = ALIGN_CENTRE, .shadowed = true};
}

static inline TextStyle text_right(Font font, Color color) {
    return (TextStyle){.font = font, .color = color, .align = ALIGN_RIGHT};
}

// `place.y` is the middle of the capitals.
void text_draw(Canvas *canvas, const char *text, vec2s place, TextStyle style);

// Text that is cut short, with an ellipsis, if it is wider than `width`.
void text_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TextStyle style);

float text_width(Canvas *canvas, const char *text, Font font);
float text_line_height(Font font);

// Breaks text at spaces and newlines to fit the width of `area`, and ignores its height. Both
// return the height that the lines take.
float text_draw_wrapped(Canvas *canvas, const char *text, Rect area, TextStyle style);
float text_wrapped_height(Canvas *canvas, const char *text, float width, Font font);

#endif
