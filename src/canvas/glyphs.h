// The glyphs in use, rasterised on demand into one atlas. Everything here is in pixels.
#ifndef BOARDWALK_CANVAS_GLYPHS_H
#define BOARDWALK_CANVAS_GLYPHS_H

#include "boardwalk/canvas/font.h"
#include "boardwalk/scene/triangles.h"

typedef struct Glyphs Glyphs;

typedef struct Glyph {
    Sprite sprite;
    Rect box; // From the pen's place on the baseline.
    float advance;
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

// Starts a fresh atlas if the scale has changed, or the old one is full.
void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit);

Glyph glyphs_find(Glyphs *glyphs, Font font, uint32_t codepoint);

// How much further apart than their advances a pair is set. A `left` of zero starts a line.
float glyphs_kerning(Glyphs *glyphs, Font font, uint32_t left, uint32_t right);

// In units, unlike the rest.
float glyphs_em_units(Font font);

#endif
