// A world of rigid bodies with a floor at height 0, and things to put on it.
#ifndef BOARDWALK_TESTS_SUPPORT_RIGID_RIG_H
#define BOARDWALK_TESTS_SUPPORT_RIGID_RIG_H

#include "boardwalk/physics/rigid.h"
#include "boardwalk/sim/random.h"

#define RIG_GRAVITY 9.8F

enum {
    RIG_SECOND = 120, // In steps.
    RIG_FLOOR = 0,    // Its slot.
};

// Empties the world but for the floor.
void rigid_rig_reset(RigidWorld *world);

RigidBodyDef rigid_rig_can(vec3s position);
RigidBodyDef rigid_rig_box(vec3s position, vec3s half_size, float mass);

// Of any shape and orientation, with a mass from 1 to 10. It is within 0.45 m of its centre.
RigidBodyDef rigid_rig_any(Random *random, vec3s position);

// Bodies of any kind, apart from each other, that will fall into a heap.
void rigid_rig_add_heap(RigidWorld *world, Random *random, int32_t count);

// Returns the impacts of the last step.
RigidImpacts rigid_rig_step(RigidWorld *world, int32_t steps);

// Steps until all rests, which must be within `most_steps`.
void rigid_rig_settle(RigidWorld *world, int32_t most_steps);

uint64_t rigid_rig_hash(RigidWorld *world);

#endif
