#include "node.h"

#include <cJSON.h>

#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789ABCDEFabcdef"
#define LARGEST_NUMBER 10000.0

enum {
    COLOR_DIGITS = 6,
};

bool node_require(const Node *node, bool holds, const char *key, const char *complaint) {
    Builder *builder = node->builder;
    if (!holds && !builder->failed) {
        builder->failed = true;
        error_set(builder->error, "%s%s%s %s", builder->place, *builder->place == '\0' ? "" : ".",
                  key, complaint);
    }
    return holds;
}

static bool has_word(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = words; *at != '\0'; at += strspn(at, " ")) {
        const size_t span = strcspn(at, " ");
        if (span == length && strncmp(at, word, length) == 0) {
            return true;
        }
        at += span;
    }
    return false;
}

void node_check_keys(const Node *node, const char *keys, const char *more_keys) {
    const cJSON *objects[] = {node->json, cJSON_GetObjectItemCaseSensitive(node->json, "low")};
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        const cJSON *field = cJSON_IsObject(objects[i]) ? objects[i]->child : NULL;
        for (; field != NULL; field = field->next) {
            node_require(node, has_word(keys, field->string) || has_word(more_keys, field->string),
                         field->string, "is not a key that belongs here");
        }
    }
}

const cJSON *node_field(const Node *node, const char *key) {
    if (node->builder->failed) {
        return NULL;
    }
    const cJSON *low = node->builder->venue->quality == QUALITY_LOW
                           ? cJSON_GetObjectItemCaseSensitive(node->json, "low")
                           : NULL;
    const cJSON *field = cJSON_GetObjectItemCaseSensitive(low, key);
    return field != NULL ? field : cJSON_GetObjectItemCaseSensitive(node->json, key);
}

bool node_flag(const Node *node, const char *key) {
    const cJSON *field = node_field(node, key);
    node_require(node, field == NULL || cJSON_IsBool(field), key, "must be true or false");
    return cJSON_IsTrue(field);
}

static float read_number(const Node *node, const char *key, const cJSON *field, float fallback) {
    const bool is_number = cJSON_IsNumber(field) && fabs(field->valuedouble) <= LARGEST_NUMBER;
    node_require(node, field == NULL || is_number, key, "needs a number from -10000 to 10000");
    return is_number ? (float)field->valuedouble : fallback;
}

float node_number(const Node *node, const char *key, float fallback) {
    return read_number(node, key, node_field(node, key), fallback);
}

const char *node_text(const Node *node, const char *key, const char *fallback) {
    const cJSON *field = node_field(node, key);
    node_require(node, field == NULL || cJSON_IsString(field), key, "must be text");
    return field != NULL && cJSON_IsString(field) ? field->valuestring : fallback;
}

int32_t node_count(const Node *node, const char *key, int32_t fallback) {
    const float count = node_number(node, key, (float)fallback);
    const bool fits = count >= 1.0F && count <= (float)MAX_COUNT;
    return node_require(node, fits, key, "must be from 1 to 1000") ? (int32_t)count : fallback;
}

uint32_t node_choice(const Node *node, const char *key, const char *const *names,
                     uint32_t fallback) {
    const char *word = node_text(node, key, NULL);
    Phrase complaint = phrase("must be one of:");
    for (uint32_t i = 0; word != NULL && names[i] != NULL; i++) {
        if (strcmp(word, names[i]) == 0) {
            return i;
        }
        text_append(complaint.text, sizeof complaint.text, " %s", names[i]);
    }
    node_require(node, word == NULL, key, complaint.text);
    return fallback;
}

void node_read_numbers(const Node *node, const char *key, const cJSON *list, float *numbers,
                       int32_t least, int32_t most) {
    const int32_t count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    if (node_require(node, count >= least && count <= most, key,
                     "has a list with too few or too many numbers")) {
        for (int32_t i = 0; i < count; i++) {
            numbers[i] = read_number(node, key, cJSON_GetArrayItem(list, i), numbers[i]);
        }
    }
}

