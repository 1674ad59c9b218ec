#include "vectors.h"

vec3s any_vector(Random *random, float limit) {
    vec3s result;
    for (size_t axis = 0; axis < 3; axis++) {
        result.raw[axis] = random_between(random, -limit, limit);
    }
    return result;
}
