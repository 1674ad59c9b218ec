// A photo under the square that crops it.
#ifndef BOARDWALK_SCREENS_GAME_CROP_PICTURE_H
#define BOARDWALK_SCREENS_GAME_CROP_PICTURE_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/scene/crop.h"
#include "boardwalk/scene/scaled_image.h"

// Where the square is. It stays there, and the photo moves.
Rect crop_picture_square(Rect area);

// `highlight` runs from 0 to 1 as it takes the focus.
void crop_picture_draw(Canvas *canvas, Rect area, ScaledImage *photo, ImageSize size, Crop crop,
                       float highlight);

#endif
