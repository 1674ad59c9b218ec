// XML to a tree. A table says where in Tiled's JSON each element belongs.

#include "tree.h"

#include <expat.h>

#include <string.h>

enum {
    PIECE_SIZE = 1 << 20,
    MAX_PIECES_IN_A_TAG = 4, // Expat keeps a whole tag in memory, several times over.
};

typedef enum Role {
    ROLE_ITEM,   // An object, added to its parent's list.
    ROLE_MEMBER, // An object, as a member of its parent.
    ROLE_MERGED, // Its attributes and children are its parent's.
    ROLE_IMAGE,
    ROLE_PIXELS,
    ROLE_CELL,
    ROLE_POLYGON,
} Role;

typedef struct Rule {
    const char *element;
    const char *parent; // NULL for any.
    Role role;
    const char *key;
    const char *type;     // To give it.
    const char *text_key; // Where its text goes.
} Rule;

// The first that matches holds. Other elements are skipped, with all that is in them.
static const Rule RULES[] = {
    {"tile", "data", ROLE_CELL, NULL, NULL, NULL},
    {"tile", "chunk", ROLE_CELL, NULL, NULL, NULL},
    {"tile", "tileset", ROLE_ITEM, "tiles", NULL, NULL},
    {"tileset", "template", ROLE_MEMBER, "tileset", NULL, NULL},
    {"tileset", "map", ROLE_ITEM, "tilesets", NULL, NULL},
    {"tileoffset", "tileset", ROLE_MEMBER, "tileoffset", NULL, NULL},
    {"image", NULL, ROLE_IMAGE, NULL, NULL, NULL},
    {"data", "image", ROLE_PIXELS, NULL, NULL, "image"},
    {"animation", "tile", ROLE_MERGED, NULL, NULL, NULL},
    {"frame", "animation", ROLE_ITEM, "animation", NULL, NULL},
    {"objectgroup", "tile", ROLE_MEMBER, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, ROLE_ITEM, "layers", "objectgroup", NULL},
    {"layer", NULL, ROLE_ITEM, "layers", "tilelayer", NULL},
    {"imagelayer", NULL, ROLE_ITEM, "layers", "imagelayer", NULL},
    {"group", NULL, ROLE_ITEM, "layers", "group", NULL},
    {"data", "layer", ROLE_MERGED, NULL, NULL, "data"},
    {"chunk", "data", ROLE_ITEM, "chunks", NULL, "data"},
    {"object", "template", ROLE_MEMBER, "object", NULL, NULL},
    {"object", "objectgroup", ROLE_ITEM, "objects", NULL, NULL},
    {"ellipse", "object", ROLE_MEMBER, "ellipse", NULL, NULL},
    {"polyline", "object", ROLE_MEMBER, "polyline", NULL, NULL},
    {"polygon", "object", ROLE_POLYGON, "polygon", NULL, NULL},
    {"properties", NULL, ROLE_MERGED, NULL, NULL, NULL},
    {"property", "properties", ROLE_ITEM, "properties", NULL, NULL},
};

static const Rule ROOT_RULES[] = {
    {"map", NULL, ROLE_MERGED, NULL, "map", NULL},
    {"tileset", NULL, ROLE_MERGED, NULL, "tileset", NULL},
    {"template", NULL, ROLE_MERGED, NULL, "template", NULL},
};

typedef struct Element {
    const Rule *rule; // NULL if it is skipped.
    cJSON *node;
} Element;

typedef struct Builder {
    XML_Parser parser;
    Element open[TREE_MAX_DEPTH + 1]; // The first stands for the file.
    size_t depth;
    Bytes text;
    size_t *value_count;
    int32_t pieces_in_tag;
    bool finished;
    bool failed;
    Error *error;
} Builder;

static void fail(Builder *builder) {
    builder->failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const Rule *find_rule(const Rule *rules, size_t count, const char *name,
                             const char *parent) {
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        if (strcmp(rule->element, name) == 0 &&
            (rule->parent == NULL || strcmp(rule->parent, parent) == 0)) {
            return rule;
        }
    }
    return NULL;
}

