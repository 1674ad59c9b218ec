#include "boardwalk/sim/random.h"

#include "boardwalk/base/error.h"

uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

int32_t random_below(Random *random, int32_t count) {
    if (count <= 0) {
        fatal("there is nothing to draw from");
    }
    return (int32_t)(random_next(random) % (uint64_t)count);
}

float random_between(Random *random, float low, float high) {
    const float share = (float)(random_next(random) >> 40) * 0x1p-24F;
    return low + (high - low) * share;
}
