// Colours under the high-contrast setting. Each keeps its hue.
#ifndef BOARDWALK_CANVAS_CONTRAST_H
#define BOARDWALK_CANVAS_CONTRAST_H

#include "boardwalk/scene/color.h"

// Text and outlines become nearly white or black, and less see-through.
Color contrast_ink(Color color);

// A dark plate becomes black, and solid if it nearly was.
Color contrast_plate(Color color);

#endif
