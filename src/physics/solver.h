// Sequential impulses, in substeps, with soft contacts.
#ifndef BOARDWALK_PHYSICS_SOLVER_H
#define BOARDWALK_PHYSICS_SOLVER_H

#include "boardwalk/physics/rigid.h"

// Takes an island's motions through a step.
void solver_advance(RigidIsland *island, RigidMotion *motions, float gravity, float seconds);

// After that, makes a contact that was hit rebound. Returns the point that was hit hardest, or NULL
// if none was hit hard enough to count as a knock.
const RigidPoint *solver_bounce(const RigidConstraint *constraint, RigidMotion *motions,
                                float restitution);

#endif
