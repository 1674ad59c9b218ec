// Where a ball touches a body. A cylinder is round here, so that a ball leaves it as it looks.

#include "body.h"
#include "geometry.h"

// From a point to the nearest part of a surface, in the body's own axes.
typedef struct Nearest {
    vec3s normal;
    float distance; // Negative inside.
} Nearest;

static Nearest nearest_on_sphere(float radius, vec3s point) {
    const float distance = length(point);
    return (Nearest){distance > 1e-6F ? scale(point, 1 / distance) : vector(0, 1, 0),
                     distance - radius};
}

static Nearest nearest_on_box(vec3s half, vec3s point) {
    Nearest face = {.distance = -INFINITY};
    vec3s outside;
    for (int32_t axis = 0; axis < 3; axis++) {
        const float sign = point.raw[axis] < 0 ? -1.0F : 1.0F;
        const float distance = sign * point.raw[axis] - half.raw[axis];
        outside.raw[axis] = sign * greater(distance, 0);
        if (distance > face.distance) {
            face = (Nearest){.distance = distance};
            face.normal.raw[axis] = sign;
        }
    }
    return face.distance > 1e-5F ? nearest_on_sphere(0, outside) : face;
}

// The plane through the axis and the point cuts a cylinder in a rectangle.
static Nearest nearest_on_cylinder(vec3s half, vec3s point) {
    const vec3s radial = vector(point.x, 0, point.z);
    const float radius = length(radial);
    const vec3s outward = radius > 1e-6F ? scale(radial, 1 / radius) : vector(1, 0, 0);
    const Nearest flat = nearest_on_box(half, vector(radius, point.y, 0));
    return (Nearest){add_scaled(vector(0, flat.normal.y, 0), outward, flat.normal.x),
                     flat.distance};
}

static Nearest nearest_on(const RigidBody *body, vec3s point) {
    if (body->shape == RIGID_SPHERE) {
        return nearest_on_sphere(body->half_size.x, point);
    }
    return body->shape == RIGID_BOX ? nearest_on_box(body->half_size, point)
                                    : nearest_on_cylinder(body->half_size, point);
}

RigidTouch rigid_touch(const RigidBody *body, vec3s centre, float radius) {
    const vec3s offset = subtract(centre, body->position);
    const float reach = body->half_size.x + body->half_size.y + body->half_size.z + radius;
    if (!body->used || dot(offset, offset) > reach * reach) {
        return (RigidTouch){0};
    }
    const mat3s axes = rotation_axes(body->orientation);
    const Nearest nearest = nearest_on(body, to_local(&axes, offset));
    const vec3s normal = to_world(&axes, nearest.normal);
    return (RigidTouch){
        .normal = normal,
        .depth = radius - nearest.distance,
        .point = add_scaled(centre, normal, -nearest.distance),
    };
}
