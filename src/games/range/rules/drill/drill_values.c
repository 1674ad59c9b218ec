#include "drill_values.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t"

static Phrase bare(const IniLine *line) {
    return phrase_trimmed(line->value, TEXT_BLANKS TEXT_QUOTES);
}

// In a whole number, a point or a comma separates thousands.
bool drill_value_int(const IniLine *line, int32_t max, int32_t *number, Error *error) {
    uint64_t value = 0;
    if (!text_to_u64(bare(line).text, &value) || value < 1 || value > (uint64_t)max) {
        return error_set(error,
                         "%s must be a whole number from 1 to %d, in digits alone, not \"%s\"",
                         line->key, max, line->value);
    }
    *number = (int32_t)value;
    return true;
}

bool drill_value_number(const IniLine *line, const DrillKey *key, void *field, Error *error) {
    if (key->is_int) {
        return drill_value_int(line, (int32_t)key->max, field, error);
    }
    double value = 0.0;
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    if (!ini_text_number(bare(line).text, "", &value) || !(fabs(value) <= 2.0 * key->max) ||
        (float)value < key->min || (float)value > key->max) {
        return error_set(error, "%s must be a number from %g to %g, not \"%s\"", line->key,
                         key->min, key->max, line->value);
    }
    *(float *)field = (float)value;
    return true;
}

static bool is_printable(const char *text) {
    while (*text != '\0') {
        const uint32_t codepoint = text_next_codepoint(&text);
        if (codepoint < ' ' || codepoint == TEXT_REPLACEMENT) {
            return false;
        }
    }
    return true;
}

bool drill_value_text(const char *what, const char *text, char *field, size_t capacity,
                      Error *error) {
    if (strlen(text) >= capacity) {
        return error_set(error, "%s is longer than %zu bytes", what, capacity - 1);
    }
    text_format(field, capacity, "%s", text);
    return is_printable(text) ||
           error_set(error, "%s must be UTF-8 text, without tabs; save the file as UTF-8", what);
}

// Words may hold a # or a semicolon, so only one with blanks on both sides begins a comment.
static bool begins_comment(const char *at) {
    return strchr("#;", *at) != NULL && strchr(BLANKS, at[-1]) != NULL &&
           strchr(BLANKS "\r\n", at[1]) != NULL;
}

bool drill_value_words(const IniLine *line, char *field, size_t capacity, Error *error) {
    const char *start = text_past_any(line->start + strcspn(line->start, "=:") + 1, TEXT_BLANKS);
    const char *end = start;
    while (end < line->end && !begins_comment(end)) {
        end++;
    }
    while (end > start && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    const bool is_quoted = *start == '"' && strchr(start + 1, '"') == end - 1;
    char words[2 * DRILL_ABOUT_SIZE]; // So that what is too long is still too long when cut.
    text_format(words, sizeof words, "%.*s", (int)(end - start) - 2 * is_quoted, start + is_quoted);
    return drill_value_text(line->key, words, field, capacity, error);
}

bool drill_value_family(const IniLine *line, Family *family, Error *error) {
    const Phrase word = bare(line);
    for (*family = 0; *family < FAMILY_COUNT; (*family)++) {
        if (text_resembles(word.text, FAMILY_IDS[*family]) ||
            text_resembles(word.text, FAMILY_NAMES[*family])) {
            return true;
        }
    }
    return error_set(error,
                     "family must be static, dynamic, smooth, reactive or switching, not \"%s\"",
                     line->value);
}
