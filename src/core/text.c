#include "boardwalk/core/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_grouped(int32_t number) {
    const Phrase digits = phrase("%lld", llabs(number));
    const size_t count = strlen(digits.text);
    Phrase result = phrase("%s", number < 0 ? "-" : "");
    for (size_t i = 0; i < count; i++) {
        const bool starts_group = i > 0 && (count - i) % 3 == 0;
        text_append(result.text, sizeof result.text, "%s%c", starts_group ? "," : "",
                    digits.text[i]);
    }
    return result;
}

void text_format(char *buffer, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, capacity, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t capacity, const char *format, ...) {
    const size_t length = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + length, capacity - length, format, arguments);
    va_end(arguments);
}

bool text_matches(const char *first, const char *second) {
    while (*first != '\0' && tolower((unsigned char)*first) == tolower((unsigned char)*second)) {
        first++;
        second++;
    }
    return *first == '\0' && *second == '\0';
}

static Phrase letters_and_digits(const char *text) {
    Phrase word = {0};
    size_t length = 0;
    for (const char *at = text; *at != '\0' && length + 1 < sizeof word.text; at++) {
        if (isalnum((unsigned char)*at)) {
            word.text[length++] = *at;
        }
    }
    return word;
}

bool text_resembles(const char *first, const char *second) {
    return text_matches(letters_and_digits(first).text, letters_and_digits(second).text);
}

Phrase phrase_capitalised(const char *text) {
    Phrase result = phrase("%s", text);
    result.text[0] = (char)toupper((unsigned char)result.text[0]);
    return result;
}

Phrase phrase_trimmed(const char *text, const char *padding) {
    Phrase result = phrase("%s", text + strspn(text, padding));
    size_t length = strlen(result.text);
    while (length > 0 && strchr(padding, result.text[length - 1]) != NULL) {
        result.text[--length] = '\0';
    }
    return result;
}

bool text_to_u64(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    const unsigned long long parsed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0) {
        return false;
    }
    *number = parsed;
    return true;
}

const char *text_past_mark(const char *text) {
    const size_t length = strlen(TEXT_BYTE_ORDER_MARK);
    return strncmp(text, TEXT_BYTE_ORDER_MARK, length) == 0 ? text + length : text;
}

void text_drop_last(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((uint8_t)text[--length] & 0xC0) == 0x80) {
        text[length] = '\0';
    }
    text[length] = '\0';
}

uint32_t text_next_codepoint(const char **text) {
    const uint8_t lead = (uint8_t)(**text);
    (*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC2 || lead >= 0xF8) {
        return TEXT_REPLACEMENT;
    }
    const int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t codepoint = lead & (0x3FU >> following);
    for (int i = 0; i < following; i++) {
        const uint8_t byte = (uint8_t)(**text);
        if ((byte & 0xC0) != 0x80) {
            return TEXT_REPLACEMENT;
        }
        codepoint = codepoint << 6 | (byte & 0x3FU);
        (*text)++;
    }
    return codepoint;
}

Phrase phrase_counted(int32_t count, const char *one, const char *several) {
    return phrase("%d %s", count, count == 1 ? one : several);
}

Phrase phrase_minutes(int32_t seconds) {
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

int32_t text_list_count(const char *const *list) {
    int32_t count = 0;
    while (list[count] != NULL) {
        count++;
    }
    return count;
}
