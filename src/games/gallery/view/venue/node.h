// One object of a scenery.json, while it is being built. After the first mistake in a file, every
// field reads as its fallback, so a shape needs no error handling of its own.
#ifndef BOARDWALK_GALLERY_VIEW_VENUE_NODE_H
#define BOARDWALK_GALLERY_VIEW_VENUE_NODE_H

#include "venue.h"

enum {
    MAX_PAINTS = 8,
    MAX_POINTS = 96,
    MAX_COUNT = 1000,
};

typedef struct Builder {
    Venue *venue;
    const struct cJSON *root;
    Mesh shape; // The one in hand, in its own frame.
    int32_t group_count;
    char place[256]; // Such as "parts[3].door[0]".
    Error *error;
    bool failed;
} Builder;

typedef struct Paints {
    Paint list[MAX_PAINTS];
    int32_t count;
} Paints;

typedef struct Points {
    vec3s list[MAX_POINTS];
    int32_t count;
} Points;

// A part starts as a copy of its parent, and so inherits all but the JSON.
typedef struct Node {
    Builder *builder;
    const struct cJSON *json;
    int32_t depth;
    mat4s transform;
    Paints paints;
    float shade;
    VenueSection section; // The one that its shapes belong in. It has no mesh.
} Node;

// Fails with the node's place, and `complaint` about `key`, unless a rule holds.
bool node_require(const Node *node, bool holds, const char *key, const char *complaint);

// Fails on a key that is in neither list of words.
void node_check_keys(const Node *node, const char *keys, const char *more_keys);

// NULL if it is absent. At low quality, the fields of the node's "low" come first.
const struct cJSON *node_field(const Node *node, const char *key);

bool node_flag(const Node *node, const char *key);
float node_number(const Node *node, const char *key, float fallback);
const char *node_text(const Node *node, const char *key, const char *fallback);

// From 1 to MAX_COUNT.
int32_t node_count(const Node *node, const char *key, int32_t fallback);

// The index of a word in `names`, which ends with NULL.
uint32_t node_choice(const Node *node, const char *key, const char *const *names,
                     uint32_t fallback);

// Reads a list of `least` to `most` numbers, over as many of `numbers`.
void node_read_numbers(const Node *node, const char *key, const struct cJSON *list, float *numbers,
                       int32_t least, int32_t most);

// One number stands for all.
vec2s node_pair(const Node *node, const char *key, vec2s fallback);
vec3s node_vector(const Node *node, const char *key, vec3s fallback);

// At least `least` of them, even after a failure. One that gives only x and y has a z of 0.
Points node_points(const Node *node, const char *key, int32_t least);

// A name from the file's "paints", or a colour and perhaps a finish, such as "#8A5A3C wood".
Paint node_read_paint(const Node *node, const char *key, const struct cJSON *name);
Color node_color(const Node *node, const char *key, Color fallback);

// One paint, or a list.
Paints node_paints(const Node *node, const char *key, Paints fallback);

// Counting round the node's paints, and with its shade.
Paint node_paint(const Node *node, int32_t index);

// Draws the shape in hand, with that paint.
MeshPen node_pen(const Node *node, int32_t index);

// Where a point of the node's own frame is in the venue.
vec3s node_locate(const Node *node, vec3s point);

#endif
