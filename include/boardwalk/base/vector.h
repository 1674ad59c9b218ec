// Points and directions in space, as cglm's vec3s. The axes are right-handed, with y up.
#ifndef BOARDWALK_BASE_VECTOR_H
#define BOARDWALK_BASE_VECTOR_H

#include <cglm/struct/vec3.h>

static inline vec3s vector(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

// The point reached by going `distance` times `direction` from `start`.
static inline vec3s vector_step(vec3s start, vec3s direction, float distance) {
    return glms_vec3_add(start, glms_vec3_scale(direction, distance));
}

// Unlike cglm's own, this has the same rounding in every version of cglm.
static inline vec3s vector_between(vec3s from, vec3s to, float share) {
    return vector_step(from, glms_vec3_sub(to, from), share);
}

#endif
