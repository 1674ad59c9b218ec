// The languages that the game speaks, and the one that it is speaking.
#ifndef BOARDWALK_BASE_LANGUAGE_H
#define BOARDWALK_BASE_LANGUAGE_H

#include "boardwalk/base/text.h"

#include <stdint.h>

typedef enum Language {
    LANGUAGE_ENGLISH,
    LANGUAGE_GERMAN,
    LANGUAGE_FRENCH,
    LANGUAGE_SPANISH,
    LANGUAGE_PORTUGUESE,
    LANGUAGE_ITALIAN,
    LANGUAGE_POLISH,
    LANGUAGE_TURKISH,
    LANGUAGE_RUSSIAN,
    LANGUAGE_JAPANESE,
    LANGUAGE_KOREAN,
    LANGUAGE_CHINESE,
    LANGUAGE_COUNT,
} Language;

typedef struct LanguageInfo {
    const char *code; // Names its catalogue: "de", "pt_BR".
    const char *decimal_mark;
    const char *group_mark;
    int32_t least_grouped; // A smaller number is written without the group mark.
    // Which of a message's plural forms goes with a count, as its catalogue's header says too.
    int32_t (*plural_form)(int64_t count);
    const char *font; // The asset that has its letters, if the text face does not.
} LanguageInfo;

extern const LanguageInfo LANGUAGES[LANGUAGE_COUNT];

// For a locale such as "de_AT" or "pt-PT", by its first part. LANGUAGE_COUNT if there is none.
Language language_of_locale(const char *locale);

// As browsers and voices write a code: "pt-BR".
Phrase language_tag(const char *code);

// English until it is set. Any thread may ask.
Language language_current(void);
void language_set(Language language);

#endif
