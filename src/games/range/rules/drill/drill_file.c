// Reads a drill's INI file, which docs/drills.md describes. It stops at the first mistake.

#include "drill.h"

#include "boardwalk/base/ini_text.h"

#include <math.h>
#include <string.h>

// Closer than this, in radii, two new targets would all but touch.
#define LEAST_SPACING 3.0F
#define BLANKS " \t"

enum {
    SIZE_LIMIT = 64 << 10,
};

// The keys of [drill], which are not in DRILL_KEYS.
typedef enum HeaderKey {
    HEADER_NAME,
    HEADER_FAMILY,
    HEADER_ABOUT,
    HEADER_LEVEL,
    HEADER_KEY_COUNT,
} HeaderKey;

static const char *const HEADER_KEYS[] = {"name", "family", "about", "level", NULL};

typedef struct Reader {
    Drill *drill;
    // The line on which each key was found, or 0.
    int32_t header_lines[HEADER_KEY_COUNT];
    int32_t key_lines[DRILL_KEY_COUNT];
    int32_t line; // The one being read; after a failure, the one at fault.
    bool failed;
    Error *error;
} Reader;

static Phrase unquoted(const IniLine *line) {
    return phrase_trimmed(line->value, TEXT_BLANKS TEXT_QUOTES);
}

// From 1 to `max`. A point or a comma is refused, since it may separate thousands.
static bool read_int(const IniLine *line, int32_t max, int32_t *number, Error *error) {
    uint64_t value = 0;
    if (!text_to_u64(unquoted(line).text, &value) || value < 1 || value > (uint64_t)max) {
        return error_set(error,
                         "%s must be a whole number from 1 to %d, in digits alone, not \"%s\"",
                         line->key, max, line->value);
    }
    *number = (int32_t)value;
    return true;
}

