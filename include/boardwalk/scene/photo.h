// A picture of any size and shape, made small enough to play with: opaque, the right way up, and in
// sRGB. Both functions read what image_decode() does, and fail as it does.

#ifndef BOARDWALK_SCENE_PHOTO_H
#define BOARDWALK_SCENE_PHOTO_H

#include "boardwalk/scene/crop.h"

// The square that `crop` names in the upright picture, at most `longest_side` pixels across.
bool photo_decode_square(Image *square, const uint8_t *file, size_t size, Crop crop,
                         int32_t longest_side, Error *error);

// All of it, with mipmaps, to choose a crop from. `upright` is the size that it was scaled from.
bool photo_decode_preview(Image *preview, ImageSize *upright, const uint8_t *file, size_t size,
                          Error *error);

#endif
