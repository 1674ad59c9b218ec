// Turns the points at which two bodies meet into rows for the solver.
#ifndef BOARDWALK_PHYSICS_CONSTRAINT_H
#define BOARDWALK_PHYSICS_CONSTRAINT_H

#include "manifold.h"

// The constraint names its two bodies already. Its impulses start at zero.
void constraint_prepare(RigidConstraint *constraint, const Manifold *manifold,
                        const RigidWorld *world, const RigidMotion *motions);

// How fast two bodies part along a row. A row that only turns them has a `direction` of zero.
static inline float row_speed(const RigidRow *row, vec3s direction, const RigidMotion *first,
                              const RigidMotion *second) {
    return dot(direction, subtract(second->velocity, first->velocity)) +
           (dot(row->levers[1], second->spin) - dot(row->levers[0], first->spin));
}

#endif