static bool read_number(const IniLine *line, const DrillKey *key, void *field, Error *error) {
    if (key->is_int) {
        return read_int(line, (int32_t)key->max, field, error);
    }
    double value = 0.0;
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    if (!ini_text_number(unquoted(line).text, "", &value) || !(fabs(value) <= 2.0 * key->max) ||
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

// Copies `text` if it fits and can be shown. `what` names it in the error.
static bool copy_text(const char *what, const char *text, char *field, size_t capacity,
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

// The rest of the line, with its punctuation. `capacity` is at most DRILL_ABOUT_SIZE.
static bool read_text(const IniLine *line, char *field, size_t capacity, Error *error) {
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
    return copy_text(line->key, words, field, capacity, error);
}

static bool read_family(const IniLine *line, Family *family, Error *error) {
    const Phrase word = unquoted(line);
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

// Returns the index of the list's NULL if the word is not found.
static size_t find_word(const char *const *words, const char *word) {
    size_t index = 0;
    while (words[index] != NULL && !text_resembles(words[index], word)) {
        index++;
    }
    return index;
}

static size_t find_key(const char *name) {
    size_t index = 0;
    while (index < DRILL_KEY_COUNT && !text_resembles(DRILL_KEYS[index].name, name)) {
        index++;
    }
    return index;
}

static bool set_once(const IniLine *line, int32_t *first_line, Error *error) {
    if (*first_line != 0) {
        return error_set(error, "%s is already set on line %d", line->key, *first_line);
    }
    *first_line = line->number;
    return true;
}

static bool read_header(const IniLine *line, HeaderKey header, Drill *drill, Error *error) {
    switch (header) {
    case HEADER_NAME:
        return read_text(line, drill->name, sizeof drill->name, error) &&
               (drill->name[0] != '\0' || error_set(error, "the name is empty"));
    case HEADER_ABOUT:
        return read_text(line, drill->about, sizeof drill->about, error);
    case HEADER_FAMILY:
        return read_family(line, &drill->family, error);
    default:
        return read_int(line, DRILL_LEVELS, &drill->level, error);
    }
}

static bool read_rank(const IniLine *line, Drill *drill, Error *error) {
    Rank rank = {0};
    if (drill->rank_count == DRILL_MAX_RANKS) {
        return error_set(error, "a drill may have at most %d ranks", DRILL_MAX_RANKS);
    }
    if (!copy_text("a rank's name", line->key, rank.name, sizeof rank.name, error) ||
        !read_int(line, DRILL_MAX_SCORE, &rank.score, error)) {
        return false;
    }
    // Highest first, so that the error names the rank that must be exceeded.
    for (int32_t i = drill->rank_count - 1; i >= 0; i--) {
        const Rank *lower = &drill->ranks[i];
        if (text_matches(lower->name, rank.name)) {
            return error_set(error, "there is already a rank named %s", lower->name);
        }
        if (lower->score >= rank.score) {
            return error_set(error, "%s must need a higher score than %s, which comes before it",
                             rank.name, lower->name);
        }
    }
    drill->ranks[drill->rank_count++] = rank;
    return true;
}

static bool check_section(const IniLine *line, const char *section, Error *error) {
    return text_resembles(line->section, section) ||
           error_set(error, "%s belongs under [%s], not under [%s]", line->key, section,
                     line->section);
}

static bool read_line(Reader *reader, const IniLine *line) {
    Error *error = reader->error;
    if (line->key == NULL || line->key[0] == '\0') {
        return error_set(error, "expected \"key = value\" or a [section]");
    }
    if (text_resembles(line->section, "ranks")) {
        return read_rank(line, reader->drill, error);
    }
    const HeaderKey header = (HeaderKey)find_word(HEADER_KEYS, line->key);
    if (header < HEADER_KEY_COUNT) {
        return check_section(line, "drill", error) &&
               set_once(line, &reader->header_lines[header], error) &&
               read_header(line, header, reader->drill, error);
    }
    const size_t index = find_key(line->key);
    if (index == DRILL_KEY_COUNT) {
        return error_set(error, "there is no key \"%s\" under [%s]", line->key, line->section);
    }
    const DrillKey *key = &DRILL_KEYS[index];
    return check_section(line, key->section, error) &&
           set_once(line, &reader->key_lines[index], error) &&
           read_number(line, key, drill_key_field(key, reader->drill), error);
}

static void visit_line(void *context, const IniLine *line) {
    Reader *reader = context;
    if (!reader->failed) {
        reader->line = line->number;
        reader->failed = !read_line(reader, line);
    }
}

// A missing key is reported at the line of the family that requires it.
static bool check_keys(Reader *reader) {
    const Family family = reader->drill->family;
    for (HeaderKey header = HEADER_NAME; header <= HEADER_FAMILY; header++) {
        if (reader->header_lines[header] == 0) {
            reader->line = 1;
            return error_set(reader->error, "a drill needs a %s under [drill]",
                             HEADER_KEYS[header]);
        }
    }
    for (size_t i = 0; i < DRILL_KEY_COUNT; i++) {
        const DrillKey *key = &DRILL_KEYS[i];
        const bool found = reader->key_lines[i] != 0;
        if (found != drill_key_applies(key, family)) {
            reader->line = found ? reader->key_lines[i] : reader->header_lines[HEADER_FAMILY];
            return error_set(reader->error, "a %s drill %s %s under [%s]", FAMILY_IDS[family],
                             found ? "has no use for" : "needs", key->name, key->section);
        }
    }
    return true;
}

static bool require(Reader *reader, bool holds, const char *key, const char *complaint) {
    reader->line = reader->key_lines[find_key(key)];
    return holds || error_set(reader->error, "%s %s", key, complaint);
}

// There must be room for every target, and for a new one beside the spot of the last kill.
static bool has_room(const Drill *drill) {
    const float columns = floorf(drill->width / drill->spacing) + 1.0F;
    const float rows = floorf(drill->height / drill->spacing) + 1.0F;
    return columns * rows > 1.5F * (float)drill->target_count;
}

static bool check_consistency(Reader *reader) {
    const Drill *drill = reader->drill;
    return require(reader, drill->longest_leg_seconds >= drill->shortest_leg_seconds, "longest_leg",
                   "is less than shortest_leg") &&
           (drill_is_tracking(drill) ||
            (require(reader, drill->spacing >= LEAST_SPACING * drill->radius, "spacing",
                     "must be at least three times the radius") &&
             require(reader, has_room(drill), "spacing",
                     "leaves no room for that many targets: lower it, or widen the field")));
}

static bool parse(Drill *drill, const char *text, const char *path, Error *error) {
    *drill = (Drill){.level = 1, .target_count = 1};
    Reader reader = {.drill = drill, .error = error};
    ini_text_visit(text, visit_line, &reader);
    if (!reader.failed && check_keys(&reader) && check_consistency(&reader)) {
        return true;
    }
    const Error cause = *error;
    return error_set(error, "%s: line %d: %s", path, reader.line, cause.message);
}

bool drill_load(Drill *drill, const Source *source, Error *error) {
    Bytes text = {0};
    const bool loaded =
        source->read(source->context, source->path, &text, error) &&
        (text.size <= SIZE_LIMIT ||
         error_set(error, "%s: over %d KB, which is too large for a drill", source->path,
                   SIZE_LIMIT >> 10)) &&
        ini_text_check(&text, source->path, error) &&
        parse(drill, text.size > 0 ? (const char *)text.data : "", source->path, error);
    bytes_free(&text);
    return loaded;
}
