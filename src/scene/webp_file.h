// Reads WebP files, through libwebp.

#ifndef BOARDWALK_SCENE_WEBP_FILE_H
#define BOARDWALK_SCENE_WEBP_FILE_H

#include "boardwalk/scene/image.h"

bool webp_file_measure(const uint8_t *file, size_t size, ImageSize *picture);

// RGBA with straight alpha, of the size that was measured, for the caller to free. An animation
// gives its first frame. NULL if the file is damaged, or if it `lacks_memory`.
uint8_t *webp_file_decode(const uint8_t *file, size_t size, ImageSize picture, bool *lacks_memory);

#endif
