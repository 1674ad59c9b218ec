#include "glyphs.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/scene/stamp.h"

#include <stb_truetype.h>

#include <stdlib.h>
#include <string.h>

#define TEXT_FACE "third_party/fonts/Lato-Bold.ttf"
#define DISPLAY_FACE "third_party/fonts/LobsterTwo-Bold.otf"

enum {
    TABLE_SIZE = 1024,

    GUTTER = 2,
    SMALLEST_SHEET = 512,
    LARGEST_SHEET = 4096,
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
    uint32_t key; // Zero if the entry is free.
    Glyph glyph;
} Entry;

struct Glyphs {
    stbtt_fontinfo fonts[FONT_COUNT];
    float pixels_per_unit;
    Image sheet;
    int32_t shelf_x;
    int32_t shelf_y;
    int32_t shelf_height;
    bool full;
    Entry table[TABLE_SIZE];
    size_t entry_count;
};

float type_line_height(Font font) {
    return 4.0F * ceilf(FACES[font].em_units * 1.3F / 4.0F);
}

Glyphs *glyphs_create(void) {
    Glyphs *glyphs = memory_new(sizeof *glyphs);
    for (Font font = 0; font < FONT_COUNT; font++) {
        stbtt_InitFont(&glyphs->fonts[font], asset_find(FACES[font].path)->data, 0);
    }
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    image_free(&glyphs->sheet);
    free(glyphs);
}

void glyphs_begin_frame(Glyphs *glyphs, float pixels_per_unit) {
    if (pixels_per_unit == glyphs->pixels_per_unit && !glyphs->full) {
        return;
    }
    const int32_t size =
        (int32_t)glm_clamp((float)SMALLEST_SHEET * pixels_per_unit, SMALLEST_SHEET, LARGEST_SHEET);
    image_free(&glyphs->sheet);
    glyphs->sheet = image_create(IMAGE_COVERAGE, size, size);

    memset(glyphs->table, 0, sizeof glyphs->table);
    glyphs->entry_count = 0;
    glyphs->pixels_per_unit = pixels_per_unit;
    glyphs->shelf_x = GUTTER;
    glyphs->shelf_y = GUTTER;
    glyphs->shelf_height = 0;
    glyphs->full = false;
}

// Moves the shelf's cursor to a free place of this size, if there is one.
static bool make_room(Glyphs *glyphs, int32_t width, int32_t height) {
    if (glyphs->shelf_x + width + GUTTER > glyphs->sheet.width) {
        glyphs->shelf_x = GUTTER;
        glyphs->shelf_y += glyphs->shelf_height + GUTTER;
        glyphs->shelf_height = 0;
    }
    glyphs->shelf_height = int_max(height, glyphs->shelf_height);
    return width + 2 * GUTTER <= glyphs->sheet.width &&
           glyphs->shelf_y + height + GUTTER <= glyphs->sheet.height;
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

static Glyph rasterise(Glyphs *glyphs, Font font, int codepoint) {
    const stbtt_fontinfo *info = face_for(glyphs, font, codepoint);
    const float scale =
        stbtt_ScaleForMappingEmToPixels(info, FACES[font].em_units * glyphs->pixels_per_unit);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetCodepointBitmapBox(info, codepoint, scale, scale, &left, &top, &right, &bottom);

    const float natural = advance_of(info, codepoint, scale);
    const bool is_digit = codepoint >= '0' && codepoint <= '9';
    Glyph glyph = {.sprite.image = &glyphs->sheet,
                   .advance = is_digit ? advance_of(info, '0', scale) : natural};
    if (!make_room(glyphs, right - left, bottom - top)) {
        glyphs->full = true;
        return glyph;
    }
    Image *sheet = &glyphs->sheet;
    uint8_t *corner =
        sheet->pixels + (size_t)glyphs->shelf_y * (size_t)sheet->width + glyphs->shelf_x;
    stbtt_MakeCodepointBitmap(info, corner, right - left, bottom - top, sheet->width, scale, scale,
                              codepoint);
    sheet->stamp = stamp_next();

    const float size = (float)sheet->width;
    glyph.box = (Rect){(float)left + roundf((glyph.advance - natural) / 2), (float)top,
                       (float)(right - left), (float)(bottom - top)};
    glyph.sprite.area = (Rect){(float)glyphs->shelf_x / size, (float)glyphs->shelf_y / size,
                               glyph.box.width / size, glyph.box.height / size};
    glyphs->shelf_x += right - left + GUTTER;
    return glyph;
}

Glyph glyphs_find(Glyphs *glyphs, Font font, uint32_t codepoint) {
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
        return (Glyph){.sprite.image = &glyphs->sheet};
    }
    glyphs->entry_count++;
    *entry = (Entry){key, rasterise(glyphs, font, (int)codepoint)};
    return entry->glyph;
}
