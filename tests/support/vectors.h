// Comparing points and directions, and drawing them at random.
#ifndef BOARDWALK_TESTS_SUPPORT_VECTORS_H
#define BOARDWALK_TESTS_SUPPORT_VECTORS_H

#include "testing.h"

#include "boardwalk/base/vector.h"
#include "boardwalk/sim/random.h"

#define assert_same_vector(actual, expected) \
    assert_near(glms_vec3_distance((actual), (expected)), 0.0, 1e-4)

// Each coordinate is at most `limit` from zero.
vec3s any_vector(Random *random, float limit);

#endif
