#include "exif.h"

#include "metadata.h"

enum {
    TIFF_ENTRY_SIZE = 12,
    TIFF_VALUE_AT = 8,
    TAG_ORIENTATION = 0x0112,
};

// By the tag's value.
static const Orientation ORIENTATIONS[] = {
    [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
    [5] = {true, false, false}, [6] = {true, false, true}, [7] = {true, true, true},
    [8] = {true, true, false},
};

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
    const uint32_t value = read_tag(metadata_exif(file, size), TAG_ORIENTATION);
    return ORIENTATIONS[value < COUNT_OF(ORIENTATIONS) ? value : 0];
}
