// Brings a picture's colours from its ICC profile to sRGB, in which the game is drawn.

#ifndef BOARDWALK_SCENE_PHOTO_COLOR_PROFILE_H
#define BOARDWALK_SCENE_PHOTO_COLOR_PROFILE_H

#include "boardwalk/scene/image.h"

// For an IMAGE_COLOR of one level. It stays as it is if the profile is empty or damaged, is for
// another kind of pixel, or is only sRGB by another name.
void color_profile_apply(Image *image, const Bytes *profile);

#endif
