// A picture of any size and shape, made into a square that is small enough to play with.

#ifndef BOARDWALK_SCENE_PHOTO_H
#define BOARDWALK_SCENE_PHOTO_H

#include "boardwalk/scene/image.h"

// Decodes a file as image_decode() does, and keeps the largest square at its centre: opaque, the
// right way up, and at most `longest_side` pixels across.
bool photo_decode_square(Image *square, const uint8_t *file, size_t size, int32_t longest_side,
                         Error *error);

#endif
