#include "boardwalk/base/translate.h"

#include <math.h>
#include <string.h>

#define COUNT_PLACEHOLDER "{count}"

enum {
    MOST_PLACEHOLDERS = 8,
    GROUP_DIGITS = 3,
};

typedef struct Placeholders {
    const char *names[MOST_PLACEHOLDERS]; // Each begins at its brace.
    size_t count;
} Placeholders;

// What a message is filled in from.
typedef struct Filling {
    Placeholders placeholders;
    TextArgs args;
    bool is_for_log;
} Filling;

static const char *find(const char *message, int32_t form) {
    const Asset *file = mo_file_of(language_current());
    return file != NULL ? mo_file_find(file, message, form) : NULL;
}

const char *untranslated(const char *message) {
    const char *context_end = strchr(message, MO_CONTEXT_END[0]);
    return context_end != NULL ? context_end + 1 : message;
}

const char *tr(const char *message) {
    if (message == NULL) {
        return NULL;
    }
    const char *translation = find(message, 0);
    return translation != NULL ? translation : untranslated(message);
}

Phrase tr_phrase(const char *message) {
    return phrase("%s", tr(message));
}

const char *tr_in(const char *context, const char *message) {
    const char *translation = find(long_text("%s" MO_CONTEXT_END "%s", context, message).text, 0);
    return translation != NULL ? translation : message;
}

// With its braces. Zero if no placeholder begins here.
static size_t placeholder_length(const char *text) {
    const size_t length = text[0] == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return length > 0 && text[length + 1] == '}' ? length + 2 : 0;
}

static size_t place_of(const Placeholders *placeholders, const char *name) {
    size_t place = 0;
    while (place < placeholders->count &&
           strncmp(placeholders->names[place], name, placeholder_length(name)) != 0) {
        place++;
    }
    return place;
}

static Placeholders with_those_of(Placeholders placeholders, const char *english) {
    for (const char *at = strchr(english, '{'); at != NULL; at = strchr(at + 1, '{')) {
        if (placeholder_length(at) > 0 && placeholders.count < MOST_PLACEHOLDERS &&
            place_of(&placeholders, at) == placeholders.count) {
            placeholders.names[placeholders.count++] = at;
        }
    }
    return placeholders;
}

// `plain` is as printf writes it.
static Phrase localised(const LanguageInfo *language, const char *plain, bool is_grouped) {
    const size_t whole_end = strcspn(plain, ".");
    Phrase text = phrase("%s", "");
    for (size_t i = 0; i < whole_end; i++) {
        const bool starts_group =
            is_grouped && i > 0 && plain[i - 1] != '-' && (whole_end - i) % GROUP_DIGITS == 0;
        text_append(text.text, sizeof text.text, "%s%c", starts_group ? language->group_mark : "",
                    plain[i]);
    }
    if (plain[whole_end] != '\0') {
        text_append(text.text, sizeof text.text, "%s%s", language->decimal_mark,
                    plain + whole_end + 1);
    }
    return text;
}

static Phrase decimal_in(Language language, double number, int32_t decimals) {
    const LanguageInfo *info = &LANGUAGES[language];
    return localised(info, phrase("%.*f", decimals, number).text,
                     fabs(number) >= info->least_grouped);
}

static void append_arg(LongText *text, const TextArg *arg, bool is_for_log) {
    if (arg->text != NULL) {
        text_append(text->text, sizeof text->text, "%s",
                    is_for_log && arg->english != NULL ? arg->english : arg->text);
    } else {
        const Language language = is_for_log ? LANGUAGE_ENGLISH : language_current();
        text_append(text->text, sizeof text->text, "%s",
                    decimal_in(language, arg->number, arg->decimals).text);
    }
}

// Braces in an argument stay text, since only the pattern is searched.
static LongText fill(const char *pattern, const Filling *filling) {
    LongText text = long_text("%s", "");
    while (*pattern != '\0') {
        size_t length = placeholder_length(pattern);
        const size_t place = length > 0 ? place_of(&filling->placeholders, pattern) : SIZE_MAX;
        if (place < filling->placeholders.count && place < filling->args.count) {
            append_arg(&text, &filling->args.list[place], filling->is_for_log);
        } else {
            length = 1 + strcspn(pattern + 1, "{");
            text_append(text.text, sizeof text.text, "%.*s", (int)length, pattern);
        }
        pattern += length;
    }
    return text;
}

LongText message_for_screen(const char *message, TextArgs args) {
    return fill(tr(message),
                &(Filling){with_those_of((Placeholders){.count = 0}, message), args, false});
}

LongText message_for_log(const char *message, TextArgs args) {
    return fill(untranslated(message),
                &(Filling){with_those_of((Placeholders){.count = 0}, message), args, true});
}

Phrase message_format(const char *message, TextArgs args) {
    return phrase("%s", message_for_screen(message, args).text);
}

Phrase message_format_plural(const char *one, const char *several, TextArgs args) {
    const int64_t count = (int64_t)fabs(args.list[0].number);
    const char *translation = find(one, LANGUAGES[language_current()].plural_form(count));
    const char *english = count == 1 ? one : several;
    const Filling filling = {with_those_of((Placeholders){{COUNT_PLACEHOLDER}, 1}, several), args,
                             false};
    return phrase("%s", fill(translation != NULL ? translation : english, &filling).text);
}

Phrase phrase_decimal(double number, int32_t decimals) {
    return decimal_in(language_current(), number, decimals);
}

Phrase phrase_grouped(int64_t number) {
    return phrase_decimal((double)number, 0);
}

Phrase phrase_significant(double number, int32_t digits) {
    return phrase_localised(phrase("%.*g", digits, number).text);
}

Phrase phrase_localised(const char *number) {
    return localised(&LANGUAGES[language_current()], number, false);
}

Phrase phrase_percent(Phrase number) {
    return tr_format("{number}%", arg_text(number.text));
}

void phrase_add_item(Phrase *list, const char *item) {
    text_append(list->text, sizeof list->text, "%s%s",
                list->text[0] != '\0' && item[0] != '\0' ? " · " : "", item);
}
