// What the files that build and draw a venue share.
#ifndef BOARDWALK_GALLERY_VIEW_VENUE_BUILD_H
#define BOARDWALK_GALLERY_VIEW_VENUE_BUILD_H

#include "node.h"

// Builds each part of a list, in the frame of `parent`.
void parts_build(const Node *parent, const char *name, const struct cJSON *list);

// Turns by z, then x, then y.
mat4s parts_rotation(vec3s degrees);

// The index of the section that the node's shapes go in, which is added if need be.
size_t parts_section(const Node *node);

// Applies the keys that every shape has, to the one in hand, and moves it to its section.
void finish_shape(const Node *node);
Volume bounds_of(const Mesh *mesh);

// Bakes every section and picture.
void lamps_bake_scenery(Venue *venue);

// Makes room in the layers for all of their sections at once.
void layers_reserve(Venue *venue);

void firework_draw(Scene *scene, const Decal *firework, size_t seed, float seconds);

// Each shape draws with node_pen(), or adds to the venue's lists. The table is in parts.c.

void shape_board(const Node *node);
void shape_floor(const Node *node);
void shape_quad(const Node *node);
void shape_disc(const Node *node);
void shape_outline(const Node *node);
void shape_waves(const Node *node);

void shape_box(const Node *node);
void shape_moulding(const Node *node);
void shape_lathe(const Node *node);
void shape_sphere(const Node *node);
void shape_tube(const Node *node);
void shape_sky(const Node *node);

void shape_cloth(const Node *node);
void shape_valance(const Node *node);
void shape_curtain(const Node *node);
void shape_string(const Node *node);

void shape_picture(const Node *node);
void shape_spot(const Node *node);
void shape_bulb(const Node *node);
void shape_firework(const Node *node);
void decals_add_bulb(const Node *node, vec3s place, float radius, Paint paint);

void shape_lamp(const Node *node);
void shape_corners(const Node *node);

#endif