static void read_components(const Node *node, const char *key, float *components, int32_t count) {
    const cJSON *field = node_field(node, key);
    if (cJSON_IsArray(field)) {
        node_read_numbers(node, key, field, components, count, count);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        components[i] = read_number(node, key, field, components[i]);
    }
}

vec2s node_pair(const Node *node, const char *key, vec2s fallback) {
    read_components(node, key, fallback.raw, 2);
    return fallback;
}

vec3s node_vector(const Node *node, const char *key, vec3s fallback) {
    read_components(node, key, fallback.raw, 3);
    return fallback;
}

Points node_points(const Node *node, const char *key, int32_t least) {
    const cJSON *list = node_field(node, key);
    const int32_t count = cJSON_GetArraySize(list);
    if (!node_require(node, count >= least && count <= MAX_POINTS, key,
                      "has too few points, or over 96")) {
        return (Points){.count = least};
    }
    Points points = {.count = count};
    for (int32_t i = 0; i < count; i++) {
        node_read_numbers(node, key, cJSON_GetArrayItem(list, i), points.list[i].raw, 2, 3);
    }
    return points;
}

Paint node_read_paint(const Node *node, const char *key, const cJSON *name) {
    static const struct {
        const char *suffix;
        Paint (*make)(Color color);
    } FINISHES[] = {{"", paint_matte},
                    {" wood", paint_wood},
                    {" planks", paint_planks},
                    {" gloss", paint_gloss},
                    {" glow", paint_glow}};
    const char *text = cJSON_IsString(name) ? name->valuestring : "";
    const cJSON *palette = cJSON_GetObjectItemCaseSensitive(node->builder->root, "paints");
    const cJSON *named = cJSON_GetObjectItemCaseSensitive(palette, text);
    text = cJSON_IsString(named) ? named->valuestring : text;
    const bool has_color = text[0] == '#' && strspn(text + 1, HEX_DIGITS) == COLOR_DIGITS;
    for (size_t i = 0; has_color && i < COUNT_OF(FINISHES); i++) {
        if (strcmp(text + 1 + COLOR_DIGITS, FINISHES[i].suffix) == 0) {
            return FINISHES[i].make(color_of_rgb((int32_t)strtol(text + 1, NULL, 16)));
        }
    }
    node_require(node, false, key, phrase("has \"%s\", which is not a paint", text).text);
    return paint_matte(COLOR_WHITE);
}

Color node_color(const Node *node, const char *key, Color fallback) {
    const cJSON *field = node_field(node, key);
    return field == NULL ? fallback : node_read_paint(node, key, field).color;
}

Paints node_paints(const Node *node, const char *key, Paints fallback) {
    const cJSON *field = node_field(node, key);
    if (!cJSON_IsArray(field)) {
        return field == NULL ? fallback : (Paints){{node_read_paint(node, key, field)}, 1};
    }
    Paints paints = {.count = cJSON_GetArraySize(field)};
    if (!node_require(node, paints.count >= 1 && paints.count <= MAX_PAINTS, key,
                      "needs from 1 to 8 paints")) {
        return fallback;
    }
    for (int32_t i = 0; i < paints.count; i++) {
        paints.list[i] = node_read_paint(node, key, cJSON_GetArrayItem(field, i));
    }
    return paints;
}

Paint node_paint(const Node *node, int32_t index) {
    Paint paint = node->paints.list[index % node->paints.count];
    paint.color = color_shade(paint.color, node->shade);
    return paint;
}

MeshPen node_pen(const Node *node, int32_t index) {
    return pen_painted(pen_for(&node->builder->shape), node_paint(node, index));
}

vec3s node_locate(const Node *node, vec3s point) {
    return glms_mat4_mulv3(node->transform, point, 1.0F);
}
