// Part of a file that may be damaged. These functions find nothing past its end.

#ifndef BOARDWALK_SCENE_PHOTO_SPAN_H
#define BOARDWALK_SCENE_PHOTO_SPAN_H

#include "boardwalk/base/bits.h"

#include <string.h>

typedef struct Span {
    const uint8_t *bytes;
    size_t size;
    bool little_endian;
} Span;

static inline Span span_from(Span span, uint64_t at) {
    const size_t skipped = at < span.size ? (size_t)at : span.size;
    return (Span){span.bytes + skipped, span.size - skipped, span.little_endian};
}

static inline Span span_first(Span span, size_t count) {
    return (Span){span.bytes, count < span.size ? count : span.size, span.little_endian};
}

static inline uint32_t span_number(Span span, size_t at, size_t width) {
    const Span rest = span_from(span, at);
    return width <= rest.size ? (uint32_t)bits_read_uint(rest.bytes, width, span.little_endian) : 0;
}

static inline bool span_matches(Span span, size_t at, const char *text) {
    const Span rest = span_from(span, at);
    return rest.size >= strlen(text) && memcmp(rest.bytes, text, strlen(text)) == 0;
}

#endif
