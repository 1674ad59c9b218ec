#include "prism.h"

#define COS_22 0.92387953F
#define SIN_22 0.38268343F
#define COS_45 0.70710678F

static const Outline BOX = {
    .sides = BOX_SIDES,
    .corners = {{{1, 0, -1}}, {{1, 0, 1}}, {{-1, 0, 1}}, {{-1, 0, -1}}, {{1, 0, -1}}},
    .axes = {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}},
};

static const Outline CYLINDER = {
    .sides = CYLINDER_SIDES,
    .corners = {{{COS_11, 0, -SIN_11}},
                {{COS_11, 0, SIN_11}},
                {{COS_34, 0, SIN_34}},
                {{SIN_34, 0, COS_34}},
                {{SIN_11, 0, COS_11}},
                {{-SIN_11, 0, COS_11}},
                {{-SIN_34, 0, COS_34}},
                {{-COS_34, 0, SIN_34}},
                {{-COS_11, 0, SIN_11}},
                {{-COS_11, 0, -SIN_11}},
                {{-COS_34, 0, -SIN_34}},
                {{-SIN_34, 0, -COS_34}},
                {{-SIN_11, 0, -COS_11}},
                {{SIN_11, 0, -COS_11}},
                {{SIN_34, 0, -COS_34}},
                {{COS_34, 0, -SIN_34}},
                {{COS_11, 0, -SIN_11}}},
    .axes = {{{0, 1, 0}},
             {{1, 0, 0}},
             {{COS_22, 0, SIN_22}},
             {{COS_45, 0, COS_45}},
             {{SIN_22, 0, COS_22}},
             {{0, 0, 1}},
             {{-SIN_22, 0, COS_22}},
             {{-COS_45, 0, COS_45}},
             {{-COS_22, 0, SIN_22}}},
};

Prism prism_of(const RigidBody *body) {
    return (Prism){body->half_size, body->shape == RIGID_BOX ? &BOX : &CYLINDER};
}

static inline vec3s corner_at(const Prism *prism, int32_t index, float y) {
    const vec3s corner = prism->outline->corners[index];
    return vector(corner.x * prism->half_size.x, y, corner.z * prism->half_size.z);
}

// Of the two sides that share a face axis, the one towards `direction`.
static int32_t side_towards(const Prism *prism, int32_t axis, vec3s direction) {
    return axis - 1 +
           (dot(prism_face_axis(prism, axis), direction) < 0 ? prism->outline->sides / 2 : 0);
}

static float cap_towards(const Prism *prism, vec3s direction) {
    return direction.y < 0 ? -prism->half_size.y : prism->half_size.y;
}

// The face axis from `first` on that is most nearly parallel to `direction`.
static int32_t nearest_axis(const Prism *prism, int32_t first, vec3s direction) {
    int32_t nearest = first;
    float best = 0;
    for (int32_t axis = first; axis < prism_axis_count(prism); axis++) {
        const float alignment = fabsf(dot(prism_face_axis(prism, axis), direction));
        if (alignment > best) {
            best = alignment;
            nearest = axis;
        }
    }
    return nearest;
}

void prism_face(const Prism *prism, vec3s direction, Polygon *face) {
    const int32_t axis = nearest_axis(prism, 0, direction);
    if (axis == 0) {
        const float y = cap_towards(prism, direction);
        face->count = prism->outline->sides;
        for (int32_t i = 0; i < face->count; i++) {
            face->corners[i] = corner_at(prism, y < 0 ? i : face->count - i, y);
        }
        return;
    }
    const int32_t side = side_towards(prism, axis, direction);
    face->count = 4;
    face->corners[0] = corner_at(prism, side, -prism->half_size.y);
    face->corners[1] = corner_at(prism, side, prism->half_size.y);
    face->corners[2] = corner_at(prism, side + 1, prism->half_size.y);
    face->corners[3] = corner_at(prism, side + 1, -prism->half_size.y);
}

Edge prism_edge(const Prism *prism, int32_t axis, vec3s direction) {
    const bool is_upright = axis == 0;
    const int32_t side =
        side_towards(prism, is_upright ? nearest_axis(prism, 1, direction) : axis, direction);
    const float y = is_upright ? 0 : cap_towards(prism, direction);
    const vec3s start = corner_at(prism, side, y);
    const vec3s end = corner_at(prism, side + 1, y);
    if (is_upright) {
        const vec3s corner = dot(start, direction) > dot(end, direction) ? start : end;
        return (Edge){corner, vector(0, 1, 0), prism->half_size.y};
    }
    return (Edge){scale(add(start, end), 0.5F), prism_edge_axis(prism, axis),
                  length(subtract(end, start)) / 2};
}
