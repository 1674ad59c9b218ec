// Light that is worked out once, and kept in the colours of a mesh's vertices.

#ifndef BOARDWALK_SCENE_BAKE_H
#define BOARDWALK_SCENE_BAKE_H

#include "boardwalk/scene/mesh.h"

typedef struct Exposure {
    vec3s light;    // Linear.
    float openness; // Ambient occlusion: the share of it that arrives.
} Exposure;

typedef Exposure (*ExposureOf)(const void *room, const Vertex *vertex);

// Multiplies each vertex's paint by the light that reaches it. Paint that glows is left alone.
void bake_light(Mesh *mesh, ExposureOf exposure_of, const void *room);

// Ambient occlusion: 1 in the open, and less where a surface meets another. `gaps` has the distance
// to the nearest wall along each axis. One that it meets squarely takes `shade`, fading over
// `reach`.
float bake_openness(vec3s normal, vec3s gaps, float reach, float shade);

#endif