static const char *attribute(const char **attributes, const char *name) {
    while (*attributes != NULL && strcmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes == NULL ? NULL : attributes[1];
}

static void add_text(Builder *builder, cJSON *node, const char *key, const char *text) {
    if (text != NULL) {
        ++*builder->value_count;
        cJSON_AddStringToObject(node, key, text);
    }
}

static cJSON *add_item(Builder *builder, cJSON *parent, const char *key) {
    cJSON *list = tree_member(parent, key);
    if (list == NULL) {
        list = cJSON_AddArrayToObject(parent, key);
        ++*builder->value_count;
    }
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    ++*builder->value_count;
    return item;
}

// From "0,0 16,0 8,12".
static void add_corners(Builder *builder, cJSON *object, const char *points) {
    while (points != NULL && *points != '\0' && *builder->value_count <= TREE_MAX_VALUES) {
        const size_t x_length = strcspn(points, ", ");
        cJSON *corner = add_item(builder, object, "polygon");
        cJSON_AddNumberToObject(corner, "x", tree_parse_number(points, 0.0));
        points += x_length + strspn(points + x_length, ", ");
        cJSON_AddNumberToObject(corner, "y", tree_parse_number(points, 0.0));
        points += strcspn(points, " ");
        points += strspn(points, " ");
        *builder->value_count += 2;
    }
}

// Returns the node that the element's children belong to.
static cJSON *place(Builder *builder, const Rule *rule, cJSON *parent, const char **attributes) {
    cJSON *node = parent;
    switch (rule->role) {
    case ROLE_CELL:
        bytes_append_text(&builder->text, attribute(attributes, "gid") == NULL
                                              ? "0"
                                              : attribute(attributes, "gid"));
        bytes_append_text(&builder->text, ",");
        return parent;
    case ROLE_IMAGE:
        add_text(builder, parent, "image", attribute(attributes, "source"));
        add_text(builder, parent, "transparentcolor", attribute(attributes, "trans"));
        return parent;
    case ROLE_PIXELS:
        bytes_append_text(&builder->text, "data:;base64,");
        return parent;
    case ROLE_POLYGON:
        add_corners(builder, parent, attribute(attributes, "points"));
        return parent;
    case ROLE_ITEM:
        node = add_item(builder, parent, rule->key);
        break;
    case ROLE_MEMBER:
        node = cJSON_AddObjectToObject(parent, rule->key);
        ++*builder->value_count;
        break;
    case ROLE_MERGED:
        break;
    }
    add_text(builder, node, "type", rule->type);
    for (; *attributes != NULL; attributes += 2) {
        add_text(builder, node, attributes[0], attributes[1]);
    }
    return node;
}

static void XMLCALL begin_element(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    builder->pieces_in_tag = 0;
    if (!tree_is_within_limits(builder->depth + 1, *builder->value_count, builder->error)) {
        fail(builder);
        return;
    }
    const Element parent = builder->open[builder->depth];
    Element element = {0};
    if (builder->depth == 0) {
        element.rule = find_rule(ROOT_RULES, COUNT_OF(ROOT_RULES), name, "");
    } else if (parent.rule != NULL) {
        element.rule = find_rule(RULES, COUNT_OF(RULES), name, parent.rule->element);
    }
    if (element.rule != NULL) {
        builder->text.size = element.rule->text_key == NULL ? builder->text.size : 0;
        element.node = place(builder, element.rule, parent.node, attributes);
    }
    builder->open[++builder->depth] = element;
}

static void XMLCALL end_element(void *context, const char *name) {
    (void)name;
    Builder *builder = context;
    if (builder->failed) {
        return;
    }
    const Element element = builder->open[builder->depth--];
    if (element.rule != NULL && element.rule->text_key != NULL) {
        bytes_append_text(&builder->text, "");
        add_text(builder, element.node, element.rule->text_key, (const char *)builder->text.data);
        builder->text.size = 0;
    }
    if (builder->depth == 0) {
        builder->finished = true;
        XML_StopParser(builder->parser, XML_FALSE);
    }
}

static void XMLCALL take_text(void *context, const char *text, int length) {
    Builder *builder = context;
    const Rule *rule = builder->open[builder->depth].rule;
    builder->pieces_in_tag = 0;
    if (rule != NULL && rule->text_key != NULL) {
        bytes_append(&builder->text, text, (size_t)length);
    }
}

// Entities and default attributes can make a small file stand for a vast one.
static void XMLCALL begin_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    Builder *builder = context;
    if (has_declarations) {
        error_set(builder->error,
                  "the XML declares entities or types of its own, which a map may not");
        fail(builder);
    }
}

// Only names could be in a Windows code page, and the words that matter are ASCII.
static int XMLCALL assume_latin_1(void *context, const char *name, XML_Encoding *encoding) {
    (void)context;
    (void)name;
    for (size_t i = 0; i < COUNT_OF(encoding->map); i++) {
        encoding->map[i] = (int)i;
    }
    return XML_STATUS_OK;
}

static bool parse(Builder *builder, const uint8_t *text, size_t size) {
    enum XML_Status status = XML_STATUS_OK;
    for (size_t at = 0; at < size && status == XML_STATUS_OK; at += PIECE_SIZE) {
        if (builder->pieces_in_tag++ > MAX_PIECES_IN_A_TAG) {
            return error_set(builder->error, "a tag is past the limit of %d MiB",
                             MAX_PIECES_IN_A_TAG);
        }
        const bool last = size - at <= PIECE_SIZE;
        status = XML_Parse(builder->parser, (const char *)text + at,
                           last ? (int)(size - at) : PIECE_SIZE, last);
    }
    if (builder->finished || builder->failed) {
        return !builder->failed;
    }
    return error_set(builder->error, "the XML is damaged or cut short at line %lu: %s",
                     (unsigned long)XML_GetCurrentLineNumber(builder->parser),
                     XML_ErrorString(XML_GetErrorCode(builder->parser)));
}

cJSON *tree_from_xml(const uint8_t *text, size_t size, size_t *value_count, Error *error) {
    // An editor that saves as UTF-16 leaves the declaration saying UTF-8.
    const bool is_utf16 = text[0] != '<' || text[1] == '\0';
    cJSON *root = cJSON_CreateObject();
    Builder builder = {.parser = XML_ParserCreate(is_utf16 ? "UTF-16" : NULL),
                       .open = {{.node = root}},
                       .error = error};
    builder.value_count = value_count;
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, begin_doctype);
    XML_SetUnknownEncodingHandler(builder.parser, assume_latin_1, NULL);
    const bool whole = parse(&builder, text, size) && tree_is_within_limits(0, *value_count, error);
    XML_ParserFree(builder.parser);
    bytes_free(&builder.text);
    if (!whole) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}
