// One typeface: a font file, or whatever a browser draws with. Lengths are in ems.
#ifndef BOARDWALK_CANVAS_FACE_H
#define BOARDWALK_CANVAS_FACE_H

#include "boardwalk/base/font_source.h"

#include <stb_truetype.h>

// Zeroed has no glyphs.
typedef struct Face {
    stbtt_fontinfo file;
    const FontSource *painter; // In place of a file. A glyph's index is then its character.
} Face;

// It has no glyphs if the file is of a kind that cannot be read.
Face face_open(FontFile file);

// Zero, which is a box, if it lacks the character.
int32_t face_glyph(const Face *face, uint32_t codepoint);

float face_advance(const Face *face, int32_t glyph);
float face_kerning(const Face *face, int32_t left, int32_t right);

InkBox face_measure(const Face *face, int32_t glyph, float em_pixels);

// `pixels` is the top left of a place as large as face_measure() gives.
void face_paint(const Face *face, int32_t glyph, float em_pixels, uint8_t *pixels, int32_t stride);

#endif
