// The working room of rigid_step(). It is public only so that callers can own one: no result
// depends on what it held, and nothing in it is saved.
#ifndef BOARDWALK_PHYSICS_SCRATCH_H
#define BOARDWALK_PHYSICS_SCRATCH_H

#include "boardwalk/base/vector.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RIGID_MAX_BODIES = 128, // Static ones included.
    RIGID_MAX_POINTS = 4,   // Between two bodies.
};

typedef struct RigidScratch {
    vec3s starts[RIGID_MAX_BODIES];
} RigidScratch;

#endif
