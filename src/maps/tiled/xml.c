// XML to a tree. A table says where in Tiled's JSON each element belongs.

#include "tree.h"

#include <expat.h>

#include <string.h>

enum {
    BLOCK_SIZE = 1 << 20,
    MAX_BLOCKS_IN_A_TAG = 4, // Expat keeps a whole tag in memory, several times over.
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

typedef struct XmlReader {
    XML_Parser parser;
    Element open[TREE_MAX_DEPTH + 1]; // The first stands for the file.
    size_t depth;
    Bytes text;
    size_t *value_count;
    int32_t blocks_in_tag;
    bool finished;
    bool failed;
    Error *error;
} XmlReader;

static void fail(XmlReader *reader) {
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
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

static void add_text(XmlReader *reader, cJSON *node, const char *key, const char *text) {
    if (text != NULL) {
        ++*reader->value_count;
        cJSON_AddStringToObject(node, key, text);
    }
}

static cJSON *add_item(XmlReader *reader, cJSON *parent, const char *key) {
    cJSON *list = tree_member(parent, key);
    if (list == NULL) {
        list = cJSON_AddArrayToObject(parent, key);
        ++*reader->value_count;
    }
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    ++*reader->value_count;
    return item;
}

// From "0,0 16,0 8,12".
static void add_corners(XmlReader *reader, cJSON *object, const char *points) {
    while (points != NULL && *points != '\0' && *reader->value_count <= TREE_MAX_VALUES) {
        const size_t x_length = strcspn(points, ", ");
        cJSON *corner = add_item(reader, object, "polygon");
        cJSON_AddNumberToObject(corner, "x", tree_parse_number(points, 0.0));
        points += x_length + strspn(points + x_length, ", ");
        cJSON_AddNumberToObject(corner, "y", tree_parse_number(points, 0.0));
        points += strcspn(points, " ");
        points += strspn(points, " ");
        *reader->value_count += 2;
    }
}

// Returns the node that the element's children belong to.
static cJSON *place(XmlReader *reader, const Rule *rule, cJSON *parent, const char **attributes) {
    cJSON *node = parent;
    switch (rule->role) {
    case ROLE_CELL:
        bytes_append_text(&reader->text, attribute(attributes, "gid") == NULL
                                             ? "0"
                                             : attribute(attributes, "gid"));
        bytes_append_text(&reader->text, ",");
        return parent;
    case ROLE_IMAGE:
        add_text(reader, parent, "image", attribute(attributes, "source"));
        add_text(reader, parent, "transparentcolor", attribute(attributes, "trans"));
        return parent;
    case ROLE_PIXELS:
        bytes_append_text(&reader->text, "data:;base64,");
        return parent;
    case ROLE_POLYGON:
        add_corners(reader, parent, attribute(attributes, "points"));
        return parent;
    case ROLE_ITEM:
        node = add_item(reader, parent, rule->key);
        break;
    case ROLE_MEMBER:
        node = cJSON_AddObjectToObject(parent, rule->key);
        ++*reader->value_count;
        break;
    case ROLE_MERGED:
        break;
    }
    add_text(reader, node, "type", rule->type);
    for (; *attributes != NULL; attributes += 2) {
        add_text(reader, node, attributes[0], attributes[1]);
    }
    return node;
}

static void XMLCALL begin_element(void *context, const char *name, const char **attributes) {
    XmlReader *reader = context;
    reader->blocks_in_tag = 0;
    if (!tree_is_within_limits(reader->depth + 1, *reader->value_count, reader->error)) {
        fail(reader);
        return;
    }
    const Element parent = reader->open[reader->depth];
    Element element = {0};
    if (reader->depth == 0) {
        element.rule = find_rule(ROOT_RULES, COUNT_OF(ROOT_RULES), name, "");
    } else if (parent.rule != NULL) {
        element.rule = find_rule(RULES, COUNT_OF(RULES), name, parent.rule->element);
    }
    if (element.rule != NULL) {
        reader->text.size = element.rule->text_key == NULL ? reader->text.size : 0;
        element.node = place(reader, element.rule, parent.node, attributes);
    }
    reader->open[++reader->depth] = element;
}

static void XMLCALL end_element(void *context, const char *name) {
    (void)name;
    XmlReader *reader = context;
    if (reader->failed) {
        return;
    }
    const Element element = reader->open[reader->depth--];
    if (element.rule != NULL && element.rule->text_key != NULL) {
        bytes_append_text(&reader->text, "");
        add_text(reader, element.node, element.rule->text_key, (const char *)reader->text.data);
        reader->text.size = 0;
    }
    if (reader->depth == 0) {
        reader->finished = true;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void XMLCALL take_text(void *context, const char *text, int length) {
    XmlReader *reader = context;
    const Rule *rule = reader->open[reader->depth].rule;
    reader->blocks_in_tag = 0;
    if (rule != NULL && rule->text_key != NULL) {
        bytes_append(&reader->text, text, (size_t)length);
    }
}

// Entities and default attributes can make a small file stand for a vast one.
static void XMLCALL begin_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    XmlReader *reader = context;
    if (has_declarations) {
        error_set(reader->error,
                  "the XML declares entities or types of its own, which a map may not");
        fail(reader);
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

static bool parse(XmlReader *reader, const uint8_t *text, size_t size) {
    enum XML_Status status = XML_STATUS_OK;
    for (size_t at = 0; at < size && status == XML_STATUS_OK; at += BLOCK_SIZE) {
        if (reader->blocks_in_tag++ > MAX_BLOCKS_IN_A_TAG) {
            return error_set(reader->error, "a tag is past the limit of %d MiB",
                             MAX_BLOCKS_IN_A_TAG);
        }
        const bool last = size - at <= BLOCK_SIZE;
        status = XML_Parse(reader->parser, (const char *)text + at,
                           last ? (int)(size - at) : BLOCK_SIZE, last);
    }
    if (reader->finished || reader->failed) {
        return !reader->failed;
    }
    return error_set(reader->error, "the XML is damaged or cut short at line %lu: %s",
                     (unsigned long)XML_GetCurrentLineNumber(reader->parser),
                     XML_ErrorString(XML_GetErrorCode(reader->parser)));
}

cJSON *tree_from_xml(const uint8_t *text, size_t size, size_t *value_count, Error *error) {
    // An editor that saves as UTF-16 leaves the declaration saying UTF-8.
    const bool is_utf16 = text[0] != '<' || text[1] == '\0';
    cJSON *root = cJSON_CreateObject();
    XmlReader reader = {.parser = XML_ParserCreate(is_utf16 ? "UTF-16" : NULL),
                        .open = {{.node = root}},
                        .error = error};
    reader.value_count = value_count;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, begin_doctype);
    XML_SetUnknownEncodingHandler(reader.parser, assume_latin_1, NULL);
    const bool ok = parse(&reader, text, size) && tree_is_within_limits(0, *value_count, error);
    XML_ParserFree(reader.parser);
    bytes_free(&reader.text);
    if (!ok) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}
