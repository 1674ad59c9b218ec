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
    FIRST_PAST_CONTROLS = 0xA0,
    MAX_BORROWED = 48,
};

typedef struct Pair {
    uint64_t key; // Zero if it is free.
    Letter letter;
} Pair;

typedef struct Borrowed {
    FontFile file;
    Face face;
} Borrowed;

struct Faces {
    Face text;
    Face display;
    Face names;                   // Of the languages, so that their list needs no download.
    Face scripts[LANGUAGE_COUNT]; // Zeroed until it is first needed, and if there is none.
    FontSource source;
    Face painted[LANGUAGE_COUNT]; // One each, since the atlas knows a glyph by its face.
    Borrowed borrowed[MAX_BORROWED];
    int32_t borrowed_count;
    Language language;
    Pair pairs[1 << PAIR_BITS]; // Caches faces_find(), since kerning is slow to read.
};

static Face open_asset(const char *path) {
    return face_open((FontFile){.bytes = asset_find(path)->data});
}

Faces *faces_create(void) {
    Faces *faces = memory_new(sizeof *faces);
    faces->text = open_asset("third_party/fonts/Lato-Bold.ttf");
    faces->display = open_asset("third_party/fonts/LobsterTwo-Bold.otf");
    faces->names = open_asset("third_party/fonts/NotoSansNames.otf");
    return faces;
}

void faces_destroy(Faces *faces) {
    free(faces);
}

void faces_use_source(Faces *faces, const FontSource *source) {
    faces->source = source != NULL ? *source : (FontSource){0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        faces->painted[language].painter = faces->source.paint != NULL ? source : NULL;
    }
}

static bool lacks_script(const Faces *faces, Language language) {
    return LANGUAGES[language].font != NULL && faces->scripts[language].file.data == NULL;
}

void faces_follow_language(Faces *faces) {
    const Language language = language_current();
    bool has_changed = faces->language != language;
    faces->language = language;
    if (faces->source.download != NULL && lacks_script(faces, language)) {
        faces->scripts[language] =
            face_open((FontFile){.bytes = faces->source.download(LANGUAGES[language].font)});
        has_changed |= !lacks_script(faces, language);
    }
    if (has_changed) {
        memset(faces->pairs, 0, sizeof faces->pairs);
    }
}

static Letter look_in(const Face *face, uint32_t codepoint) {
    return (Letter){face, .index = face_glyph(face, codepoint)};
}

static Letter look_in_script(Faces *faces, Language language, uint32_t codepoint) {
    if (faces->source.download == NULL && lacks_script(faces, language)) {
        faces->scripts[language] = open_asset(LANGUAGES[language].font);
    }
    return look_in(&faces->scripts[language], codepoint);
}

static Letter look_in_own_script(Faces *faces, uint32_t codepoint) {
    const Letter letter = look_in_script(faces, faces->language, codepoint);
    return letter.index != 0 ? letter : look_in(&faces->names, codepoint);
}

static Letter look_in_all_scripts(Faces *faces, uint32_t codepoint) {
    Letter letter = {0};
    for (Language language = 0; language < LANGUAGE_COUNT && letter.index == 0; language++) {
        letter = look_in_script(faces, language, codepoint);
    }
    return letter;
}

static Letter look_in_file(Faces *faces, FontFile file, uint32_t codepoint) {
    for (int32_t i = 0; i < MAX_BORROWED && file.bytes != NULL; i++) {
        Borrowed *borrowed = &faces->borrowed[i];
        if (i == faces->borrowed_count) {
            *borrowed = (Borrowed){file, face_open(file)};
            faces->borrowed_count++;
        }
        if (borrowed->file.bytes == file.bytes && borrowed->file.face == file.face) {
            return look_in(&borrowed->face, codepoint);
        }
    }
    return (Letter){0};
}

static Letter look_in_system(Faces *faces, uint32_t codepoint) {
    Letter letter = look_in(&faces->painted[faces->language], codepoint);
    FontFile file;
    for (int32_t choice = 0; letter.index == 0 && faces->source.find != NULL &&
                             faces->source.find(codepoint, choice, &file);
         choice++) {
        letter = look_in_file(faces, file, codepoint);
    }
    return letter;
}

// In a Japanese name, the system's Japanese shape is better than our Chinese one.
static Letter find_fallback(Faces *faces, uint32_t codepoint) {
    const bool prefers_system = LANGUAGES[faces->language].font != NULL;
    Letter letter = look_in_own_script(faces, codepoint);
    if (letter.index == 0) {
        letter = (prefers_system ? look_in_system : look_in_all_scripts)(faces, codepoint);
    }
    if (letter.index == 0) {
        letter = (prefers_system ? look_in_all_scripts : look_in_system)(faces, codepoint);
    }
    return letter;
}

static Letter find_glyph(Faces *faces, Typeface typeface, uint32_t codepoint) {
    const Letter own =
        look_in(typeface == TYPEFACE_DISPLAY ? &faces->display : &faces->text, codepoint);
    if (own.index != 0 || typeface == TYPEFACE_DISPLAY || codepoint < FIRST_PAST_CONTROLS) {
        return own;
    }
    const Letter fallback = find_fallback(faces, codepoint);
    return fallback.index != 0 ? fallback : own;
}

bool faces_have(Faces *faces, uint32_t codepoint) {
    return look_in(&faces->text, codepoint).index != 0 ||
           look_in_own_script(faces, codepoint).index != 0 ||
           look_in_all_scripts(faces, codepoint).index != 0;
}

static float advance_of(Letter letter) {
    return face_advance(letter.face, letter.index);
}

static bool is_digit(uint32_t codepoint) {
    return codepoint >= '0' && codepoint <= '9';
}

// Digits keep one width, and so do spaces, or a list of keys such as "W A S D" would run together.
static bool is_kerned(uint32_t codepoint) {
    return codepoint > ' ' && !is_digit(codepoint);
}

static Letter measure(Faces *faces, Typeface typeface, uint32_t previous, uint32_t codepoint) {
    Letter letter = find_glyph(faces, typeface, codepoint);
    letter.advance = advance_of(is_digit(codepoint) ? look_in(letter.face, '0') : letter);
    letter.indent = (letter.advance - advance_of(letter)) / 2;
    if (is_kerned(previous) && is_kerned(codepoint)) {
        const Letter left = find_glyph(faces, typeface, previous);
        if (left.face == letter.face) {
            letter.kerning = face_kerning(letter.face, left.index, letter.index);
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
