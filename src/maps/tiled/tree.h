// One of Tiled's files as a tree, in the shape of its JSON even if the file is XML. In both, a
// list of cells is one string of numbers: a node for each would take twenty times the memory.

#ifndef BOARDWALK_MAPS_TILED_TREE_H
#define BOARDWALK_MAPS_TILED_TREE_H

#include "boardwalk/maps/tile_map.h"

#include <cJSON.h>

enum {
    TREE_MAX_DEPTH = 128,
    TREE_MAX_VALUES = 1 << 21, // In all the files of a map.
};

// Both add to `value_count`, and return NULL on failure. The second alters the text.
cJSON *tree_from_xml(const uint8_t *text, size_t size, size_t *value_count, Error *error);
cJSON *tree_from_json(char *text, size_t size, size_t *value_count, Error *error);

// Whichever the content calls for.
cJSON *tree_parse(Bytes *file, size_t *value_count, MapFormat *format, Error *error);

// Fails, with the reason, if either is past its limit.
bool tree_is_within_limits(size_t depth, size_t value_count, Error *error);

// All of these take NULL for a node. A number may be written as a string, and a flag as either.
cJSON *tree_member(const cJSON *node, const char *key);
const cJSON *tree_first(const cJSON *node, const char *key); // Of the list or object there.
const char *tree_text(const cJSON *node, const char *key);   // "" if there is none.
double tree_number(const cJSON *node, const char *key, double otherwise); // Within 2^32 of 0.
int64_t tree_integer(const cJSON *node, const char *key, int64_t otherwise);
bool tree_flag(const cJSON *node, const char *key, bool otherwise);
MapColor tree_color(const cJSON *node, const char *key, MapColor otherwise);

// The same in every locale.
double tree_parse_number(const char *text, double otherwise);

typedef struct Meaning {
    Mark mark;
    bool collides;
} Meaning;

// What a tile, layer or object is, by its class, name or properties, over what it inherits.
Meaning tree_meaning(const cJSON *node, Meaning inherited);
Meaning tree_meaning_of_properties(const cJSON *properties, Meaning inherited);

#endif
