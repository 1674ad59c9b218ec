// Minimum, maximum, clamping and comparison of integers.
#ifndef BOARDWALK_BASE_INTEGER_H
#define BOARDWALK_BASE_INTEGER_H

#include <stdint.h>

static inline int32_t int_min(int32_t first, int32_t second) {
    return first < second ? first : second;
}

static inline int32_t int_max(int32_t first, int32_t second) {
    return first > second ? first : second;
}

// If the limits cross, `low` wins.
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(int_min(value, high), low);
}

// For qsort() and bsearch().
static inline int int_compare(const void *first, const void *second) {
    const int32_t one = *(const int32_t *)first;
    const int32_t other = *(const int32_t *)second;
    return (one > other) - (one < other);
}

#endif
