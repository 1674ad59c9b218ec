// Rigid bodies that stack, topple and fall asleep, with the same bits on every compiler.
//
// Units are metres, kilograms, seconds and radians, and y is up. A world holds no pointers, so it
// can be copied, and zeroed it is empty. docs/physics.md describes the method and its limits.
#ifndef BOARDWALK_PHYSICS_RIGID_H
#define BOARDWALK_PHYSICS_RIGID_H

#include "boardwalk/base/vector.h"
#include "boardwalk/physics/scratch.h"
#include "boardwalk/sim/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RIGID_MAX_IMPACTS = 8,
};

typedef enum RigidShape {
    RIGID_SPHERE,
    RIGID_BOX,
    RIGID_CYLINDER, // A prism of 16 sides about its y axis.
} RigidShape;

typedef struct RigidBodyDef {
    RigidShape shape;
    vec3s half_size; // The radius of a sphere or a cylinder is x.
    float mass;      // 0 is static.
    float friction;
    float restitution;
    vec3s position;
    versors orientation; // Zeroed is upright.
    vec3s velocity;
    vec3s spin;
} RigidBodyDef;

// Callers only read this.
typedef struct RigidBody {
    bool used;
    bool asleep; // A static body always is.
    RigidShape shape;
    vec3s half_size;
    float mass;
    float friction;
    float restitution;
    float still_seconds;
    vec3s position;
    vec3s velocity;
    vec3s spin;
    versors orientation;
} RigidBody;

// The impulses between two bodies in their last step, from which their next one starts.
typedef struct RigidContact {
    int16_t first;
    int16_t second; // The higher slot.
    int32_t point_count;
    vec3s anchors[RIGID_MAX_POINTS]; // From the centre of the first body.
    float pushes[RIGID_MAX_POINTS];
    vec3s friction;
    vec3s torque;
} RigidContact;

typedef struct RigidWorld {
    RigidBody bodies[RIGID_MAX_BODIES];
    RigidContact contacts[RIGID_MAX_CONTACTS];
    int32_t contact_count;
} RigidWorld;

typedef struct RigidImpact {
    int32_t body; // Never a static one.
    vec3s position;
    float speed;
} RigidImpact;

// The hardest new knocks of a step, in no order.
typedef struct RigidImpacts {
    RigidImpact list[RIGID_MAX_IMPACTS];
    int32_t count;
} RigidImpacts;

typedef struct RigidTouch {
    vec3s normal; // Out of the body.
    float depth;  // At most 0 if they do not touch, and then the rest means nothing.
    vec3s point;  // On the body.
} RigidTouch;

// Returns the lowest free slot, or -1 if there is none. Values are clamped to the limits.
int32_t rigid_add(RigidWorld *world, RigidBodyDef def);

// Also wakes what rested on the body.
void rigid_remove(RigidWorld *world, int32_t body);

// Tuned for steps of 1/120 s. Positive gravity pulls down. Replaces what `impacts` held.
void rigid_step(RigidWorld *world, float gravity, float seconds, RigidScratch *scratch,
                RigidImpacts *impacts);

bool rigid_is_at_rest(const RigidWorld *world);

// How a ball overlaps a body. Nothing touches an unused one.
RigidTouch rigid_touch(const RigidBody *body, vec3s centre, float radius);

// Hits a body with a projectile that the world does not own. Returns the projectile's new velocity,
// which is the old one if they are already parting.
vec3s rigid_strike(RigidWorld *world, int32_t body, RigidTouch touch, vec3s velocity, float mass,
                   float restitution);

// Applies an impulse at a point in space, and wakes the body. A static one ignores it.
void rigid_push(RigidWorld *world, int32_t body, vec3s point, vec3s impulse);

// A world that is read back goes on exactly as the one that was written. A refused one is empty.
void rigid_sync(Archive *archive, const char *name, RigidWorld *world);

#endif
