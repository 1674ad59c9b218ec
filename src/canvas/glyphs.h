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
    float kerning; // Moves the pen before the glyph is drawn.
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

// Starts a fresh atlas if the scale has changed, or the old one is full.
void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit);

// The glyph of `codepoint` where it follows `previous`, which is zero at the start of a line. It
// is valid until the next call.
const Glyph *glyphs_find(Glyphs *glyphs, Font font, uint32_t previous, uint32_t codepoint);

// In units, unlike the rest.
float glyphs_em_units(Font font);

#endif
