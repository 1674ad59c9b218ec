// The few points that stand for the place where two bodies meet.
#ifndef BOARDWALK_PHYSICS_MANIFOLD_H
#define BOARDWALK_PHYSICS_MANIFOLD_H

#include "prism.h"

typedef struct Manifold {
    vec3s normal; // From the first body to the second.
    vec3s points[RIGID_MAX_POINTS];
    float separations[RIGID_MAX_POINTS]; // Negative where they overlap.
    int32_t count;
} Manifold;

// The part of `incident` that lies over `reference`, and within `margin` of it along its `normal`.
// The first point is the deepest, or nearly so.
Manifold manifold_between_faces(const Polygon *reference, vec3s normal, const Polygon *incident,
                                float margin);

// The edges must not be parallel.
Manifold manifold_between_edges(Edge first, Edge second, vec3s normal);

#endif
