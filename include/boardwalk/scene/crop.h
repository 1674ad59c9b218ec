// Which square of a picture is used. It does not depend on the scale at which that is decoded.

#ifndef BOARDWALK_SCENE_CROP_H
#define BOARDWALK_SCENE_CROP_H

#include "boardwalk/scene/resample.h"

enum {
    CROP_SPAN = 1 << 20, // The width of any picture, and also its height.
    CROP_STEPS_TO_DOUBLE = 8,
    CROP_MAX_ZOOM = 2 * CROP_STEPS_TO_DOUBLE,
};

// Zeroed is the largest square at the centre.
typedef struct Crop {
    int32_t across; // From the picture's centre to the square's, in parts of CROP_SPAN.
    int32_t down;
    int32_t zoom; // In steps, from 0 to CROP_MAX_ZOOM.
} Crop;

bool crops_match(Crop first, Crop second);

// From 1, for the largest square.
double crop_magnification(Crop crop);

// Always a square of at least one pixel, and inside a picture of that size.
PixelBox crop_box(Crop crop, ImageSize picture);

// By so many of its own sides. Both this and the next stop at the picture's edges.
Crop crop_moved(Crop crop, ImageSize picture, float across, float down);

// By so many steps, about its centre.
Crop crop_zoomed(Crop crop, ImageSize picture, int32_t steps);

#endif
