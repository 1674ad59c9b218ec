// Text on a canvas. Letters are rasterised at the window's own scale, so they are always crisp.
// Words are kerned. Digits are not: they all have one width, so that a clock does not jiggle.
#ifndef BOARDWALK_CANVAS_TEXT_H
#define BOARDWALK_CANVAS_TEXT_H

#include "boardwalk/base/font_source.h"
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
    TextRole role;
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

// `place.y` is the middle of the capitals. It is for numbers, and for text whose room was measured.
void text_draw(Canvas *canvas, const char *text, vec2s place, TextStyle style);

// Half way down `box`. Text that is too wide shrinks a little, then takes more lines if the box is
// tall enough, then shrinks further, and at last is cut short with an ellipsis. NULL draws nothing.
void text_draw_in(Canvas *canvas, const char *text, Rect box, TextStyle style);

// The same, on one line.
void text_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TextStyle style);

// A label at the left of `box` and a value at its right, which share its width as they need.
void text_draw_pair(Canvas *canvas, Rect box, const char *label, TextStyle style, const char *value,
                    Color value_color);

// Whether the program's own fonts have each of its characters.
bool text_has_glyphs(Canvas *canvas, const char *text);

// Gives a new canvas somewhere to look for the others. `source` must outlive it, and may be NULL.
void text_use_fonts(Canvas *canvas, const FontSource *source);

float text_width(Canvas *canvas, const char *text, Font font);
float text_line_height(Font font);

// Breaks text into lines that fit the width of `area`, and ignores its height. Both
// return the height that the lines take.
float text_draw_wrapped(Canvas *canvas, const char *text, Rect area, TextStyle style);
float text_wrapped_height(Canvas *canvas, const char *text, float width, Font font);

#endif
