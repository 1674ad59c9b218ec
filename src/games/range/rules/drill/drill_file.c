// Reads a drill's INI file, which docs/drills.md describes. It stops at the first mistake.

#include "keys.h"

#include "boardwalk/base/ini_text.h"

#include <math.h>
#include <string.h>

enum {
    SIZE_LIMIT = 64 << 10,
};

// The keys of [drill], which are not in DRILL_KEYS.
typedef enum HeaderKey {
    HEADER_NAME,
    HEADER_FAMILY,
    HEADER_ABOUT,
    HEADER_LEVEL,
    HEADER_SKILL,
    HEADER_KEY_COUNT,
} HeaderKey;

static const char *const HEADER_KEYS[] = {"name", "family", "about", "level", "skill", NULL};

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

// A point or a comma is refused, since it may separate thousands.
static bool read_int(const IniLine *line, int32_t min, int32_t max, int32_t *number, Error *error) {
    uint64_t value = 0;
    if (!text_to_u64(unquoted(line).text, &value) || value < (uint64_t)min ||
        value > (uint64_t)max) {
        return error_set(error,
                         "%s must be a whole number from %d to %d, in digits alone, not \"%s\"",
                         line->key, min, max, line->value);
    }
    *number = (int32_t)value;
    return true;
}

static bool read_number(const IniLine *line, const DrillKey *key, Drill *drill, Error *error) {
    int32_t whole = 0;
    double value = 0.0;
    if (key->type == KEY_TYPE_INT &&
        !read_int(line, (int32_t)key->min, (int32_t)key->max, &whole, error)) {
        return false;
    }
    // The range applies after rounding: 0.1 as typed is just below the float 0.1.
    if (!ini_text_number(unquoted(line).text, "", &value) || !(fabs(value) <= 2.0 * key->max) ||
        (float)value < key->min || (float)value > key->max) {
        return error_set(error, "%s must be a number from %g to %g, not \"%s\"", line->key,
                         key->min, key->max, line->value);
    }
    drill_key_set(key, drill, (float)value);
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

// Copies `text` if it is of up to `longest` characters and can be shown. `what` names it in the
// error.
static bool copy_text(const char *what, const char *text, char *field, size_t longest,
                      Error *error) {
    if (!is_printable(text)) {
        return error_set(error, "%s must be UTF-8 text, without tabs; save the file as UTF-8",
                         what);
    }
    text_format(field, TEXT_SIZE(longest), "%s", text);
    return text_length(text) <= longest ||
           error_set(error, "%s is longer than %zu characters", what, longest);
}

static bool read_text(const IniLine *line, char *field, size_t longest, Error *error) {
    return copy_text(line->key, ini_text_words(line).text, field, longest, error);
}

// By its id or by its name. The ids end with NULL.
static bool read_choice(const IniLine *line, const char *const *ids, const char *const *names,
                        int32_t *choice, Error *error) {
    const Phrase word = unquoted(line);
    Phrase list = {0};
    for (int32_t i = 0; ids[i] != NULL; i++) {
        if (text_resembles(word.text, ids[i]) || text_resembles(word.text, names[i])) {
            *choice = i;
            return true;
        }
        const char *before_later = ids[i + 1] != NULL ? ", " : " or ";
        text_append(list.text, sizeof list.text, "%s%s", i > 0 ? before_later : "", ids[i]);
    }
    return error_set(error, "%s must be %s, not \"%s\"", line->key, list.text, line->value);
}

// Returns the index of the list's NULL if the word is not found.
static size_t find_word(const char *const *words, const char *word) {
    size_t index = 0;
    while (words[index] != NULL && !text_resembles(words[index], word)) {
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
    int32_t choice = 0;
    bool is_valid = false;
    switch (header) {
    case HEADER_NAME:
        return read_text(line, drill->name, DRILL_NAME_LENGTH, error) &&
               (drill->name[0] != '\0' || error_set(error, "the name is empty"));
    case HEADER_ABOUT:
        return read_text(line, drill->about, DRILL_ABOUT_LENGTH, error);
    case HEADER_FAMILY:
        is_valid = read_choice(line, FAMILY_IDS, FAMILY_NAMES, &choice, error);
        drill->family = (Family)choice;
        return is_valid;
    case HEADER_SKILL:
        is_valid = read_choice(line, SKILL_IDS, SKILL_NAMES, &choice, error);
        drill->skill = (Skill)choice;
        return is_valid;
    default:
        return read_int(line, 1, DRILL_LEVELS, &drill->level, error);
    }
}

static bool read_rank(const IniLine *line, Drill *drill, Error *error) {
    Rank rank = {0};
    if (drill->rank_count == DRILL_MAX_RANKS) {
        return error_set(error, "a drill may have at most %d ranks", DRILL_MAX_RANKS);
    }
    if (!copy_text("a rank's name", line->key, rank.name, RANK_NAME_LENGTH, error) ||
        !read_int(line, 1, DRILL_MAX_SCORE, &rank.score, error)) {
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
    if (text_resembles(line->section, "routine")) {
        return error_set(error, "this is a routine: play it with --routine, or from routines/");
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
    const DrillKey *key = drill_key_named(line->key);
    if (key == NULL) {
        return error_set(error, "there is no key \"%s\" under [%s]", line->key, line->section);
    }
    return check_section(line, key->section, error) &&
           set_once(line, &reader->key_lines[key - DRILL_KEYS], error) &&
           read_number(line, key, reader->drill, error);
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
    Drill *drill = reader->drill;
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
        const bool applies = drill_key_applies(key, drill);
        if (found ? !applies : applies && !key->is_optional) {
            reader->line = found ? reader->key_lines[i] : reader->header_lines[HEADER_FAMILY];
            return error_set(reader->error, "a %s drill%s %s %s under [%s]",
                             FAMILY_IDS[drill->family],
                             drill_has_figures(drill) ? " with figures" : "",
                             found ? "has no use for" : "needs", key->name, key->section);
        }
        if (!found) {
            drill_key_set(key, drill, key->usual);
        }
    }
    return true;
}

static bool complete(Reader *reader) {
    Drill *drill = reader->drill;
    drill_clear_unused(drill);
    if (reader->header_lines[HEADER_SKILL] == 0) {
        drill->skill = drill_usual_skill(drill->family);
    }
    const DrillFault fault = drill_find_fault(drill);
    if (fault.key != NULL) {
        reader->line = reader->key_lines[drill_key_named(fault.key) - DRILL_KEYS];
    }
    return fault.key == NULL || error_set(reader->error, "%s %s", fault.key, fault.complaint);
}

static bool parse(Drill *drill, const char *text, const char *path, Error *error) {
    *drill = (Drill){.level = 1};
    Reader reader = {.drill = drill, .error = error};
    ini_text_visit(text, visit_line, &reader);
    if (!reader.failed && check_keys(&reader) && complete(&reader)) {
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
