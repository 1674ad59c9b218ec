// An image of two pixels to the unit, drawn from one chosen mipmap level. Left to choose, the
// driver would magnify the next smaller level, which is blurred and also slower.

#ifndef BOARDWALK_SCENE_SCALED_IMAGE_H
#define BOARDWALK_SCENE_SCALED_IMAGE_H

#include "boardwalk/scene/image.h"

typedef struct ScaledImage {
    Image all_levels;
    Image shown; // Borrows its pixels.
} ScaledImage;

// Shows the smallest level that needs no magnifying.
void scaled_image_fit(ScaledImage *scaled, float pixels_per_unit);

// The same, for an image that is shown whole and `pixels` wide.
void scaled_image_fit_width(ScaledImage *scaled, float pixels);

#endif
