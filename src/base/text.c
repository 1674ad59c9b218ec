#include "boardwalk/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static size_t bytes_following(uint8_t lead) {
    return (size_t)(lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

static void drop_partial_character(char *text) {
    const size_t length = strlen(text);
    size_t start = length - (length > 0);
    while (start > 0 && is_continuation(text[start])) {
        start--;
    }
    if (start + bytes_following((uint8_t)text[start]) >= length) {
        text[start] = '\0';
    }
}

void text_format_list(char *buffer, size_t capacity, const char *format, va_list arguments) {
    const int wanted = vsnprintf(buffer, capacity, format, arguments);
    if (wanted > 0 && (size_t)wanted >= capacity) {
        drop_partial_character(buffer);
    }
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_clipped(const char *text, size_t most_bytes) {
    Phrase result;
    text_format(result.text, most_bytes < sizeof result.text ? most_bytes + 1 : sizeof result.text,
                "%s", text);
    return result;
}

Phrase phrase_abridged(const char *text, size_t most_bytes) {
    if (strlen(text) <= most_bytes) {
        return phrase("%s", text);
    }
    const char *ending = text + strlen(text) - most_bytes / 3;
    while (is_continuation(*ending)) {
        ending++;
    }
    Phrase result = phrase_clipped(text, most_bytes - strlen("…") - strlen(ending));
    text_append(result.text, sizeof result.text, "…%s", ending);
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
    text_format_list(buffer, capacity, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t capacity, const char *format, ...) {
    const size_t length = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(buffer + length, capacity - length, format, arguments);
    va_end(arguments);
}

bool text_matches(const char *first, const char *second) {
    while (*first != '\0' && tolower((unsigned char)*first) == tolower((unsigned char)*second)) {
        first++;
        second++;
    }
    return *first == '\0' && *second == '\0';
}

// Whether the character at `text` is one of those of `set`.
static bool starts_with_any(const char *text, const char *set) {
    const char *end = text;
    text_next_codepoint(&end);
    const size_t length = (size_t)(end - text);
    while (*set != '\0' && strncmp(set, text, length) != 0) {
        text_next_codepoint(&set);
    }
    return *set != '\0';
}

const char *text_past_any(const char *text, const char *set) {
    while (*text != '\0' && starts_with_any(text, set)) {
        text_next_codepoint(&text);
    }
    return text;
}

// Steps to the next byte that counts. "-30" is not "30", nor is "1-2" "12".
static int next_significant(const char **text, int previous) {
    const char *after_gap = text_past_any(*text, TEXT_BLANKS "-_");
    if (after_gap > *text && isdigit(previous) && isdigit((unsigned char)*after_gap)) {
        *text = after_gap;
        return ' ';
    }
    const bool is_inside = previous != '\0' && *after_gap != '\0';
    *text = is_inside ? after_gap : text_past_any(*text, TEXT_BLANKS);
    return **text == '\0' ? '\0' : tolower((unsigned char)*(*text)++);
}

bool text_resembles(const char *first, const char *second) {
    int previous = '\0';
    do {
        const int byte = next_significant(&first, previous);
        if (byte != next_significant(&second, previous)) {
            return false;
        }
        previous = byte;
    } while (previous != '\0');
    return true;
}

Resemblance text_resemblance(const char *first, const char *second) {
    if (text_matches(first, second)) {
        return strcmp(first, second) == 0 ? RESEMBLANCE_EXACT : RESEMBLANCE_BUT_FOR_CASE;
    }
    return text_resembles(first, second) ? RESEMBLANCE_LOOSE : RESEMBLANCE_NONE;
}

Phrase phrase_capitalised(const char *text) {
    Phrase result = phrase("%s", text);
    result.text[0] = (char)toupper((unsigned char)result.text[0]);
    return result;
}

Phrase phrase_trimmed(const char *text, const char *padding) {
    Phrase result = phrase("%s", text_past_any(text, padding));
    const char *end = result.text;
    while (*text_past_any(end, padding) != '\0') {
        text_next_codepoint(&end);
    }
    result.text[end - result.text] = '\0';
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
    while (length > 0 && is_continuation(text[--length])) {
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
    const size_t following = bytes_following(lead);
    uint32_t codepoint = lead & (0x3FU >> following);
    for (size_t i = 0; i < following; i++) {
        if (!is_continuation(**text)) {
            return TEXT_REPLACEMENT;
        }
        codepoint = codepoint << 6 | ((uint8_t)(**text) & 0x3FU);
        (*text)++;
    }
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
    return codepoint < LEAST[following] || codepoint > 0x10FFFF || is_surrogate ? TEXT_REPLACEMENT
                                                                                : codepoint;
}

void text_make_valid(char *text) {
    while (*text != '\0') {
        const char *next = text;
        const bool is_stray =
            text_next_codepoint(&next) == TEXT_REPLACEMENT && strncmp(text, "\xEF\xBF\xBD", 3) != 0;
        const size_t length = (size_t)(next - text);
        if (is_stray) {
            memset(text, '?', length);
        }
        text += length;
    }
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
