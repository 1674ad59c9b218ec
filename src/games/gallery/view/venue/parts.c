// Walks the tree of parts: places and copies each, and hands it to its shape.
#include "build.h"

#include "boardwalk/sim/random.h"

#include <cJSON.h>
#include <cglm/struct/affine.h>

#include <string.h>

#define COMMON_KEYS                                                                           \
    "note low only layer range paint paint_each shade at turn scale mirror repeat step ring " \
    "ring_radius ring_arc ring_axis places scatter vary seed spin sway bob period fade "      \
    "fade_along rough mottle facets faces ground"

enum {
    MAX_DEPTH = 16,
};

typedef struct Shape {
    const char *name;
    const char *keys; // Beside its name and the common ones.
    void (*build)(const Node *node);
} Shape;

static void shape_parts(const Node *node) {
    parts_build(node, "parts", node_field(node, "parts"));
}

static void shape_use(const Node *node) {
    const char *name = node_text(node, "use", "");
    const cJSON *pieces = cJSON_GetObjectItemCaseSensitive(node->builder->root, "pieces");
    const cJSON *piece = cJSON_GetObjectItemCaseSensitive(pieces, name);
    if (node_require(node, piece != NULL, "use", "names no piece")) {
        parts_build(node, name, piece);
    }
}

static const Shape SHAPES[] = {
    {"parts", "", shape_parts},
    {"use", "", shape_use},
    {"board", "cuts stripes", shape_board},
    {"floor", "cuts stripes", shape_floor},
    {"quad", "cuts", shape_quad},
    {"disc", "hole arc sides stripes", shape_disc},
    {"outline", "depth", shape_outline},
    {"waves", "crests", shape_waves},
    {"box", "bevel cuts omit", shape_box},
    {"moulding", "cuts", shape_moulding},
    {"lathe", "arc sides stripes", shape_lathe},
    {"sphere", "sides", shape_sphere},
    {"tube", "radius sides", shape_tube},
    {"sky", "radius arc sides", shape_sky},
    {"cloth", "stripes sag spans cuts", shape_cloth},
    {"valance", "stripes sides", shape_valance},
    {"curtain", "folds tie", shape_curtain},
    {"string", "sag radius bulbs flags size twinkle", shape_string},
    {"picture", "size", shape_picture},
    {"spot", "opacity twinkle", shape_spot},
    {"bulb", "opacity twinkle", shape_bulb},
    {"firework", "", shape_firework},
    {"lamp", "reach", shape_lamp},
    {"corners", "", shape_corners},
};

mat4s parts_rotation(vec3s degrees) {
    const mat4s yawed = glms_rotate_make(glm_rad(degrees.y), GLMS_YUP);
    return glms_rotate_z(glms_rotate_x(yawed, glm_rad(degrees.x)), glm_rad(degrees.z));
}

// Wood has sections of its own, so that it can be drawn together.
size_t parts_section(const Node *node) {
    Venue *venue = node->builder->venue;
    const VenueSection *last =
        venue->section_count > 0 ? &venue->sections[venue->section_count - 1] : NULL;
    const bool wooden = node->builder->shape.wood.end > 0;
    if (last == NULL || last->layer != node->section.layer || last->group != node->section.group ||
        wooden != (last->mesh.wood.end > 0)) {
        MEMORY_APPEND(venue->sections, venue->section_count, venue->section_capacity,
                      node->section);
    }
    return venue->section_count - 1;
}

// One number is a turn about y.
static vec3s read_turn(const Node *node, const char *key) {
    const vec3s degrees = node_vector(node, key, GLMS_VEC3_ZERO);
    return cJSON_IsNumber(node_field(node, key)) ? vector(0.0F, degrees.y, 0.0F) : degrees;
}

static void read_section(Node *node) {
    static const char *const LAYERS[] = {"far", "shell", "fittings", "vehicle", NULL};
    VenueSection *section = &node->section;
    section->layer = (Layer)node_choice(node, "layer", LAYERS, section->layer);
    if (node_field(node, "range") != NULL) {
        const vec2s range = node_pair(node, "range", point(0.0F, 0.0F));
        const float z = node_locate(node, GLMS_VEC3_ZERO).z;
        section->high_z = z + range.x;
        section->low_z = z - range.y;
        section->group = ++node->builder->group_count;
    }
    if (node_field(node, "spin") != NULL || node_field(node, "sway") != NULL ||
        node_field(node, "bob") != NULL) {
        section->animation =
            (Animation){node->transform, read_turn(node, "spin"), read_turn(node, "sway"),
                        node_number(node, "bob", 0.0F), node_number(node, "period", 4.0F)};
        node_require(node, section->animation.period_seconds > 0.0F, "period", "must be positive");
        section->group = ++node->builder->group_count;
    }
}

static int32_t copy_count(const Node *node) {
    const int32_t places = cJSON_GetArraySize(node_field(node, "places"));
    return places > 0 ? places : node_count(node, "ring", node_count(node, "repeat", 1));
}

