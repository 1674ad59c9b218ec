// Each point pushes on its own. Friction acts once, at their centre, against sliding and twisting.

#include "constraint.h"

// Points this much further apart than the nearest have no say in where friction acts.
#define GRIP_DEPTH 0.005F

// The lever with which a sphere resists rolling, as a share of its radius. A cylinder needs none:
// it loses speed at each of its edges.
#define ROLLING_RESISTANCE 0.1F

typedef struct Sides {
    const RigidMotion *first;
    const RigidMotion *second;
    vec3s offset; // From the first to the second.
} Sides;

static inline RigidRow row_with_levers(const Sides *sides, vec3s first, vec3s second,
                                       float linear_give) {
    RigidRow row = {
        .levers = {first, second},
        .spins = {to_world(&sides->first->inverse_inertia, first),
                  to_world(&sides->second->inverse_inertia, second)},
    };
    row.mass = 1 / (linear_give + dot(first, row.spins[0]) + dot(second, row.spins[1]));
    return row;
}

static inline RigidRow row_at(const Sides *sides, vec3s anchor, vec3s direction) {
    return row_with_levers(sides, cross(anchor, direction),
                           cross(subtract(anchor, sides->offset), direction),
                           sides->first->inverse_mass + sides->second->inverse_mass);
}

static vec3s centre_of_grip(const Manifold *manifold) {
    vec3s sum = manifold->points[0];
    float total = 1;
    for (int32_t i = 1; i < manifold->count; i++) {
        const float further = manifold->separations[i] - manifold->separations[0];
        const float weight = clamp(1 - further / GRIP_DEPTH, 0, 1);
        sum = add_scaled(sum, manifold->points[i], weight);
        total += weight;
    }
    return scale(sum, 1 / total);
}

static vec3s tangent_to(vec3s normal) {
    const vec3s tangent = cross(normal, fabsf(normal.x) < 0.6F ? vector(1, 0, 0) : vector(0, 1, 0));
    return scale(tangent, 1 / length(tangent));
}

static float rolling_lever(const RigidBody *body) {
    return body->shape == RIGID_SPHERE ? ROLLING_RESISTANCE * body->half_size.x : 0;
}

// A sphere meets at one point, which cannot twist, so that row resists its rolling instead.
static vec3s twist_axis(const Sides *sides, vec3s normal, bool is_rolling) {
    const vec3s spin = subtract(sides->second->spin, sides->first->spin);
    return is_rolling && length(spin) > 1e-4F ? scale(spin, 1 / length(spin)) : normal;
}

void constraint_prepare(RigidConstraint *constraint, const Manifold *manifold,
                        const RigidWorld *world, const RigidMotion *motions) {
    const RigidBody *first = &world->bodies[constraint->first];
    const RigidBody *second = &world->bodies[constraint->second];
    const Sides sides = {&motions[constraint->first], &motions[constraint->second],
                         subtract(second->position, first->position)};
    const vec3s normal = manifold->normal;
    const vec3s centre = centre_of_grip(manifold);
    const float rolling = greater(rolling_lever(first), rolling_lever(second));

    constraint->normal = normal;
    constraint->point_count = manifold->count;
    for (int32_t i = 0; i < manifold->count; i++) {
        const vec3s anchor = manifold->points[i];
        const RigidRow row = row_at(&sides, anchor, normal);
        constraint->points[i] = (RigidPoint){
            .row = row,
            .anchor = anchor,
            .separation = manifold->separations[i],
            .closing_speed = -row_speed(&row, normal, sides.first, sides.second),
            .twist_radius = rolling + length(subtract(anchor, centre)),
        };
    }

    constraint->friction = sqrtf(first->friction * second->friction);
    constraint->tangents[0] = tangent_to(normal);
    constraint->tangents[1] = cross(normal, constraint->tangents[0]);
    constraint->slides[0] = row_at(&sides, centre, constraint->tangents[0]);
    constraint->slides[1] = row_at(&sides, centre, constraint->tangents[1]);
    constraint->twist_axis = twist_axis(&sides, normal, rolling > 0);
    constraint->twist = row_with_levers(&sides, constraint->twist_axis, constraint->twist_axis, 0);
}
