// Fontconfig's fonts, in its order for bold sans-serif text.

#include "font_list.h"

#if !defined(_WIN32) && !defined(__APPLE__)

#include "boardwalk/base/language.h"
#include "boardwalk/base/memory.h"
#include "library.h"

// From fontconfig.h, which the build does not need.
typedef struct FontSet {
    int count;
    int capacity;
    void **patterns;
} FontSet;

enum {
    MATCH_PATTERN = 0,
    RESULT_MATCH = 0,
    FACE_MASK = 0xFFFF, // The rest of an index names an instance of a variable font.
};

typedef struct Fontconfig {
    void *(*load)(void);
    void (*destroy_config)(void *config);
    void *(*parse)(const char *name);
    int (*substitute)(void *config, void *pattern, int kind);
    void (*add_defaults)(void *pattern);
    void (*destroy_pattern)(void *pattern);
    FontSet *(*sort)(void *config, void *pattern, int trims, void *coverage, int *result);
    void (*destroy_set)(FontSet *set);
    int (*get_characters)(const void *pattern, const char *name, int place, void **characters);
    int (*get_text)(const void *pattern, const char *name, int place, const char **text);
    int (*get_integer)(const void *pattern, const char *name, int place, int *number);
    int (*has_character)(const void *characters, uint32_t codepoint);

    bool has_tried;
    void *config;
    FontSet *sorted[LANGUAGE_COUNT];
} Fontconfig;

static Fontconfig fontconfig;

static void load(void) {
    const Import imports[] = {
        {"FcInitLoadConfigAndFonts", &fontconfig.load},
        {"FcConfigDestroy", &fontconfig.destroy_config},
        {"FcNameParse", &fontconfig.parse},
        {"FcConfigSubstitute", &fontconfig.substitute},
        {"FcDefaultSubstitute", &fontconfig.add_defaults},
        {"FcPatternDestroy", &fontconfig.destroy_pattern},
        {"FcFontSort", &fontconfig.sort},
        {"FcFontSetDestroy", &fontconfig.destroy_set},
        {"FcPatternGetCharSet", &fontconfig.get_characters},
        {"FcPatternGetString", &fontconfig.get_text},
        {"FcPatternGetInteger", &fontconfig.get_integer},
        {"FcCharSetHasChar", &fontconfig.has_character},
    };
    fontconfig.has_tried = true;
    if (library_load("libfontconfig.so.1", imports, COUNT_OF(imports))) {
        fontconfig.config = fontconfig.load();
    }
}

// Under any other language, the system's own decides the shapes.
static FontSet *sort_for(const LanguageInfo *language) {
    const Phrase name = language->font != NULL
                            ? phrase("sans\\-serif:bold:lang=%s", language_tag(language->code).text)
                            : phrase("sans\\-serif:bold");
    void *pattern = fontconfig.parse(name.text);
    if (pattern == NULL) {
        return NULL;
    }
    fontconfig.substitute(fontconfig.config, pattern, MATCH_PATTERN);
    fontconfig.add_defaults(pattern);
    int result = 0;
    // Untrimmed, since the best font for a script may be of a kind that we cannot read.
    FontSet *set = fontconfig.sort(fontconfig.config, pattern, false, NULL, &result);
    fontconfig.destroy_pattern(pattern);
    return set;
}

static const FontSet *sorted_fonts(void) {
    if (!fontconfig.has_tried) {
        load();
    }
    FontSet **set = &fontconfig.sorted[language_current()];
    if (*set == NULL && fontconfig.config != NULL) {
        *set = sort_for(&LANGUAGES[language_current()]);
    }
    return *set;
}

static bool has_character(const void *pattern, uint32_t codepoint) {
    void *characters = NULL;
    return fontconfig.get_characters(pattern, "charset", 0, &characters) == RESULT_MATCH &&
           fontconfig.has_character(characters, codepoint) != 0;
}

bool font_list_find(uint32_t codepoint, int32_t choice, Path *path, int32_t *face) {
    const FontSet *set = sorted_fonts();
    for (int i = 0; set != NULL && i < set->count; i++) {
        if (has_character(set->patterns[i], codepoint) && choice-- == 0) {
            const char *file = "";
            int index = 0;
            fontconfig.get_text(set->patterns[i], "file", 0, &file);
            fontconfig.get_integer(set->patterns[i], "index", 0, &index);
            text_format(path->text, sizeof path->text, "%s", file);
            *face = index & FACE_MASK;
            return true;
        }
    }
    return false;
}

void font_list_release(void) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (fontconfig.sorted[language] != NULL) {
            fontconfig.destroy_set(fontconfig.sorted[language]);
        }
    }
    if (fontconfig.config != NULL) {
        fontconfig.destroy_config(fontconfig.config);
    }
    fontconfig = (Fontconfig){0};
}

#endif