// About y, each copy faces the middle. About z, each points outwards.
static mat4s ring_place(const Node *node, int32_t index) {
    static const char *const AXES[] = {"y", "z", NULL};
    const vec2s arc = node_pair(node, "ring_arc", point(0.0F, 360.0F));
    const int32_t gaps = copy_count(node) - (node_field(node, "ring_arc") == NULL ? 0 : 1);
    const float angle = -glm_rad(glm_lerp(arc.x, arc.y, (float)index / fmaxf((float)gaps, 1.0F)));
    const float radius = node_number(node, "ring_radius", 0.0F);
    return node_choice(node, "ring_axis", AXES, 0) == 0
               ? glms_translate_z(glms_rotate_make(angle, GLMS_YUP), -radius)
               : glms_translate_y(glms_rotate_make(angle, GLMS_ZUP), radius);
}

static mat4s copy_place(const Node *node, int32_t index) {
    const cJSON *listed = cJSON_GetArrayItem(node_field(node, "places"), index);
    if (listed != NULL) {
        float place[] = {0.0F, 0.0F, 0.0F, 0.0F, 1.0F};
        node_read_numbers(node, "places", listed, place, 3, (int32_t)COUNT_OF(place));
        const mat4s moved = glms_translate_make(vector(place[0], place[1], place[2]));
        return glms_scale_uni(glms_rotate_y(moved, glm_rad(place[3])), place[4]);
    }
    const vec3s step = node_vector(node, "step", GLMS_VEC3_ZERO);
    const mat4s stepped = glms_translate_make(glms_vec3_scale(step, (float)index));
    return node_field(node, "ring") == NULL ? stepped
                                            : glms_mat4_mul(stepped, ring_place(node, index));
}

static void build_copy(Node node, const Shape *shape, int32_t index, Random *random) {
    vec3s offset = node_vector(&node, "scatter", GLMS_VEC3_ZERO);
    for (size_t axis = 0; axis < 3; axis++) {
        offset.raw[axis] *= random_between(random, -0.5F, 0.5F);
    }
    const float vary = node_number(&node, "vary", 0.0F);
    const float size = 1.0F + random_between(random, -vary, vary);
    node.shade *= 1.0F + random_between(random, -vary, vary) / 3.0F;

    node.transform = glms_translate(node.transform, node_vector(&node, "at", GLMS_VEC3_ZERO));
    node.transform =
        glms_translate(glms_mat4_mul(node.transform, copy_place(&node, index)), offset);
    node.transform = glms_mat4_mul(node.transform, parts_rotation(read_turn(&node, "turn")));
    read_section(&node);
    node.transform = glms_scale(node.transform,
                                glms_vec3_scale(node_vector(&node, "scale", GLMS_VEC3_ONE), size));
    const Paints each = node_paints(&node, "paint_each", (Paints){0});
    if (each.count > 0) {
        node.paints = (Paints){{each.list[index % each.count]}, 1};
    }
    shape->build(&node);
    finish_shape(&node);
}

// The seed comes from the place, so that scatter is the same at every quality.
static void build_copies(const Node *node, const Shape *shape) {
    const vec3s origin = node_locate(node, node_vector(node, "at", GLMS_VEC3_ZERO));
    const float mixed = glms_vec3_dot(origin, vector(131.0F, 517.0F, 71.0F));
    Random random = {(uint64_t)lroundf(mixed) + (uint64_t)node_count(node, "seed", 1)};
    const int32_t count = copy_count(node);
    for (int32_t i = 0; i < count && !node->builder->failed; i++) {
        build_copy(*node, shape, i, &random);
    }
}

static const Shape *shape_of(const Node *node) {
    for (const Shape *shape = SHAPES; shape < SHAPES + COUNT_OF(SHAPES); shape++) {
        if (cJSON_GetObjectItemCaseSensitive(node->json, shape->name) != NULL) {
            node_check_keys(node, COMMON_KEYS, phrase("%s %s", shape->name, shape->keys).text);
            return shape;
        }
    }
    node_require(node, false, "shape", "is missing");
    return NULL;
}

static void build_part(Node node) {
    static const char *const DETAILS[] = {"low", "fine", NULL};
    static const char *const AXES[] = {"x", "y", "z", NULL};
    const Shape *shape = shape_of(&node);
    const uint32_t detail = node.builder->venue->quality == QUALITY_LOW ? 0 : 1;
    if (shape == NULL || node_choice(&node, "only", DETAILS, detail) != detail) {
        return;
    }
    node.paints = node_paints(&node, "paint", node.paints);
    node.shade *= node_number(&node, "shade", 1.0F);
    build_copies(&node, shape);
    if (node_field(&node, "mirror") != NULL) {
        vec3s reflection = GLMS_VEC3_ONE;
        reflection.raw[node_choice(&node, "mirror", AXES, 0)] = -1.0F;
        node.transform = glms_scale(node.transform, reflection);
        build_copies(&node, shape);
    }
}

void parts_build(const Node *parent, const char *name, const cJSON *list) {
    char *place = parent->builder->place;
    const size_t length = strlen(place);
    if (!node_require(parent, cJSON_IsArray(list), name, "must be a list of parts") ||
        !node_require(parent, parent->depth < MAX_DEPTH, name, "is nested too deeply")) {
        return;
    }
    Node node = *parent;
    node.depth++;
    int32_t index = 0;
    for (node.json = cJSON_GetArrayItem(list, 0); node.json != NULL; node.json = node.json->next) {
        text_append(place, sizeof parent->builder->place, "%s%s[%d]", length > 0 ? "." : "", name,
                    index++);
        build_part(node);
        place[length] = '\0';
    }
}
