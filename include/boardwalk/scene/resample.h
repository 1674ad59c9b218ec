// Copies part of one IMAGE_COLOR into another, at any size.

#ifndef BOARDWALK_SCENE_RESAMPLE_H
#define BOARDWALK_SCENE_RESAMPLE_H

#include "boardwalk/scene/image.h"

typedef struct PixelBox {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} PixelBox;

// Each new pixel is the average of the area that it covers. The edge is repeated for `gutter`
// pixels around `to`, for which there must be room. Returns whether all of it is opaque.
bool resample(const Image *source, PixelBox from, Image *target, PixelBox to, int32_t gutter);

#endif
