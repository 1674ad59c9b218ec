#include "face.h"

#include <stddef.h>

// stb takes the last Unicode table of a font, and aborts on a format that it does not know.
static bool has_known_characters(const stbtt_fontinfo *file) {
    const uint8_t format = file->data[file->index_map + 1];
    return format == 4 || format == 6 || format == 12;
}

Face face_open(FontFile file) {
    Face face = {0};
    const int offset = file.bytes != NULL ? stbtt_GetFontOffsetForIndex(file.bytes, file.face) : -1;
    const bool is_read = offset >= 0 && stbtt_InitFont(&face.file, file.bytes, offset) != 0 &&
                         has_known_characters(&face.file);
    return is_read ? face : (Face){0};
}

int32_t face_glyph(const Face *face, uint32_t codepoint) {
    if (face->painter != NULL) {
        return (int32_t)codepoint;
    }
    return face->file.data != NULL ? stbtt_FindGlyphIndex(&face->file, (int)codepoint) : 0;
}

static float scale_of(const Face *face, float em_pixels) {
    return stbtt_ScaleForMappingEmToPixels(&face->file, em_pixels);
}

float face_advance(const Face *face, int32_t glyph) {
    if (face->painter != NULL) {
        return face->painter->advance((uint32_t)glyph);
    }
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face->file, glyph, &advance, NULL);
    return (float)advance * scale_of(face, 1.0F);
}

float face_kerning(const Face *face, int32_t left, int32_t right) {
    if (face->painter != NULL) {
        return 0.0F;
    }
    return (float)stbtt_GetGlyphKernAdvance(&face->file, left, right) * scale_of(face, 1.0F);
}

InkBox face_measure(const Face *face, int32_t glyph, float em_pixels) {
    InkBox box = {0};
    if (face->painter != NULL) {
        face->painter->measure((uint32_t)glyph, em_pixels, &box);
    } else {
        const float scale = scale_of(face, em_pixels);
        stbtt_GetGlyphBitmapBox(&face->file, glyph, scale, scale, &box.left, &box.top, &box.right,
                                &box.bottom);
    }
    return box;
}

void face_paint(const Face *face, int32_t glyph, float em_pixels, uint8_t *pixels, int32_t stride) {
    if (face->painter != NULL) {
        face->painter->paint((uint32_t)glyph, em_pixels, pixels, stride);
        return;
    }
    const InkBox box = face_measure(face, glyph, em_pixels);
    const float scale = scale_of(face, em_pixels);
    stbtt_MakeGlyphBitmap(&face->file, pixels, box.right - box.left, box.bottom - box.top, stride,
                          scale, scale, glyph);
}
