// One game's booth on the pier, and its labels.

#ifndef BOARDWALK_ART_PIER_BOOTH_H
#define BOARDWALK_ART_PIER_BOOTH_H

#include "boardwalk/art/pier.h"
#include "boardwalk/art/pier_art.h"

// In the pier's world: all that a press on that booth may land on.
Rect pier_booth_area(size_t index);

// `light` runs from 0 to 1.
void pier_paint_booth(Easel easel, size_t index, const Image *picture, float light);

// Labels go straight on the canvas, over the flushed space, so that their text is crisp.
void pier_label_booth(Easel easel, Canvas *canvas, size_t index, const TitleEntry *entry);

#endif
