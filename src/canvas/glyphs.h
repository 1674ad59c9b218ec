// The glyphs in use, rasterised on demand into an atlas. Everything here is in pixels.
#ifndef BOARDWALK_CANVAS_GLYPHS_H
#define BOARDWALK_CANVAS_GLYPHS_H

#include "boardwalk/scene/image.h"
#include "faces.h"

typedef struct Glyphs Glyphs;

typedef struct Glyph {
    Sprite sprite;
    Rect box; // From the pen's place on the baseline.
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

Faces *glyphs_faces(Glyphs *glyphs);

// Starts a fresh atlas if the scale has changed, or the old one is half full.
void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit);

Glyph glyphs_find(Glyphs *glyphs, const Letter *letter, float em_pixels);

#endif
