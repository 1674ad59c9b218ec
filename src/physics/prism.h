// Boxes and cylinders as one kind of shape: a symmetric outline, drawn out along its y axis.
// Everything here is in the prism's own axes.
#ifndef BOARDWALK_PHYSICS_PRISM_H
#define BOARDWALK_PHYSICS_PRISM_H

#include "geometry.h"

#include "boardwalk/physics/rigid.h"

enum {
    BOX_SIDES = 4,
    CYLINDER_SIDES = 16,
    // Cutting a polygon adds at most a corner for each side of the knife.
    MAX_CORNERS = 2 * CYLINDER_SIDES,
};

// A cylinder's corners are at odd multiples of 11.25 degrees, so that a flat side faces each axis.
#define COS_11 0.98078528F
#define SIN_11 0.19509032F
#define COS_34 0.83146961F
#define SIN_34 0.55557023F

// Side n runs from corner n to corner n + 1.
typedef struct Outline {
    int32_t sides;
    vec3s corners[CYLINDER_SIDES + 1];  // For a half size of 1. The first is repeated at the end.
    vec3s axes[1 + CYLINDER_SIDES / 2]; // y, and then the normals of the first half of the sides.
} Outline;

typedef struct Prism {
    vec3s half_size;
    const Outline *outline;
} Prism;

// A face's corners go anticlockwise, seen from outside.
typedef struct Polygon {
    vec3s corners[MAX_CORNERS];
    int32_t count;
} Polygon;

typedef struct Edge {
    vec3s middle;
    vec3s direction;
    float half_length;
} Edge;

Prism prism_of(const RigidBody *body);

// The greatest dot product of `direction` with a point of the prism.
static inline float prism_extent(const Prism *prism, vec3s direction) {
    const float x = fabsf(direction.x) * prism->half_size.x;
    const float y = fabsf(direction.y) * prism->half_size.y;
    const float z = fabsf(direction.z) * prism->half_size.z;
    if (prism->outline->sides == BOX_SIDES) {
        return x + y + z;
    }
    const float major = greater(x, z);
    const float minor = lesser(x, z);
    return y + greater(major * COS_11 + minor * SIN_11, major * COS_34 + minor * SIN_34);
}

// Opposite faces share an axis, and parallel edges do. There are this many of either, of which the
// first is y.
static inline int32_t prism_axis_count(const Prism *prism) {
    return 1 + prism->outline->sides / 2;
}

static inline vec3s prism_face_axis(const Prism *prism, int32_t axis) {
    return prism->outline->axes[axis];
}

static inline vec3s prism_edge_axis(const Prism *prism, int32_t axis) {
    const vec3s normal = prism_face_axis(prism, axis);
    return vector(-normal.z, normal.y, normal.x);
}

// The face that looks most nearly in `direction`.
void prism_face(const Prism *prism, vec3s direction, Polygon *face);

// Of the edges along one axis, the furthest in `direction`.
Edge prism_edge(const Prism *prism, int32_t axis, vec3s direction);

#endif
