// Finds where two bodies meet, or are about to.
#ifndef BOARDWALK_PHYSICS_COLLIDE_H
#define BOARDWALK_PHYSICS_COLLIDE_H

#include "manifold.h"

// The points at which they are within `margin`, from the centre of `first`, in the world's axes.
Manifold collide(const RigidBody *first, const mat3s *first_axes, const RigidBody *second,
                 const mat3s *second_axes, float margin);

#endif
