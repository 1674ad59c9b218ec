// The shapes that a ball can strike, and how it touches each.
#ifndef BOARDWALK_GALLERY_RULES_BALLS_SHAPES_H
#define BOARDWALK_GALLERY_RULES_BALLS_SHAPES_H

#include "boardwalk/base/vector.h"

#include <stdbool.h>

#define BALL_RADIUS 0.1F
#define TARGET_HALF_THICKNESS 0.04F
// Posts and spokes, which stand this far behind the middle of their target.
#define ROD_RADIUS 0.035F
#define ROD_SETBACK 0.08F

// A target: upright, and TARGET_HALF_THICKNESS to each side of its plane.
typedef struct Disc {
    vec3s centre;
    vec3s normal;
    float radius;
} Disc;

typedef struct Rod {
    vec3s from;
    vec3s to;
} Rod;

// Upright, and as tall as the room.
typedef struct Pillar {
    vec3s foot;
    float radius;
} Pillar;

typedef struct Block {
    vec3s low;
    vec3s high;
} Block;

typedef struct Contact {
    vec3s normal; // Out of the solid.
    float depth;  // How far the ball overlaps it. Zero or less is no contact.
} Contact;

// Each takes the centre of a ball. What moves must not crush it against the `room`.
Contact sphere_contact(vec3s centre, float radius, vec3s ball);
Contact disc_contact(Disc disc, const Block *room, vec3s ball);
Contact rod_contact(Rod rod, vec3s ball);
Contact pillar_contact(Pillar pillar, const Block *room, vec3s ball);
Contact block_contact(Block block, vec3s ball);

bool block_contains(Block block, vec3s point);

// How far a point is from the line through the disc's centre, at right angles to its face.
float disc_off_centre(Disc disc, vec3s point);

// How far along a ray the disc's plane is. Negative if the ray never gets there.
float disc_plane_distance(Disc disc, vec3s origin, vec3s direction);

#endif
