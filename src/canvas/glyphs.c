#include "glyphs.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/scene/revision.h"

#include <stb_truetype.h>

#include <stdlib.h>
#include <string.h>

#define TEXT_FACE "third_party/fonts/Lato-Bold.ttf"
#define DISPLAY_FACE "third_party/fonts/LobsterTwo-Bold.otf"
#define HASH_FACTOR 0x9E3779B97F4A7C15U

enum {
    TABLE_SIZE = 1024,
    PAIR_BITS = 11,
    CODEPOINT_BITS = 21,
    GUTTER = 2,
    SMALLEST_ATLAS = 512,
    LARGEST_ATLAS = 4096,
};

typedef struct Face {
    const char *path;
    float em_units;
} Face;

static const Face FACES[FONT_COUNT] = {
    [FONT_SMALL] = {TEXT_FACE, 16.0F},
    [FONT_BODY] = {TEXT_FACE, 20.0F},
    [FONT_LARGE] = {TEXT_FACE, 32.0F},
    [FONT_SIGN] = {DISPLAY_FACE, 48.0F},
};

typedef struct Entry {
    uint64_t key; // Zero if the entry is free.
    Glyph glyph;
} Entry;

struct Glyphs {
    stbtt_fontinfo fonts[FONT_COUNT];
    float pixels_per_unit;
    Image atlas;
    int32_t row_x;
    int32_t row_y;
    int32_t row_height;
    bool full;
    Entry table[TABLE_SIZE];
    size_t entry_count;
    Entry pairs[1 << PAIR_BITS]; // Caches glyphs_find(), since kerning is slow to read.
};

float glyphs_em_units(Font font) {
    return FACES[font].em_units;
}

Glyphs *glyphs_create(void) {
    Glyphs *glyphs = memory_new(sizeof *glyphs);
    for (Font font = 0; font < FONT_COUNT; font++) {
        stbtt_InitFont(&glyphs->fonts[font], asset_find(FACES[font].path)->data, 0);
    }
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    image_free(&glyphs->atlas);
    free(glyphs);
}

void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit) {
    if (pixels_per_unit == glyphs->pixels_per_unit && !glyphs->full) {
        return;
    }
    const int32_t size =
        (int32_t)glm_clamp((float)SMALLEST_ATLAS * pixels_per_unit, SMALLEST_ATLAS, LARGEST_ATLAS);
    image_free(&glyphs->atlas);
    glyphs->atlas = image_create(IMAGE_COVERAGE, size, size);

    memset(glyphs->table, 0, sizeof glyphs->table);
    memset(glyphs->pairs, 0, sizeof glyphs->pairs);
    glyphs->entry_count = 0;
    glyphs->pixels_per_unit = pixels_per_unit;
    glyphs->row_x = GUTTER;
    glyphs->row_y = GUTTER;
    glyphs->row_height = 0;
    glyphs->full = false;
}

// Glyphs are packed in rows. Moves the cursor to a free place of this size, if there is one.
static bool make_room(Glyphs *glyphs, int32_t width, int32_t height) {
    if (glyphs->row_x + width + GUTTER > glyphs->atlas.width) {
        glyphs->row_x = GUTTER;
        glyphs->row_y += glyphs->row_height + GUTTER;
        glyphs->row_height = 0;
    }
    glyphs->row_height = int_max(height, glyphs->row_height);
    return width + 2 * GUTTER <= glyphs->atlas.width &&
           glyphs->row_y + height + GUTTER <= glyphs->atlas.height;
}

static float advance_of(const stbtt_fontinfo *font, int codepoint, float scale) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font, codepoint, &advance, NULL);
    return (float)advance * scale;
}

// The text face has more letters than the display face, and a visible mark for those that it lacks.
static const stbtt_fontinfo *face_for(const Glyphs *glyphs, Font font, int codepoint) {
    const bool has_it = stbtt_FindGlyphIndex(&glyphs->fonts[font], codepoint) != 0;
    return &glyphs->fonts[has_it ? font : FONT_BODY];
}

