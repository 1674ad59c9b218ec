#include "csv_fields.h"

#include "boardwalk/base/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define TEXT_GUARD "'"
// A space would pass for a thousands separator.
#define LIST_SEPARATOR "|"

enum {
    ID_DIGITS = 16,
    LONGEST_SHORT_MONTH = 4, // "janv", "sept", "mars"
    GROUP_DIGITS = 3,
};

// Beyond ASCII, all but signs, currencies and the full-width forms of both count as letters.
static bool starts_with_letter(const char *text) {
    const uint32_t first = text_next_codepoint(&text);
    if (first < 0x80) {
        return isalpha((int)first) != 0;
    }
    return first >= 0xC0 && (first < 0x2000 || first >= 0x2C00) && first < 0xFE00;
}

static bool could_be_date(const char *text) {
    static const char *const MONTHS[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    bool starts_as_month = strspn(text, LETTERS) <= LONGEST_SHORT_MONTH;
    for (size_t i = 0; i < COUNT_OF(MONTHS); i++) {
        starts_as_month |= text_matches(phrase("%.3s", text).text, MONTHS[i]);
    }
    return starts_as_month && strpbrk(text, DIGITS) != NULL;
}

static void write_text(CsvField *field, const char *text) {
    if (text[0] != '\0' && (!starts_with_letter(text) || could_be_date(text) ||
                            text_resembles(text, "true") || text_resembles(text, "false"))) {
        text_append(field->text, sizeof field->text, TEXT_GUARD);
    }
    text_append(field->text, sizeof field->text, "%s", text);
    // One stray byte would make a spreadsheet doubt the whole file's encoding.
    text_make_valid(field->text);
}

static void write_number(CsvField *field, int32_t number, int32_t decimals, char decimal_mark) {
    if (number == HISTORY_BLANK) {
        return;
    }
    const Phrase digits = phrase("%0*d", decimals + 1, abs(number));
    const int whole = (int)strlen(digits.text) - decimals;
    text_append(field->text, sizeof field->text, "%s%.*s", number < 0 ? "-" : "", whole,
                digits.text);
    if (decimals > 0) {
        text_append(field->text, sizeof field->text, "%c%s", decimal_mark, digits.text + whole);
    }
}

static void write_score(CsvField *field, double score, char decimal_mark) {
    const bool is_whole = score == round(score) || fabs(score) > INT32_MAX / 100;
    write_number(field, (int32_t)lround(is_whole ? score : 100.0 * score), is_whole ? 0 : 2,
                 decimal_mark);
}

static void write_numbers(CsvField *field, const int32_t *numbers, size_t count) {
    for (size_t i = 0; i < count && numbers[i] != HISTORY_BLANK; i++) {
        text_append(field->text, sizeof field->text, "%s%d", i > 0 ? LIST_SEPARATOR : "",
                    numbers[i]);
    }
}

static void write_set(CsvField *field, int32_t set, const char *const *names) {
    for (int32_t bit = 0; names[bit] != NULL; bit++) {
        if ((set >> bit & 1) != 0) {
            text_append(field->text, sizeof field->text, "%s%s",
                        field->text[0] != '\0' ? LIST_SEPARATOR : "", names[bit]);
        }
    }
}

CsvField csv_field_write(const Column *column, const void *entry, char decimal_mark) {
    const void *value = (const uint8_t *)entry + column->offset;
    CsvField field = {0};
    switch (column->kind) {
    case COLUMN_TEXT:
        write_text(&field, value);
        break;
    case COLUMN_DATE:
        text_format(field.text, sizeof field.text, "%s", (const char *)value);
        break;
    case COLUMN_ID:
        // Without its letter, a spreadsheet would round it.
        text_format(field.text, sizeof field.text, "x%0*" PRIx64, ID_DIGITS,
                    *(const uint64_t *)value);
        break;
    case COLUMN_FLAG:
        text_format(field.text, sizeof field.text, "%s", *(const bool *)value ? "yes" : "no");
        break;
    case COLUMN_NUMBER:
        write_number(&field, *(const int32_t *)value, column->decimals, decimal_mark);
        break;
    case COLUMN_SCORE:
        write_score(&field, *(const double *)value, decimal_mark);
        break;
    case COLUMN_NUMBERS:
        write_numbers(&field, value, column->size / sizeof(int32_t));
        break;
    case COLUMN_SET:
        write_set(&field, *(const int32_t *)value, column->names);
        break;
    }
    return field;
}

static bool read_id(const char *text, uint64_t *id) {
    const bool is_id = tolower((unsigned char)text[0]) == 'x' &&
                       strspn(text + 1, DIGITS "abcdefABCDEF") == ID_DIGITS &&
                       text[ID_DIGITS + 1] == '\0';
    *id = is_id ? strtoull(text + 1, NULL, 16) : 0;
    return is_id || text[0] == '\0';
}

static bool read_flag(const char *text, bool *flag) {
    *flag = text_matches(text, "yes") || text_matches(text, "true") || text_matches(text, "1");
    return *flag || text[0] == '\0' || text_matches(text, "no") || text_matches(text, "false") ||
           text_matches(text, "0");
}

static double read_exponent(const char **text) {
    if (**text != 'e' && **text != 'E') {
        return 0.0;
    }
    char *end = NULL;
    const long exponent = strtol(*text + 1, &end, 10);
    *text = end == *text + 1 ? *text : end;
    return (double)exponent;
}

// Steps past the number. With `may_be_grouped` it refuses "1,234", which may mean two things.
static bool read_real(const char **text, bool may_be_grouped, double *number) {
    const bool is_negative = **text == '-';
    const char *at = *text + (is_negative || **text == '+');
    int32_t digits = 0;
    int32_t places = -1;
    double value = 0.0;
    for (; (*at >= '0' && *at <= '9') || (places < 0 && (*at == '.' || *at == ',')); at++) {
        const bool is_digit = *at >= '0';
        value = is_digit ? 10.0 * value + (*at - '0') : value;
        digits += is_digit;
        places += places >= 0 || !is_digit;
    }
    const double exponent = read_exponent(&at);
    const double shift = exponent - (places > 0 ? places : 0);
    *text = at;
    value = shift < 0.0 ? value / pow(10.0, -shift) : value;
    value = shift > 0.0 ? value * pow(10.0, shift) : value;
    *number = is_negative ? -value : value;
    return digits > 0 && value <= INT32_MAX &&
           !(may_be_grouped && places == GROUP_DIGITS && exponent == 0.0);
}

// The quick way, for the plain counts that most of a history is. False if it is any other number.
static bool read_digits(const char **text, int32_t *number) {
    const char *at = *text;
    int32_t value = 0;
    for (; *at >= '0' && *at <= '9' && value < INT32_MAX / 10; at++) {
        value = 10 * value + (*at - '0');
    }
    if (at == *text || (*at != '\0' && *at != LIST_SEPARATOR[0])) {
        return false;
    }
    *text = at;
    *number = value;
    return true;
}

static bool read_numbers(const char *text, int32_t decimals, int32_t *numbers, size_t count) {
    const double scale = decimals > 0 ? pow(10.0, decimals) : 1.0;
    for (size_t i = 0; i < count; i++) {
        double value = 0.0;
        numbers[i] = HISTORY_BLANK;
        text += i > 0 && *text == LIST_SEPARATOR[0];
        if (*text == '\0') {
            continue;
        }
        if (decimals == 0 && read_digits(&text, &numbers[i])) {
            continue;
        }
        if (!read_real(&text, decimals == 0, &value) || fabs(value * scale) > INT32_MAX) {
            return false;
        }
        numbers[i] = (int32_t)(value * scale + copysign(0.5, value));
    }
    return *text == '\0';
}

// Any other word is passed over, since a later version may have more.
static int32_t read_set(const char *text, const char *const *names) {
    int32_t set = 0;
    while (*text != '\0') {
        const size_t length = strcspn(text, LIST_SEPARATOR);
        const Phrase word = phrase_clipped(text, length);
        for (int32_t bit = 0; names[bit] != NULL; bit++) {
            set |= text_resembles(word.text, names[bit]) << bit;
        }
        text += length + (text[length] != '\0');
    }
    return set;
}

bool csv_field_read(const Column *column, const char *text, void *entry) {
    void *value = (uint8_t *)entry + column->offset;
    text += text[0] == TEXT_GUARD[0];
    if (column->required && text[0] == '\0') {
        return false;
    }
    switch (column->kind) {
    case COLUMN_ID:
        return read_id(text, value);
    case COLUMN_FLAG:
        return read_flag(text, value);
    case COLUMN_SCORE:
        return read_real(&text, true, value) && *text == '\0';
    case COLUMN_NUMBER:
    case COLUMN_NUMBERS:
        return read_numbers(text, column->decimals, value, column->size / sizeof(int32_t));
    case COLUMN_SET:
        *(int32_t *)value = read_set(text, column->names);
        return true;
    default:
        text_format(value, column->size, "%s", text);
        text_make_valid(value);
        return true;
    }
}
