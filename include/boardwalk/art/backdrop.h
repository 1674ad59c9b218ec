// The pier's scenery, standing still, behind a puzzle or a game's own page.
#ifndef BOARDWALK_ART_BACKDROP_H
#define BOARDWALK_ART_BACKDROP_H

#include "boardwalk/canvas/canvas.h"

typedef struct Backdrop Backdrop;

// Any thread may call it.
Backdrop *backdrop_load(void);
void backdrop_free(Backdrop *backdrop);

// Covers the window with the pier at dusk, and the dark well that the board lies in.
void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Rect board);

// Covers the window with only the sky and the sea, for a deck whose back edge is at `deck_y`.
void backdrop_draw_distance(Backdrop *backdrop, Canvas *canvas, float deck_y);

#endif
