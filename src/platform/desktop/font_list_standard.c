// The fonts that come with Windows and macOS.

#include "font_list.h"

#if defined(_WIN32) || defined(__APPLE__)

#include "boardwalk/base/language.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>

#define ANY_LANGUAGE LANGUAGE_COUNT

typedef struct StandardFont {
    const char *file;
    Language language; // Under which it comes first.
} StandardFont;

#ifdef _WIN32

static const StandardFont FONTS[] = {
    {"segoeuib.ttf", ANY_LANGUAGE},      {"YuGothB.ttc", LANGUAGE_JAPANESE},
    {"msgothic.ttc", LANGUAGE_JAPANESE}, {"msyhbd.ttc", LANGUAGE_CHINESE},
    {"simsun.ttc", LANGUAGE_CHINESE},    {"malgunbd.ttf", LANGUAGE_KOREAN},
    {"malgun.ttf", LANGUAGE_KOREAN},     {"msjhbd.ttc", ANY_LANGUAGE},
    {"simsunb.ttf", ANY_LANGUAGE},       {"LeelaUIb.ttf", ANY_LANGUAGE},
    {"ebrimabd.ttf", ANY_LANGUAGE},      {"gadugib.ttf", ANY_LANGUAGE},
    {"seguisym.ttf", ANY_LANGUAGE},      {"seguiemj.ttf", ANY_LANGUAGE},
};

static Phrase folder(void) {
    const char *windows = getenv("SystemRoot");
    return phrase("%s/Fonts", windows != NULL ? windows : "C:/Windows");
}

#else

static const StandardFont FONTS[] = {
    {"Supplemental/Arial Bold.ttf", ANY_LANGUAGE}, {"ヒラギノ角ゴシック W6.ttc", LANGUAGE_JAPANESE},
    {"Hiragino Sans GB.ttc", LANGUAGE_CHINESE},    {"STHeiti Medium.ttc", ANY_LANGUAGE},
    {"AppleSDGothicNeo.ttc", LANGUAGE_KOREAN},     {"Supplemental/Arial Unicode.ttf", ANY_LANGUAGE},
    {"Apple Symbols.ttf", ANY_LANGUAGE},
};

static Phrase folder(void) {
    return phrase("/System/Library/Fonts");
}

#endif

// Twice through the table: for the current language's fonts, and then for the others.
bool font_list_find(uint32_t codepoint, int32_t choice, Path *path, int32_t *face) {
    (void)codepoint;
    for (size_t i = 0; i < 2 * COUNT_OF(FONTS); i++) {
        const StandardFont *font = &FONTS[i % COUNT_OF(FONTS)];
        if ((font->language == language_current()) == (i < COUNT_OF(FONTS)) && choice-- == 0) {
            text_format(path->text, sizeof path->text, "%s/%s", folder().text, font->file);
            *face = 0;
            return true;
        }
    }
    return false;
}

void font_list_release(void) {
}

#endif
