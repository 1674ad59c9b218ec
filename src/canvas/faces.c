#include "faces.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/base/language.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define HASH_FACTOR 0x9E3779B97F4A7C15U

enum {
    PAIR_BITS = 12,
    CODEPOINT_BITS = 21,
};

typedef struct Pair {
    uint64_t key; // Zero if it is free.
    Letter letter;
} Pair;

struct Faces {
    stbtt_fontinfo text;
    stbtt_fontinfo display;
    stbtt_fontinfo scripts[LANGUAGE_COUNT]; // Zeroed for a language that needs none.
    Language language;
    Pair pairs[1 << PAIR_BITS]; // Caches faces_find(), since kerning is slow to read.
};

Faces *faces_create(void) {
    Faces *faces = memory_new(sizeof *faces);
    stbtt_InitFont(&faces->text, asset_find("third_party/fonts/Lato-Bold.ttf")->data, 0);
    stbtt_InitFont(&faces->display, asset_find("third_party/fonts/LobsterTwo-Bold.otf")->data, 0);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (LANGUAGES[language].font != NULL) {
            stbtt_InitFont(&faces->scripts[language], asset_find(LANGUAGES[language].font)->data,
                           0);
        }
    }
    return faces;
}

void faces_destroy(Faces *faces) {
    free(faces);
}

void faces_follow_language(Faces *faces) {
    if (faces->language != language_current()) {
        faces->language = language_current();
        memset(faces->pairs, 0, sizeof faces->pairs);
    }
}

static Letter look_in(const stbtt_fontinfo *face, uint32_t codepoint) {
    return (Letter){face,
                    .index = face->data != NULL ? stbtt_FindGlyphIndex(face, (int)codepoint) : 0};
}

static Letter find_glyph(const Faces *faces, Typeface typeface, uint32_t codepoint) {
    const Letter own =
        look_in(typeface == TYPEFACE_DISPLAY ? &faces->display : &faces->text, codepoint);
    Letter letter = own;
    for (int32_t i = 0; i < LANGUAGE_COUNT && letter.index == 0 && typeface == TYPEFACE_TEXT; i++) {
        letter =
            look_in(&faces->scripts[((int32_t)faces->language + i) % LANGUAGE_COUNT], codepoint);
    }
    return letter.index != 0 ? letter : own;
}

static float in_ems(const stbtt_fontinfo *face, int length) {
    return (float)length * stbtt_ScaleForMappingEmToPixels(face, 1.0F);
}

static float advance_of(Letter letter) {
    int advance = 0;
    stbtt_GetGlyphHMetrics(letter.face, letter.index, &advance, NULL);
    return in_ems(letter.face, advance);
}

static bool is_digit(uint32_t codepoint) {
    return codepoint >= '0' && codepoint <= '9';
}

// Digits keep one width, and so do spaces, or a list of keys such as "W A S D" would run together.
static bool is_kerned(uint32_t codepoint) {
    return codepoint > ' ' && !is_digit(codepoint);
}

static Letter measure(const Faces *faces, Typeface typeface, uint32_t previous,
                      uint32_t codepoint) {
    Letter letter = find_glyph(faces, typeface, codepoint);
    letter.advance = advance_of(is_digit(codepoint) ? look_in(letter.face, '0') : letter);
    letter.indent = (letter.advance - advance_of(letter)) / 2;
    if (is_kerned(previous) && is_kerned(codepoint)) {
        const Letter left = find_glyph(faces, typeface, previous);
        if (left.face == letter.face) {
            letter.kerning = in_ems(
                letter.face, stbtt_GetGlyphKernAdvance(letter.face, left.index, letter.index));
        }
    }
    return letter;
}

const Letter *faces_find(Faces *faces, Typeface typeface, uint32_t previous, uint32_t codepoint) {
    const uint64_t key = (((uint64_t)previous << CODEPOINT_BITS | codepoint) << 1 | typeface) + 1;
    Pair *pair = &faces->pairs[key * HASH_FACTOR >> (64 - PAIR_BITS)];
    if (pair->key != key) {
        *pair = (Pair){key, measure(faces, typeface, previous, codepoint)};
    }
    return &pair->letter;
}
