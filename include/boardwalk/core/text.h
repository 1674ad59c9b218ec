// UTF-8 text in fixed buffers: always terminated, and cut short at a byte when it does not fit.
#ifndef BOARDWALK_CORE_TEXT_H
#define BOARDWALK_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Lets the compiler check a format against its arguments, where it knows how.
#if defined(__MINGW_PRINTF_FORMAT)
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

// A few words, small enough to return by value.
typedef struct Phrase {
    char text[96];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

// With its first letter as a capital, if that is an ASCII one.
Phrase phrase_capitalised(const char *text);

// 12345 becomes "12,345".
Phrase phrase_grouped(int32_t number);

// "1 life", or "2 lives".
Phrase phrase_counted(int32_t count, const char *one, const char *several);

// 83 seconds become "1:23".
Phrase phrase_minutes(int32_t seconds);

PRINTF_LIKE(3) void text_format(char *buffer, size_t capacity, const char *format, ...);
PRINTF_LIKE(3) void text_append(char *buffer, size_t capacity, const char *format, ...);

// Of a list that ends with NULL.
int32_t text_list_count(const char *const *list);

// Compares without regard to ASCII letter case.
bool text_matches(const char *first, const char *second);

// The same, and only letters and digits count: "Rainbow Six" is "rainbow-six".
bool text_resembles(const char *first, const char *second);

// Without any of the characters of `padding` at either end.
Phrase phrase_trimmed(const char *text, const char *padding);

// Parses all of `text` as a decimal number. False on anything else, or on overflow.
bool text_to_u64(const char *text, uint64_t *number);

#define TEXT_BYTE_ORDER_MARK "\xEF\xBB\xBF"

// What follows that mark, or all of `text` if it does not begin with one.
const char *text_past_mark(const char *text);

// Removes the last character, if there is one.
void text_drop_last(char *text);

enum {
    TEXT_REPLACEMENT = 0xFFFD,
};

// Returns the code point at `*text` and steps past it, or TEXT_REPLACEMENT for a stray byte.
uint32_t text_next_codepoint(const char **text);

#endif
