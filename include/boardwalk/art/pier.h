// The title's picture: the pier at dusk, with a booth for each game.

#ifndef BOARDWALK_ART_PIER_H
#define BOARDWALK_ART_PIER_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/text.h"
#include "boardwalk/canvas/canvas.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Pier Pier;

typedef struct TitleEntry {
    const char *title;
    const char *picture; // The asset that shows its booth, 640 by 592 pixels.
    Phrase best;         // Such as "Best 12,400". May be empty.
    bool continues;      // A game is in progress.
    float light;         // From 0 to 1 as it takes the focus.
} TitleEntry;

typedef struct PierMoment {
    const TitleEntry *entries; // The same games as were loaded.
    size_t entry_count;
    size_t chosen;
    float seconds;       // Since the previous frame. May be 0, or 10 to settle at once.
    bool lively;         // If not, ambient motion eases to a stop within a second.
    bool reduced_motion; // Nothing ambient moves, and the camera cuts.
    bool dressed;        // If not, only the scenery is drawn, without the sign and the labels.
} PierMoment;

// Needs at least one stand. Any thread may call it.
Pier *pier_load(const TitleEntry *entries, size_t entry_count);

// Takes NULL too.
void pier_free(Pier *pier);

// Covers the window, and keeps its lowest 104 units calm and dark for buttons. Returns whether
// anything still moves.
bool pier_draw(Pier *pier, Canvas *canvas, const PierMoment *moment);

// Where a press chooses that booth, in units, as it was last drawn.
Rect pier_entry_area(const Pier *pier, Viewport viewport, size_t index);

#endif
