// The EXIF orientation of a JPEG, PNG or WebP file.

#ifndef BOARDWALK_SCENE_PHOTO_EXIF_H
#define BOARDWALK_SCENE_PHOTO_EXIF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// From a place in the upright picture to its place in the file: transpose, and then reverse.
typedef struct Orientation {
    bool transposed;
    bool reversed_across;
    bool reversed_down;
} Orientation;

// Zeroed, which is upright, if the file does not say or makes no sense.
Orientation exif_orientation(const uint8_t *file, size_t size);

#endif
