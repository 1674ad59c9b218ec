// The letters in use, rasterised on demand into one sheet. Everything here is in pixels.
#ifndef BOARDWALK_CANVAS_GLYPHS_H
#define BOARDWALK_CANVAS_GLYPHS_H

#include "boardwalk/canvas/type.h"

typedef struct Glyphs Glyphs;

typedef struct Glyph {
    Sprite sprite;
    Rect box; // From the pen's place on the baseline.
    float advance;
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

// Starts a fresh sheet if the scale has changed, or the old one is full.
void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit);

Glyph glyphs_find(Glyphs *glyphs, Font font, uint32_t codepoint);

#endif
