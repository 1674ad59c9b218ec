// The title's picture: the pier at dusk, with a booth for each game.

#ifndef BOARDWALK_ART_PIER_H
#define BOARDWALK_ART_PIER_H

#include "boardwalk/art/title_entry.h"
#include "boardwalk/canvas/canvas.h"

typedef struct Pier Pier;

typedef struct PierFrame {
    const TitleEntry *entries; // The same games as were loaded.
    size_t chosen;
    float seconds;       // Since the previous frame. May be 0, or 10 to settle at once.
    bool animates;       // If not, ambient motion eases to a stop within a second.
    bool reduced_motion; // Nothing ambient moves, and the camera cuts.
    bool shows_labels;   // If not, only the scenery is drawn, without the sign and the labels.
} PierFrame;

// Takes the asset of each entry's booth, 640 by 592 pixels. There is at least one. Any thread may
// call it.
Pier *pier_load(const char *const *pictures, size_t entry_count);

// Takes NULL too.
void pier_free(Pier *pier);

// Covers the window, and keeps its lowest 104 units plain and dark for buttons. Returns whether
// anything still moves.
bool pier_draw(Pier *pier, Canvas *canvas, const PierFrame *frame);

// Where a press chooses that booth, in units, as it was last drawn.
Rect pier_entry_area(const Pier *pier, Viewport viewport, size_t index);

// Where that booth is in the row of miniatures, which shows them all in any window.
Rect pier_miniature_area(const Pier *pier, Viewport viewport, size_t index);

#endif