static float scale_of(const Glyphs *glyphs, Font font, const stbtt_fontinfo *face) {
    return stbtt_ScaleForMappingEmToPixels(face, FACES[font].em_units * glyphs->pixels_per_unit);
}

static bool is_digit(int codepoint) {
    return codepoint >= '0' && codepoint <= '9';
}

static Glyph rasterise(Glyphs *glyphs, Font font, int codepoint) {
    const stbtt_fontinfo *info = face_for(glyphs, font, codepoint);
    const float scale = scale_of(glyphs, font, info);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetCodepointBitmapBox(info, codepoint, scale, scale, &left, &top, &right, &bottom);

    const float natural = advance_of(info, codepoint, scale);
    Glyph glyph = {.sprite.image = &glyphs->atlas,
                   .advance = is_digit(codepoint) ? advance_of(info, '0', scale) : natural};
    if (!make_room(glyphs, right - left, bottom - top)) {
        glyphs->full = true;
        return glyph;
    }
    Image *atlas = &glyphs->atlas;
    uint8_t *corner = atlas->pixels + (size_t)glyphs->row_y * (size_t)atlas->width + glyphs->row_x;
    stbtt_MakeCodepointBitmap(info, corner, right - left, bottom - top, atlas->width, scale, scale,
                              codepoint);
    atlas->revision = revision_next();

    const float size = (float)atlas->width;
    glyph.box = (Rect){(float)left + roundf((glyph.advance - natural) / 2), (float)top,
                       (float)(right - left), (float)(bottom - top)};
    glyph.sprite.area = (Rect){(float)glyphs->row_x / size, (float)glyphs->row_y / size,
                               glyph.box.width / size, glyph.box.height / size};
    glyphs->row_x += right - left + GUTTER;
    return glyph;
}

static Glyph find_unkerned(Glyphs *glyphs, Font font, uint32_t codepoint) {
    const uint32_t key = codepoint * FONT_COUNT + (uint32_t)font + 1;
    Entry *entry = &glyphs->table[key % TABLE_SIZE];
    while (entry->key != key && entry->key != 0) {
        entry = &glyphs->table[(size_t)(entry - glyphs->table + 1) % TABLE_SIZE];
    }
    if (entry->key == key) {
        return entry->glyph;
    }
    // One entry stays free, so that the search above always ends.
    if (glyphs->entry_count == TABLE_SIZE - 1) {
        glyphs->full = true;
        return (Glyph){.sprite.image = &glyphs->atlas};
    }
    glyphs->entry_count++;
    *entry = (Entry){key, rasterise(glyphs, font, (int)codepoint)};
    return entry->glyph;
}

// Digits keep one width, and so do spaces, or a list of keys such as "W A S D" would run together.
static bool is_kerned(int codepoint) {
    return codepoint > ' ' && !is_digit(codepoint);
}

static float read_kerning(const Glyphs *glyphs, Font font, int left, int right) {
    const stbtt_fontinfo *face = face_for(glyphs, font, left);
    if (!is_kerned(left) || !is_kerned(right) || face != face_for(glyphs, font, right)) {
        return 0.0F;
    }
    return (float)stbtt_GetCodepointKernAdvance(face, left, right) * scale_of(glyphs, font, face);
}

const Glyph *glyphs_find(Glyphs *glyphs, Font font, uint32_t previous, uint32_t codepoint) {
    const uint64_t key = ((uint64_t)previous << CODEPOINT_BITS | codepoint) * FONT_COUNT + font + 1;
    Entry *pair = &glyphs->pairs[key * HASH_FACTOR >> (64 - PAIR_BITS)];
    if (pair->key != key) {
        *pair = (Entry){key, find_unkerned(glyphs, font, codepoint)};
        pair->glyph.kerning = read_kerning(glyphs, font, (int)previous, (int)codepoint);
    }
    return &pair->glyph;
}
