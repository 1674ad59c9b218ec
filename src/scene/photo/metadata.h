// Finds what a JPEG, PNG or WebP file holds beside its pixels.

#ifndef BOARDWALK_SCENE_PHOTO_METADATA_H
#define BOARDWALK_SCENE_PHOTO_METADATA_H

#include "span.h"

#include "boardwalk/base/memory.h"

// From its TIFF header on. Empty if there is none.
Span metadata_exif(const uint8_t *file, size_t size);

// The ICC profile, which the caller frees. Empty if there is none, or only part of one.
Bytes metadata_profile(const uint8_t *file, size_t size);

#endif
