#include "boardwalk/base/language.h"

#include <stdatomic.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

static _Atomic Language current = LANGUAGE_ENGLISH;

static int32_t no_plural(int64_t count) {
    (void)count;
    return 0;
}

static int32_t plural_unless_one(int64_t count) {
    return count != 1;
}

static int32_t plural_above_one(int64_t count) {
    return count > 1;
}

static int32_t few_or_many(int64_t count) {
    const bool is_few = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
    return is_few ? 1 : 2;
}

static int32_t polish_plural(int64_t count) {
    return count == 1 ? 0 : few_or_many(count);
}

static int32_t russian_plural(int64_t count) {
    return count % 10 == 1 && count % 100 != 11 ? 0 : few_or_many(count);
}

const LanguageInfo LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"en", ".", ",", 1000, plural_unless_one, NULL},
    [LANGUAGE_GERMAN] = {"de", ",", ".", 1000, plural_unless_one, NULL},
    [LANGUAGE_FRENCH] = {"fr", ",", NO_BREAK_SPACE, 1000, plural_above_one, NULL},
    [LANGUAGE_SPANISH] = {"es", ",", ".", 10000, plural_unless_one, NULL},
    [LANGUAGE_PORTUGUESE] = {"pt_BR", ",", ".", 1000, plural_above_one, NULL},
    [LANGUAGE_ITALIAN] = {"it", ",", ".", 1000, plural_unless_one, NULL},
    [LANGUAGE_POLISH] = {"pl", ",", NO_BREAK_SPACE, 10000, polish_plural, NULL},
    [LANGUAGE_TURKISH] = {"tr", ",", ".", 1000, plural_unless_one, NULL},
    [LANGUAGE_RUSSIAN] = {"ru", ",", NO_BREAK_SPACE, 1000, russian_plural, NULL},
    [LANGUAGE_JAPANESE] = {"ja", ".", ",", 1000, no_plural, "third_party/fonts/NotoSans-ja.otf"},
    [LANGUAGE_KOREAN] = {"ko", ".", ",", 1000, no_plural, "third_party/fonts/NotoSans-ko.otf"},
    [LANGUAGE_CHINESE] = {"zh_CN", ".", ",", 1000, no_plural,
                          "third_party/fonts/NotoSans-zh_CN.otf"},
};

static Phrase first_part(const char *locale) {
    return phrase_clipped(locale, strcspn(locale, "_-.@"));
}

Language language_of_locale(const char *locale) {
    Language language = 0;
    while (language < LANGUAGE_COUNT &&
           !text_matches(first_part(LANGUAGES[language].code).text, first_part(locale).text)) {
        language++;
    }
    return language;
}

Phrase language_tag(const char *code) {
    const size_t length = strcspn(code, "_");
    return code[length] == '_'
               ? phrase("%s-%s", phrase_clipped(code, length).text, code + length + 1)
               : phrase("%s", code);
}

Language language_current(void) {
    return current;
}

void language_set(Language language) {
    current = language;
}
