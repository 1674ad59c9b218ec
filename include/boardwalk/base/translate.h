// Text for the screen, in the player's language. See docs/languages.md.
//
// A message is a whole sentence or label in English, and is its own id. Tables hold messages, and
// whoever shows one translates it. Functions that return text for the screen return it translated.
#ifndef BOARDWALK_BASE_TRANSLATE_H
#define BOARDWALK_BASE_TRANSLATE_H

#include "boardwalk/base/mo_file.h"
#include "boardwalk/base/text.h"

// These only mark a message for the catalogue. A context parts two meanings of the same English.
#define TR_NOOP(message) message
#define TR_NOOP_IN(context, message) context MO_CONTEXT_END message

// One that the catalogue lacks stays as it is, and so does NULL.
const char *tr(const char *message);
Phrase tr_phrase(const char *message);

// Also for the names and descriptions in assets/, whose contexts are in assets/po/content.txt.
const char *tr_in(const char *context, const char *message);

// The English, for a log or a file.
const char *untranslated(const char *message);

// What takes the place of a {placeholder}.
typedef struct TextArg {
    const char *text;    // NULL for a number.
    const char *english; // If the text differs in a log.
    double number;
    int32_t decimals;
} TextArg;

static inline TextArg arg_text(const char *text) {
    return (TextArg){.text = text};
}

static inline TextArg arg_message(const char *message) {
    return (TextArg){.text = tr(message), .english = untranslated(message)};
}

static inline TextArg arg_int(int64_t number) {
    return (TextArg){.number = (double)number};
}

static inline TextArg arg_decimal(double number, int32_t decimals) {
    return (TextArg){.number = number, .decimals = decimals};
}

// In the order in which their placeholders first come in the English.
typedef struct TextArgs {
    const TextArg *list;
    size_t count;
} TextArgs;

#define TEXT_ARGS(...)                          \
    ((TextArgs){(const TextArg[]){__VA_ARGS__}, \
                sizeof((const TextArg[]){__VA_ARGS__}) / sizeof(TextArg)})

// tr_format("Level {level} of {last}", arg_int(level), arg_int(last))
#define tr_format(message, ...) message_format(message, TEXT_ARGS(__VA_ARGS__))

// The first argument is the number that chooses the form, and its placeholder is {count}:
// tr_plural("{name} has {count} life", "{name} has {count} lives", arg_int(lives), arg_text(name))
#define tr_plural(one, several, ...) message_format_plural(one, several, TEXT_ARGS(__VA_ARGS__))

Phrase message_format(const char *message, TextArgs args);
Phrase message_format_plural(const char *one, const char *several, TextArgs args);

// For an error, which may name a long path. In a log it is English, and so are its numbers.
LongText message_for_screen(const char *message, TextArgs args);
LongText message_for_log(const char *message, TextArgs args);

// Numbers as the language writes them: "12,345", "1,234.50", and "2.5" for up to so many digits.
Phrase phrase_grouped(int64_t number);
Phrase phrase_decimal(double number, int32_t decimals);
Phrase phrase_significant(double number, int32_t digits);

// Of a number that is already written. The first only changes its decimal point.
Phrase phrase_localised(const char *number);
Phrase phrase_percent(Phrase number);

// Adds an item to a list of facts, such as a record's details. An empty one adds nothing.
void phrase_add_item(Phrase *list, const char *item);

#endif
