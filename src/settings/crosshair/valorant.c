// A Valorant profile code: keys and values between semicolons, in sections. Only the primary
// crosshair is read, and an edit leaves the others as they are.

#include "formats.h"

#include "boardwalk/base/ini_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define KEY(key, usual) key, usual, 0, 0
#define OUTER(field) ((int32_t)FIELD_OUTER + (field))
#define HEX_DIGITS "0123456789abcdefABCDEF"

enum {
    CUSTOM_COLOR = 8,
    RGB_DIGITS = 6,
};

const CodeRow VALORANT_ROWS[] = {
    {LINE_IS_SHOWN, TR_NOOP_IN("crosshair", "Inner lines"), 0, 1, 1, KEY("0b", 1)},
    {LINE_LENGTH, TR_NOOP_IN("crosshair", "Length"), 0, 20, 1, KEY("0l", 6)},
    {LINE_THICKNESS, TR_NOOP_IN("crosshair", "Thickness"), 0, 10, 1, KEY("0t", 2)},
    {LINE_GAP, TR_NOOP_IN("crosshair", "Gap"), 0, 20, 1, KEY("0o", 3)},
    {LINE_OPACITY, TR_NOOP_IN("crosshair", "Opacity"), 0, 1, 0.05, KEY("0a", 0.8)},
    {LINE_HAS_OWN_HEIGHT, TR_NOOP_IN("crosshair", "Own upright length"), 0, 1, 1, KEY("0g", 0)},
    {LINE_HEIGHT, TR_NOOP_IN("crosshair", "Upright length"), 0, 20, 1, KEY("0v", 6)},
    {LINE_SHOWS_FIRING_ERROR, NULL, 0, 1, 1, KEY("0f", 1)},
    {FIELD_HAS_DOT, TR_NOOP_IN("crosshair", "Dot"), 0, 1, 1, KEY("d", 0)},
    {FIELD_DOT_SIZE, TR_NOOP_IN("crosshair", "Dot size"), 1, 6, 1, KEY("z", 2)},
    {FIELD_DOT_OPACITY, TR_NOOP_IN("crosshair", "Dot opacity"), 0, 1, 0.05, KEY("a", 1)},
    {FIELD_OUTLINE, TR_NOOP_IN("crosshair", "Outline"), 0, 1, 1, KEY("h", 1)},
    {FIELD_OUTLINE_WIDTH, TR_NOOP_IN("crosshair", "Outline width"), 1, 6, 1, KEY("t", 1)},
    {FIELD_OUTLINE_OPACITY, TR_NOOP_IN("crosshair", "Outline opacity"), 0, 1, 0.05, KEY("o", 0.5)},
    {FIELD_ERROR_KEEPS_GAP, NULL, 0, 1, 1, KEY("m", 0)},
    {OUTER(LINE_IS_SHOWN), TR_NOOP_IN("crosshair", "Outer lines"), 0, 1, 1, KEY("1b", 1)},
    {OUTER(LINE_LENGTH), TR_NOOP_IN("crosshair", "Outer length"), 0, 10, 1, KEY("1l", 2)},
    {OUTER(LINE_THICKNESS), TR_NOOP_IN("crosshair", "Outer thickness"), 0, 10, 1, KEY("1t", 2)},
    {OUTER(LINE_GAP), TR_NOOP_IN("crosshair", "Outer gap"), 0, 40, 1, KEY("1o", 10)},
    {OUTER(LINE_OPACITY), TR_NOOP_IN("crosshair", "Outer opacity"), 0, 1, 0.05, KEY("1a", 0.35)},
    {OUTER(LINE_HAS_OWN_HEIGHT), TR_NOOP_IN("crosshair", "Own outer upright"), 0, 1, 1,
     KEY("1g", 0)},
    {OUTER(LINE_HEIGHT), TR_NOOP_IN("crosshair", "Outer upright length"), 0, 20, 1, KEY("1v", 2)},
    {OUTER(LINE_SHOWS_FIRING_ERROR), NULL, 0, 1, 1, KEY("1f", 1)},
    {0},
};

static const int32_t COLORS[CUSTOM_COLOR] = {0xFFFFFF, 0x00FF00, 0x7FFF00, 0xDFFF00,
                                             0xFFFF00, 0x00FFFF, 0xFF00FF, 0xFF0000};

typedef struct Token {
    Phrase text; // Its first word. A second is the start of another code.
    const char *start;
    const char *end;  // Of that word.
    const char *next; // NULL at the end of the code.
} Token;

typedef struct Cursor {
    const char *at; // NULL at the end.
    char section;   // Zero before the first.
    bool has_primary;
    const char *insert_at; // Where a key of the primary section could go, or that section itself.
    Token key;
    Token value;
} Cursor;

static Token token_at(const char *at) {
    const char *start = text_past_any(at, TEXT_BLANKS);
    const char *end = start + strcspn(start, "; \t\r\n");
    const char *after = text_past_any(end, TEXT_BLANKS);
    const Phrase word = phrase("%.*s", (int)(end - start), start);
    return (Token){phrase_trimmed(word.text, TEXT_BLANKS TEXT_QUOTES "`"), start, end,
                   *after == ';' && after[1] != '\0' ? after + 1 : NULL};
}

static bool is_number(const Token *token) {
    return ini_text_number(token->text.text, "", &(double){0});
}

