// What follows from one body's shape and mass, and the limits that every body keeps.
#ifndef BOARDWALK_PHYSICS_BODY_H
#define BOARDWALK_PHYSICS_BODY_H

#include "boardwalk/physics/rigid.h"

#define MAX_POSITION 1000.0F
#define MAX_SPEED 40.0F
#define MAX_SPIN 30.0F
#define MIN_HALF_SIZE 0.005F
#define MAX_HALF_SIZE 1000.0F
#define MIN_MASS 0.001F
#define MAX_MASS 10000.0F
#define MAX_FRICTION 2.0F
#define MAX_IMPULSE 1e6F
#define SLEEP_SECONDS 0.3F

static inline bool body_is_static(const RigidBody *body) {
    return body->mass == 0;
}

// The radius of a sphere that holds the body.
float body_outer_radius(const RigidBody *body);

// The radius of a sphere that the body holds.
float body_inner_radius(const RigidBody *body);

// In the world's axes. Zero for a static body.
mat3s body_inverse_inertia(const RigidBody *body, const mat3s *axes);

void body_wake(RigidBody *body);
void body_put_to_sleep(RigidBody *body);

#endif
