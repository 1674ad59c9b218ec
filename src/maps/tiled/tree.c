#include "tree.h"

#include "../words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_NUMBER 4294967296.0

enum {
    LONGEST_NUMBER = 40,
    MEMBERS_SEARCHED = 128, // Tiled writes fewer than 30. The bound keeps every search short.
};

static bool begins_with(const Bytes *file, const char *start, size_t size) {
    return file->size >= size && memcmp(file->data, start, size) == 0;
}

static bool is_utf16_xml(const Bytes *file) {
    return begins_with(file, "\xFF\xFE<\0", 4) || begins_with(file, "\xFE\xFF\0<", 4) ||
           begins_with(file, "<\0", 2) || begins_with(file, "\0<", 2);
}

cJSON *tree_parse(Bytes *file, size_t *value_count, MapFormat *format, Error *error) {
    if (file->size == 0) {
        error_set(error, "the file is empty");
        return NULL;
    }
    const char *text = (const char *)file->data;
    size_t start = (size_t)(text_past_mark(text) - text);
    start += strspn(text + start, " \t\r\n");
    *format = file->data[start] == '{' ? MAP_JSON : MAP_TMX;
    if (*format == MAP_JSON) {
        return tree_from_json((char *)file->data + start, file->size - start, value_count, error);
    }
    if (file->data[start] == '<' || is_utf16_xml(file)) {
        return tree_from_xml(file->data + start, file->size - start, value_count, error);
    }
    if (begins_with(file, "\xFF\xFE{", 3) || begins_with(file, "\xFE\xFF\0{", 4)) {
        error_set(error, "the JSON is in UTF-16: save it as UTF-8");
    } else {
        error_set(error, "this is not a Mappy or Tiled file");
    }
    return NULL;
}

bool tree_is_within_limits(size_t depth, size_t value_count, Error *error) {
    if (depth > TREE_MAX_DEPTH) {
        return error_set(error, "it is nested past the limit of %d deep", TREE_MAX_DEPTH);
    }
    return value_count <= TREE_MAX_VALUES ||
           error_set(error, "the map is past the limit of %s values beside its cells",
                     phrase_grouped(TREE_MAX_VALUES).text);
}

cJSON *tree_member(const cJSON *node, const char *key) {
    cJSON *member = cJSON_IsObject(node) ? node->child : NULL;
    for (int32_t i = 0; i < MEMBERS_SEARCHED && member != NULL; i++, member = member->next) {
        if (member->string != NULL && strcmp(member->string, key) == 0) {
            return member;
        }
    }
    return NULL;
}

const cJSON *tree_first(const cJSON *node, const char *key) {
    const cJSON *list = tree_member(node, key);
    return list == NULL ? NULL : list->child;
}

static const char *text_of(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    return text == NULL ? "" : text;
}

const char *tree_text(const cJSON *node, const char *key) {
    return text_of(tree_member(node, key));
}

static double bounded(const cJSON *value, double otherwise) {
    return cJSON_IsNumber(value)
               ? fmax(-LARGEST_NUMBER, fmin(cJSON_GetNumberValue(value), LARGEST_NUMBER))
               : otherwise;
}

double tree_parse_number(const char *text, double otherwise) {
    cJSON *value = cJSON_Parse(phrase("%.*s", LONGEST_NUMBER, text).text);
    const double number = bounded(value, otherwise);
    cJSON_Delete(value);
    return number;
}

static double number_of(const cJSON *value, double otherwise) {
    return cJSON_IsString(value) ? tree_parse_number(text_of(value), otherwise)
                                 : bounded(value, otherwise);
}

double tree_number(const cJSON *node, const char *key, double otherwise) {
    return number_of(tree_member(node, key), otherwise);
}

int64_t tree_integer(const cJSON *node, const char *key, int64_t otherwise) {
    return (int64_t)tree_number(node, key, (double)otherwise);
}

// Anything but a false value is true, including a property with no value.
static bool is_true(const cJSON *value) {
    return !cJSON_IsFalse(value) && number_of(value, 1.0) != 0.0 &&
           !text_matches(text_of(value), "false") && !text_matches(text_of(value), "no");
}

bool tree_flag(const cJSON *node, const char *key, bool otherwise) {
    const cJSON *value = tree_member(node, key);
    return value == NULL ? otherwise : is_true(value);
}

// RRGGBB or AARRGGBB, with or without a #.
MapColor tree_color(const cJSON *node, const char *key, MapColor otherwise) {
    const char *text = tree_text(node, key);
    const char *digits = text[0] == '#' ? text + 1 : text;
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (length != 6 && length != 8) {
        return otherwise;
    }
    const unsigned long value = strtoul(digits, NULL, 16);
    return (MapColor){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                      length == 8 ? (uint8_t)(value >> 24) : UINT8_MAX};
}

static Meaning with_name(Meaning meaning, const char *name) {
    const Mark mark = word_mark(name);
    return (Meaning){mark == MARK_NONE ? meaning.mark : mark,
                     meaning.collides || word_means_solid(name)};
}

Meaning tree_meaning_of_properties(const cJSON *properties, Meaning inherited) {
    Meaning meaning = inherited;
    const cJSON *property = NULL;
    cJSON_ArrayForEach(property, properties) {
        // Before Tiled 1.2, JSON had them as the members of one object.
        const bool is_member = property->string != NULL;
        const char *name = is_member ? property->string : tree_text(property, "name");
        const cJSON *value = is_member ? property : tree_member(property, "value");
        if (word_means_kind(name)) {
            meaning = with_name(meaning, text_of(value));
        } else if (word_means_open(name)) {
            meaning.collides = !is_true(value);
        } else if (is_true(value)) {
            meaning = with_name(meaning, name);
        }
    }
    return meaning;
}

Meaning tree_meaning(const cJSON *node, Meaning inherited) {
    Meaning meaning = with_name(inherited, tree_text(node, "name"));
    meaning = with_name(meaning, tree_text(node, "type"));
    meaning = with_name(meaning, tree_text(node, "class"));
    return tree_meaning_of_properties(tree_member(node, "properties"), meaning);
}
