#include "body.h"

#include "geometry.h"

float body_outer_radius(const RigidBody *body) {
    const vec3s half = body->half_size;
    if (body->shape == RIGID_SPHERE) {
        return half.x;
    }
    return length(vector(half.x, half.y, body->shape == RIGID_BOX ? half.z : 0));
}

float body_inner_radius(const RigidBody *body) {
    return lesser(body->half_size.x, lesser(body->half_size.y, body->half_size.z));
}

// About the body's own axes, for a solid of one kilogram.
static vec3s unit_inertia(const RigidBody *body) {
    const float x = body->half_size.x * body->half_size.x;
    const float y = body->half_size.y * body->half_size.y;
    const float z = body->half_size.z * body->half_size.z;
    if (body->shape == RIGID_SPHERE) {
        return vector(0.4F * x, 0.4F * x, 0.4F * x);
    }
    if (body->shape == RIGID_CYLINDER) {
        return vector(x / 4 + y / 3, x / 2, x / 4 + y / 3);
    }
    return vector((y + z) / 3, (x + z) / 3, (x + y) / 3);
}

mat3s body_inverse_inertia(const RigidBody *body, const mat3s *axes) {
    mat3s inverse = {0};
    if (body_is_static(body)) {
        return inverse;
    }
    const vec3s inertia = scale(unit_inertia(body), body->mass);
    for (int32_t axis = 0; axis < 3; axis++) {
        const vec3s along = axes->col[axis];
        const vec3s eased = scale(along, 1 / inertia.raw[axis]);
        for (int32_t column = 0; column < 3; column++) {
            inverse.col[column] = add_scaled(inverse.col[column], eased, along.raw[column]);
        }
    }
    return inverse;
}

void body_wake(RigidBody *body) {
    body->asleep = body_is_static(body);
    body->still_seconds = 0;
}

void body_put_to_sleep(RigidBody *body) {
    body->asleep = true;
    body->still_seconds = 0;
    body->velocity = vector(0, 0, 0);
    body->spin = vector(0, 0, 0);
}
