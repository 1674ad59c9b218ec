// The working room of rigid_step(). It is public only so that callers can own one: no result
// depends on what it held, and nothing in it is saved.
#ifndef BOARDWALK_PHYSICS_SCRATCH_H
#define BOARDWALK_PHYSICS_SCRATCH_H

#include "boardwalk/base/vector.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RIGID_MAX_BODIES = 128, // Static ones included.
    RIGID_MAX_CONTACTS = 512,
    RIGID_MAX_POINTS = 4, // In one contact.
};

// A body during a step.
typedef struct RigidMotion {
    vec3s velocity;
    vec3s spin;
    vec3s shift; // Since the step began.
    vec3s turn;
    float inverse_mass;
    mat3s inverse_inertia;
    mat3s axes;
    float swing_speed; // The most that its spin moves any part of it.
    vec3s low;         // The corners of a box that holds it throughout the step.
    vec3s high;
    bool is_in_island;
    bool is_searched;
} RigidMotion;

// One way in which a contact resists. Each pair is for its first body and its second.
typedef struct RigidRow {
    vec3s levers[2]; // The torque of a unit impulse.
    vec3s spins[2];  // The spin that this adds.
    float mass;
    float impulse; // On the second body, in each substep.
} RigidRow;

typedef struct RigidPoint {
    RigidRow row;
    vec3s anchor;     // From the centre of the first body.
    float separation; // As the step began, like the next two.
    float closing_speed;
    float twist_radius;
    bool has_pushed;
} RigidPoint;

// A contact during a step.
typedef struct RigidConstraint {
    int32_t first;
    int32_t second;
    int32_t cached; // Its place among the world's contacts, or -1.
    int32_t point_count;
    float friction;
    vec3s normal; // From the first body to the second.
    vec3s tangents[2];
    vec3s twist_axis;
    RigidPoint points[RIGID_MAX_POINTS];
    RigidRow slides[2];
    RigidRow twist;
} RigidConstraint;

// Bodies that touch, directly or through others that move. They wake and sleep together.
typedef struct RigidIsland {
    int32_t bodies[RIGID_MAX_BODIES];
    int32_t body_count;
    RigidConstraint constraints[RIGID_MAX_CONTACTS];
    int32_t constraint_count;
} RigidIsland;

// The world's contacts, in a linked list for each first body. -1 ends a list.
typedef struct RigidCacheIndex {
    int32_t heads[RIGID_MAX_BODIES];
    int32_t next[RIGID_MAX_CONTACTS];
    bool is_renewed[RIGID_MAX_CONTACTS];
} RigidCacheIndex;

// About 320 KB, which is too much for a thread's stack.
typedef struct RigidScratch {
    RigidMotion motions[RIGID_MAX_BODIES];
    int32_t slot_count; // No body is in this slot or a later one.
    RigidIsland island;
    RigidCacheIndex cache;
} RigidScratch;

#endif
