// Short names for the solver's arithmetic, and rotations. cglm's own quaternions and matrices round
// differently with each set of SIMD instructions.
#ifndef BOARDWALK_PHYSICS_GEOMETRY_H
#define BOARDWALK_PHYSICS_GEOMETRY_H

#include "boardwalk/base/vector.h"

#include <math.h>

static inline float lesser(float one, float other) {
    return one < other ? one : other;
}

static inline float greater(float one, float other) {
    return one > other ? one : other;
}

// NaN becomes `low`.
static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline vec3s add(vec3s one, vec3s other) {
    return (vec3s){{one.x + other.x, one.y + other.y, one.z + other.z}};
}

static inline vec3s subtract(vec3s one, vec3s other) {
    return (vec3s){{one.x - other.x, one.y - other.y, one.z - other.z}};
}

static inline vec3s scale(vec3s value, float factor) {
    return (vec3s){{value.x * factor, value.y * factor, value.z * factor}};
}

static inline vec3s add_scaled(vec3s start, vec3s direction, float factor) {
    return add(start, scale(direction, factor));
}

static inline float dot(vec3s one, vec3s other) {
    return one.x * other.x + one.y * other.y + one.z * other.z;
}

static inline vec3s cross(vec3s one, vec3s other) {
    return (vec3s){{one.y * other.z - one.z * other.y, one.z * other.x - one.x * other.z,
                    one.x * other.y - one.y * other.x}};
}

static inline float length(vec3s value) {
    return sqrtf(dot(value, value));
}

static inline vec3s clamp_each(vec3s value, float low, float high) {
    return vector(clamp(value.x, low, high), clamp(value.y, low, high), clamp(value.z, low, high));
}

// What is too long to measure, or NaN, becomes zero.
static inline vec3s limit_length(vec3s value, float limit) {
    const float squared = dot(value, value);
    if (squared <= limit * limit) {
        return value;
    }
    return isfinite(squared) ? scale(value, limit / sqrtf(squared)) : vector(0, 0, 0);
}

// The columns of `axes` are a body's own axes, as the world sees them.
static inline vec3s to_world(const mat3s *axes, vec3s local) {
    const vec3s in_plane = add_scaled(scale(axes->col[0], local.x), axes->col[1], local.y);
    return add_scaled(in_plane, axes->col[2], local.z);
}

static inline vec3s to_local(const mat3s *axes, vec3s world) {
    return vector(dot(axes->col[0], world), dot(axes->col[1], world), dot(axes->col[2], world));
}

static inline mat3s rotation_axes(versors rotation) {
    const float x = rotation.x;
    const float y = rotation.y;
    const float z = rotation.z;
    const float w = rotation.w;
    return (mat3s){.col = {
                       vector(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
                       vector(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
                       vector(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
                   }};
}

static inline float rotation_norm(versors rotation) {
    return sqrtf(dot(rotation.imag, rotation.imag) + rotation.real * rotation.real);
}

// Whatever has no direction becomes upright.
static inline versors rotation_normalise(versors rotation) {
    const float norm = rotation_norm(rotation);
    if (!isfinite(norm) || norm < 1e-6F) {
        return (versors){{0, 0, 0, 1}};
    }
    return (versors){{rotation.x / norm, rotation.y / norm, rotation.z / norm, rotation.w / norm}};
}

// Turns about `turn` by its length, which must be well under a radian.
static inline versors rotation_advance(versors rotation, vec3s turn) {
    const vec3s half = scale(turn, 0.5F);
    const vec3s axis =
        add(rotation.imag, add_scaled(cross(half, rotation.imag), half, rotation.real));
    const float real = rotation.real - dot(half, rotation.imag);
    return rotation_normalise((versors){{axis.x, axis.y, axis.z, real}});
}

#endif
