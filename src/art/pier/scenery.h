// The parts of the pier's picture. The distance, the deck and the sign each have a camera.

#ifndef BOARDWALK_ART_PIER_SCENERY_H
#define BOARDWALK_ART_PIER_SCENERY_H

#include "boardwalk/art/title_entry.h"
#include "painter.h"

#define PIER_BAY_WIDTH 400.0F // From one booth to the next.
#define PIER_WATERLINE 76.0F

typedef enum PierLayer {
    PIER_LAYER_DECK,
    PIER_LAYER_BOOTHS,
    PIER_LAYER_FRONT,
} PierLayer;

// The sky and the sea, and all that is far away, arranged about x = 0.
void pier_paint_distance(Painter painter);

// The pier and the water in front of it. Bays without a booth get a bench or a cart.
void pier_paint_deck(Painter painter, size_t entry_count);

// The sign, with its middle on (0, 0), and strings of lights. All hang from the top of the view.
void pier_paint_sign(Painter painter);

// In the pier's world: all that a press on that booth may land on.
Rect pier_booth_area(size_t index);

// `highlight` runs from 0 to 1.
void pier_paint_booth(Painter painter, size_t index, const Image *picture, float highlight);

// Labels go straight on the canvas, over the flushed batch, so that their text is crisp.
void pier_label_sign(Painter painter, Canvas *canvas);
void pier_label_booth(Painter painter, Canvas *canvas, size_t index, const TitleEntry *entry);

// What the row of miniatures stands on. Both of these are placed in the window's units.
void pier_label_shelf(Canvas *canvas, Rect row);
void pier_label_miniature(Canvas *canvas, Rect area, ScaledImage *picture, bool is_chosen);

#endif
