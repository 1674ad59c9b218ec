#include "exif.h"

#include "boardwalk/base/bits.h"
#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    JPEG_MARK = 0xFF,
    JPEG_EXIF = 0xE1,
    JPEG_SCAN = 0xDA,
    PNG_FIRST_CHUNK = 8,
    PNG_CHUNK_FRAME = 12, // A length and a name before the data, and a checksum after.
    TIFF_ENTRY_SIZE = 12,
    TIFF_VALUE_AT = 8,
    TAG_ORIENTATION = 0x0112,
};

static const char EXIF_HEADING[] = "Exif\0";

// By the tag's value.
static const Orientation ORIENTATIONS[] = {
    [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
    [5] = {true, false, false}, [6] = {true, false, true}, [7] = {true, true, true},
    [8] = {true, true, false},
};

// All reading goes through the next three functions, for which there is nothing past the end.
typedef struct Span {
    const uint8_t *bytes;
    size_t size;
    bool little_endian;
} Span;

static Span span_from(Span span, uint64_t at) {
    const size_t skipped = at < span.size ? (size_t)at : span.size;
    return (Span){span.bytes + skipped, span.size - skipped, span.little_endian};
}

static uint32_t span_number(Span span, size_t at, size_t width) {
    const Span rest = span_from(span, at);
    return width <= rest.size ? (uint32_t)bits_read_uint(rest.bytes, width, span.little_endian) : 0;
}

static bool span_matches(Span span, size_t at, const char *text) {
    const Span rest = span_from(span, at);
    return rest.size >= strlen(text) && memcmp(rest.bytes, text, strlen(text)) == 0;
}

static Span find_in_jpeg(Span file) {
    Span segment = span_from(file, 2);
    while (span_number(segment, 0, 1) == JPEG_MARK && span_number(segment, 1, 1) != JPEG_SCAN) {
        const uint32_t kind = span_number(segment, 1, 1);
        if (kind == JPEG_EXIF && span_matches(segment, 4, EXIF_HEADING)) {
            return span_from(segment, 4 + sizeof EXIF_HEADING);
        }
        // Any number of marks may pad the space between two segments.
        segment = span_from(segment, kind == JPEG_MARK ? 1 : 2 + span_number(segment, 2, 2));
    }
    return span_from(file, file.size);
}

static Span find_in_png(Span file) {
    Span chunk = span_from(file, PNG_FIRST_CHUNK);
    while (chunk.size > 0 && !span_matches(chunk, 4, "eXIf")) {
        chunk = span_from(chunk, (uint64_t)span_number(chunk, 0, 4) + PNG_CHUNK_FRAME);
    }
    return span_from(chunk, 8);
}

// EXIF data is laid out as a TIFF file, whose first directory describes the main picture.
static uint32_t read_tag(Span tiff, uint32_t tag) {
    tiff.little_endian = span_matches(tiff, 0, "II");
    const Span directory = span_from(tiff, span_number(tiff, 4, 4));
    for (size_t i = 0; i < span_number(directory, 0, 2); i++) {
        const Span entry = span_from(directory, 2 + i * TIFF_ENTRY_SIZE);
        if (span_number(entry, 0, 2) == tag) {
            return span_number(entry, TIFF_VALUE_AT, 2);
        }
    }
    return 0;
}

Orientation exif_orientation(const uint8_t *file, size_t size) {
    const Span whole = {file, size, false};
    const Span tiff = span_matches(whole, 1, "PNG") ? find_in_png(whole) : find_in_jpeg(whole);
    const uint32_t value = read_tag(tiff, TAG_ORIENTATION);
    return ORIENTATIONS[value < COUNT_OF(ORIENTATIONS) ? value : 0];
}
