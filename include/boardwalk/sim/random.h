// Seeded random numbers (SplitMix64) that are the same on every machine.
#ifndef BOARDWALK_SIM_RANDOM_H
#define BOARDWALK_SIM_RANDOM_H

#include <stdint.h>

// Any value is a good seed.
typedef struct Random {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

// From 0 to `count` - 1. `count` must be positive.
int32_t random_below(Random *random, int32_t count);

// From `low` to `high`.
float random_between(Random *random, float low, float high);

#endif
