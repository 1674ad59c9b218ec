// Two prisms meet along the axis on which they overlap least. That is the normal of a face, or is
// square to an edge of each.

#include "collide.h"

// An axis must be better by this much, so that the choice does not flicker.
#define TOLERANCE 0.001F

// Edges that cross within 8 degrees of a face's normal count as that face, whose several points
// hold a body steadier than their one.
#define COS_NEARLY_FLAT 0.99F

#define SIN_NEARLY_PARALLEL 0.01F

// Two prisms, as the first of them sees it.
typedef struct Pair {
    Prism own;
    Prism other;
    vec3s offset;
    mat3s other_axes;
} Pair;

typedef struct Gap {
    float width;
    vec3s normal; // Towards the other prism.
    int32_t own_axis;
    int32_t other_axis;
} Gap;

static Pair pair_of(const RigidBody *own, const mat3s *own_axes, const RigidBody *other,
                    const mat3s *other_axes) {
    return (Pair){
        .own = prism_of(own),
        .other = prism_of(other),
        .offset = to_local(own_axes, subtract(other->position, own->position)),
        .other_axes.col = {to_local(own_axes, other_axes->col[0]),
                           to_local(own_axes, other_axes->col[1]),
                           to_local(own_axes, other_axes->col[2])},
    };
}

// In lengths of `axis`.
static inline float width_along(const Pair *pair, vec3s axis) {
    return fabsf(dot(axis, pair->offset)) - prism_extent(&pair->own, axis) -
           prism_extent(&pair->other, to_local(&pair->other_axes, axis));
}

static vec3s towards_other(const Pair *pair, vec3s axis) {
    return dot(axis, pair->offset) < 0 ? scale(axis, -1) : axis;
}

// This and the next stop at the first gap that is wider than `margin`.
static Gap widest_face_gap(const Pair *pair, float margin) {
    Gap widest = {.width = -INFINITY};
    for (int32_t i = 0; i < prism_axis_count(&pair->own) && widest.width <= margin; i++) {
        const float width = width_along(pair, prism_face_axis(&pair->own, i));
        if (width > widest.width) {
            widest.width = width;
            widest.own_axis = i;
        }
    }
    widest.normal = towards_other(pair, prism_face_axis(&pair->own, widest.own_axis));
    return widest;
}

static Gap widest_edge_gap(const Pair *pair, float margin) {
    Gap widest = {.width = -INFINITY};
    for (int32_t j = 0; j < prism_axis_count(&pair->other) && widest.width <= margin; j++) {
        const vec3s other_edge = to_world(&pair->other_axes, prism_edge_axis(&pair->other, j));
        for (int32_t i = 0; i < prism_axis_count(&pair->own); i++) {
            const vec3s axis = cross(prism_edge_axis(&pair->own, i), other_edge);
            const float sine = length(axis);
            const float width = width_along(pair, axis);
            if (sine > SIN_NEARLY_PARALLEL && width > widest.width * sine) {
                widest = (Gap){width / sine, towards_other(pair, scale(axis, 1 / sine)), i, j};
            }
        }
    }
    return widest;
}

static vec3s from_other(const Pair *pair, vec3s point) {
    return add(pair->offset, to_world(&pair->other_axes, point));
}

static Manifold meet_at_face(const Pair *pair, vec3s normal, float margin) {
    Polygon reference;
    Polygon incident;
    prism_face(&pair->own, normal, &reference);
    prism_face(&pair->other, to_local(&pair->other_axes, scale(normal, -1)), &incident);
    for (int32_t i = 0; i < incident.count; i++) {
        incident.corners[i] = from_other(pair, incident.corners[i]);
    }
    return manifold_between_faces(&reference, normal, &incident, margin);
}

static Manifold meet_at_edges(const Pair *pair, Gap gap) {
    const vec3s back = to_local(&pair->other_axes, scale(gap.normal, -1));
    Edge other = prism_edge(&pair->other, gap.other_axis, back);
    other.middle = from_other(pair, other.middle);
    other.direction = to_world(&pair->other_axes, other.direction);
    return manifold_between_edges(prism_edge(&pair->own, gap.own_axis, gap.normal), other,
                                  gap.normal);
}

// `face` is the widest gap at a face of either prism, and is at one of the pair's own.
static Manifold meet(const Pair *pair, Gap face, float margin) {
    const Manifold at_face = meet_at_face(pair, face.normal, margin);
    // The other's nearest corner is over the face, so no edges can be nearer.
    if (at_face.count > 0 && at_face.separations[0] < face.width + TOLERANCE) {
        return at_face;
    }
    const Gap edges = widest_edge_gap(pair, margin);
    if (edges.width > margin) {
        return (Manifold){0};
    }
    const bool is_at_edges = at_face.count == 0
                                 ? edges.width > face.width - TOLERANCE
                                 : edges.width > face.width + TOLERANCE &&
                                       dot(edges.normal, face.normal) < COS_NEARLY_FLAT;
    return is_at_edges ? meet_at_edges(pair, edges) : at_face;
}

static void turn_to_world(Manifold *manifold, const mat3s *axes) {
    manifold->normal = to_world(axes, manifold->normal);
    for (int32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] = to_world(axes, manifold->points[i]);
    }
}

// Turns the second body's view of a manifold into the first's.
static void swap_sides(Manifold *manifold, const RigidBody *first, const RigidBody *second) {
    manifold->normal = scale(manifold->normal, -1);
    for (int32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] = add(manifold->points[i], subtract(second->position, first->position));
    }
}

static Manifold meet_sphere(const RigidBody *body, const RigidBody *sphere, float margin) {
    const RigidTouch touch = rigid_touch(body, sphere->position, sphere->half_size.x + margin);
    return (Manifold){
        .normal = touch.normal,
        .points = {subtract(touch.point, body->position)},
        .separations = {margin - touch.depth},
        .count = touch.depth > 0 ? 1 : 0,
    };
}

Manifold collide(const RigidBody *first, const mat3s *first_axes, const RigidBody *second,
                 const mat3s *second_axes, float margin) {
    if (second->shape == RIGID_SPHERE) {
        return meet_sphere(first, second, margin);
    }
    if (first->shape == RIGID_SPHERE) {
        Manifold manifold = meet_sphere(second, first, margin);
        swap_sides(&manifold, first, second);
        return manifold;
    }
    const Pair forward = pair_of(first, first_axes, second, second_axes);
    const Gap at_first = widest_face_gap(&forward, margin);
    if (at_first.width > margin) {
        return (Manifold){0};
    }
    const Pair backward = pair_of(second, second_axes, first, first_axes);
    const Gap at_second = widest_face_gap(&backward, margin);
    if (at_second.width > margin) {
        return (Manifold){0};
    }
    const bool is_swapped = at_second.width > at_first.width + TOLERANCE / 2;
    Manifold manifold =
        is_swapped ? meet(&backward, at_second, margin) : meet(&forward, at_first, margin);
    turn_to_world(&manifold, is_swapped ? second_axes : first_axes);
    if (is_swapped) {
        swap_sides(&manifold, first, second);
    }
    return manifold;
}
