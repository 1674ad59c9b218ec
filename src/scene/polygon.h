// Cuts a convex polygon into triangles by clipping every other corner, round after round. That
// keeps most edges short, where a fan's would all be long, and a software rasteriser pays for
// their length.
#ifndef BOARDWALK_SCENE_POLYGON_H
#define BOARDWALK_SCENE_POLYGON_H

#include <stddef.h>

typedef struct TriangleIndices {
    size_t corners[3];
} TriangleIndices;

// A polygon of `count` corners has `count` - 2 triangles, which wind the way it does.
TriangleIndices polygon_triangle(size_t count, size_t index);

#endif