// Each of their letters is also a key, in lower case. Only a key has a number after it.
static bool opens_section(const Token *token) {
    const char *letter = token->text.text;
    if (strlen(letter) != 1 || strchr("PAS", toupper((unsigned char)*letter)) == NULL) {
        return false;
    }
    const Token next = token->next != NULL ? token_at(token->next) : (Token){0};
    return token->next != NULL ? !is_number(&next) : isupper((unsigned char)*letter) != 0;
}

static Cursor cursor_at(const char *text) {
    const Token first = token_at(text);
    return strcmp(first.text.text, "0") == 0 ? (Cursor){.at = first.next, .insert_at = first.end}
                                             : (Cursor){.at = text, .insert_at = first.start};
}

// Steps to the next key and its value, which is empty if it is missing. Where several codes were
// pasted together, it stops at the second.
static bool advance(Cursor *cursor) {
    while (cursor->at != NULL) {
        const Token key = token_at(cursor->at);
        const bool is_section = opens_section(&key);
        const char letter = (char)toupper((unsigned char)key.text.text[0]);
        if (strcmp(key.text.text, "0") == 0 || text_matches(key.text.text, "NAME") ||
            (is_section && letter == 'P' && cursor->has_primary)) {
            return false;
        }
        cursor->at = key.next;
        if (is_section) {
            cursor->section = letter;
            cursor->has_primary |= letter == 'P';
            cursor->insert_at = letter == 'P' ? key.end : cursor->insert_at;
        } else if (key.text.text[0] != '\0') {
            cursor->key = key;
            cursor->value = key.next != NULL ? token_at(key.next) : (Token){0};
            cursor->at = cursor->value.next;
            const bool is_open = cursor->section == '\0' || cursor->section == 'P';
            cursor->insert_at = is_open && key.next != NULL ? cursor->value.end : cursor->insert_at;
            return true;
        }
    }
    return false;
}

// The colour's two keys.
typedef struct Tint {
    double index;
    int32_t custom;
} Tint;

// A number that is out of range counts for nothing.
static bool take_primary(const Cursor *cursor, CrosshairCode *code, Tint *tint, Error *error) {
    const char *key = cursor->key.text.text;
    const char *text = cursor->value.text.text;
    double value = 0.0;
    const bool is_numeric = ini_text_number(text, "", &value);
    if (text_matches(key, "u")) {
        const size_t digits = strspn(text, HEX_DIGITS);
        tint->custom = (int32_t)strtol(phrase("%.6s", text).text, NULL, 16);
        return (text[digits] == '\0' && (digits == RGB_DIGITS || digits == RGB_DIGITS + 2)) ||
               error_set(error, "its colour, \"%s\", is not eight hexadecimal digits", text);
    }
    bool is_known = text_matches(key, "c");
    tint->index = is_known && value >= 0 && value <= (double)CUSTOM_COLOR ? value : tint->index;
    for (const CodeRow *row = VALORANT_ROWS; row->step != 0.0; row++) {
        if (text_matches(key, row->key)) {
            is_known = true;
            code->values[row->field] =
                value >= row->min && value <= row->max ? value : code->values[row->field];
        }
    }
    return !is_known || is_numeric ||
           error_set(error, "its key \"%s\" needs a number, not \"%s\"", key, text);
}

static bool begins_as_code(const char *text) {
    const Token first = token_at(text);
    const char *word = first.text.text;
    return strcmp(word, "0") == 0 ||
           (first.next != NULL && strlen(word) == 1 && strchr("PASpacs", *word) != NULL);
}

bool valorant_read(const char *text, CrosshairCode *code, Error *error) {
    if (!begins_as_code(text)) {
        return error_tr(error, "a Valorant code begins with \"0;\", and a Counter-Strike one with "
                               "\"CS\"");
    }
    Tint tint = {.custom = COLORS[0]};
    for (const CodeRow *row = VALORANT_ROWS; row->step != 0.0; row++) {
        code->values[row->field] = row->usual;
    }
    for (Cursor cursor = cursor_at(text); advance(&cursor);) {
        if (cursor.value.text.text[0] == '\0') {
            return error_tr_format(error,
                                   "its key \"{key}\" has no value; it may have been cut short",
                                   arg_text(cursor.key.text.text));
        }
        if (cursor.section == 'P' && !take_primary(&cursor, code, &tint, error)) {
            return false;
        }
    }
    code->format = CODE_VALORANT;
    code->color = tint.index < (double)CUSTOM_COLOR ? COLORS[(size_t)tint.index] : tint.custom;
    return true;
}

LongText valorant_with(const char *text, const char *key, const char *value) {
    Cursor cursor = cursor_at(text);
    Token found = {0};
    while (advance(&cursor)) {
        found =
            cursor.section == 'P' && text_matches(cursor.key.text.text, key) ? cursor.value : found;
    }
    if (found.start != NULL) {
        return long_text("%.*s%s%s", (int)(found.start - text), text, value, found.end);
    }
    const bool is_first = cursor.insert_at == text;
    return long_text("%.*s%s%s;%s;%s%s%s", (int)(cursor.insert_at - text), text,
                     is_first ? "0" : "", cursor.has_primary ? "" : ";P", key, value,
                     is_first ? ";" : "", cursor.insert_at);
}

LongText valorant_with_color(const char *text, int32_t color) {
    const LongText custom = valorant_with(text, "c", phrase("%d", CUSTOM_COLOR).text);
    const LongText tinted = valorant_with(custom.text, "u", phrase("%06XFF", (unsigned)color).text);
    return valorant_with(tinted.text, "b", "1");
}
