// A set of small numbers, as bytes with a bit for each. The lowest bit comes first.
#ifndef BOARDWALK_BASE_BITS_H
#define BOARDWALK_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool bits_test(const uint8_t *bits, int32_t index) {
    return (bits[index / 8] >> (index % 8) & 1) != 0;
}

static inline void bits_set(uint8_t *bits, int32_t index) {
    bits[index / 8] |= (uint8_t)(1U << (index % 8));
}

static inline void bits_clear(uint8_t *bits, int32_t index) {
    bits[index / 8] &= (uint8_t) ~(1U << (index % 8));
}

// In bytes.
static inline size_t bits_size(int32_t count) {
    return ((size_t)count + 7) / 8;
}

// Reads an unsigned integer of up to 8 bytes, in either byte order.
static inline uint64_t bits_read_uint(const uint8_t *bytes, size_t size, bool little_endian) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | bytes[little_endian ? size - 1 - i : i];
    }
    return value;
}

#endif
