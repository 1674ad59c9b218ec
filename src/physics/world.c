// What callers do to a world between its steps.

#include "body.h"
#include "geometry.h"

// Bodies this near to one that is removed may have rested on it.
#define WAKING_DISTANCE 0.05F

static vec3s half_size_of(const RigidBodyDef *def) {
    const vec3s half = clamp_each(def->half_size, MIN_HALF_SIZE, MAX_HALF_SIZE);
    return vector(half.x, def->shape == RIGID_SPHERE ? half.x : half.y,
                  def->shape == RIGID_BOX ? half.z : half.x);
}

int32_t rigid_add(RigidWorld *world, RigidBodyDef def) {
    int32_t slot = 0;
    while (world->bodies[slot].used) {
        if (++slot == RIGID_MAX_BODIES) {
            return -1;
        }
    }
    RigidBody *body = &world->bodies[slot];
    *body = (RigidBody){
        .used = true,
        .shape = def.shape,
        .half_size = half_size_of(&def),
        .mass = def.mass > 0 ? clamp(def.mass, MIN_MASS, MAX_MASS) : 0,
        .friction = clamp(def.friction, 0, MAX_FRICTION),
        .restitution = clamp(def.restitution, 0, 1),
        .position = clamp_each(def.position, -MAX_POSITION, MAX_POSITION),
        .velocity = limit_length(def.velocity, MAX_SPEED),
        .spin = limit_length(def.spin, MAX_SPIN),
        .orientation = rotation_normalise(def.orientation),
    };
    if (body_is_static(body)) {
        body_put_to_sleep(body);
    }
    return slot;
}

void rigid_remove(RigidWorld *world, int32_t body) {
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        RigidBody *other = &world->bodies[slot];
        const float reach = body_outer_radius(other) + WAKING_DISTANCE;
        if (other->used && rigid_touch(&world->bodies[body], other->position, reach).depth > 0) {
            body_wake(other);
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < world->contact_count; i++) {
        if (world->contacts[i].first != body && world->contacts[i].second != body) {
            world->contacts[kept++] = world->contacts[i];
        }
    }
    world->contact_count = kept;
    world->bodies[body] = (RigidBody){0};
}

bool rigid_is_at_rest(const RigidWorld *world) {
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        if (world->bodies[slot].used && !world->bodies[slot].asleep) {
            return false;
        }
    }
    return true;
}

// The spin that an impulse at `point` adds.
static vec3s spin_from(const RigidBody *body, vec3s point, vec3s impulse) {
    const mat3s axes = rotation_axes(body->orientation);
    const mat3s inverse_inertia = body_inverse_inertia(body, &axes);
    return to_world(&inverse_inertia, cross(subtract(point, body->position), impulse));
}

void rigid_push(RigidWorld *world, int32_t body, vec3s point, vec3s impulse) {
    RigidBody *pushed = &world->bodies[body];
    if (body_is_static(pushed)) {
        return;
    }
    body_wake(pushed);
    pushed->velocity =
        limit_length(add_scaled(pushed->velocity, impulse, 1 / pushed->mass), MAX_SPEED);
    pushed->spin = limit_length(add(pushed->spin, spin_from(pushed, point, impulse)), MAX_SPIN);
}

vec3s rigid_strike(RigidWorld *world, int32_t body, RigidTouch touch, vec3s velocity, float mass,
                   float restitution) {
    const RigidBody *struck = &world->bodies[body];
    const vec3s arm = subtract(touch.point, struck->position);
    const vec3s surface_velocity = add(struck->velocity, cross(struck->spin, arm));
    const float closing_speed = dot(subtract(surface_velocity, velocity), touch.normal);
    if (closing_speed <= 0) {
        return velocity;
    }
    const vec3s swing = cross(spin_from(struck, touch.point, touch.normal), arm);
    const float give = body_is_static(struck) ? 0 : 1 / struck->mass + dot(swing, touch.normal);
    const float rebound = (1 + restitution) * closing_speed / (1 + mass * give);
    rigid_push(world, body, touch.point, scale(touch.normal, -rebound * mass));
    return add_scaled(velocity, touch.normal, rebound);
}
