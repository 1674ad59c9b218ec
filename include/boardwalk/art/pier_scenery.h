// The parts of the pier's picture, each of which is painted in a space of its own.

#ifndef BOARDWALK_ART_PIER_SCENERY_H
#define BOARDWALK_ART_PIER_SCENERY_H

#include "boardwalk/art/pier_art.h"

#define PIER_BAY_WIDTH 400.0F // From one booth to the next.
#define PIER_WATERLINE 76.0F

typedef enum PierLayer {
    PIER_LAYER_DECK,
    PIER_LAYER_BOOTHS,
    PIER_LAYER_FRONT,
} PierLayer;

// The sky and the sea, and all that is far away, arranged about x = 0.
void pier_paint_distance(Easel easel);

// The pier and the water in front of it. Bays without a booth get furniture.
void pier_paint_deck(Easel easel, size_t entry_count);

// The sign, with its middle on (0, 0), and strings of lights. All hang from the top of the view.
void pier_paint_sign(Easel easel);

#endif
