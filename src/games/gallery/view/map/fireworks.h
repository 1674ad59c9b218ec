// The ending's fireworks, which are the same at the same moment of every showing.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_FIREWORKS_H
#define BOARDWALK_GALLERY_VIEW_MAP_FIREWORKS_H

#include "boardwalk/canvas/canvas.h"

// They burst within `sky`, after rising from the bottom of it.
void fireworks_draw(Canvas *canvas, Rect sky, float seconds);

// How many have burst by then.
int32_t fireworks_count(float seconds);

#endif
