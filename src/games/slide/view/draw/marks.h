// What can be put on a tile, or under it. Each function takes the tile's square.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_DRAW_MARKS_H
#define BOARDWALK_GAMES_SLIDE_VIEW_DRAW_MARKS_H

#include "boardwalk/canvas/canvas.h"

// In the floor, so that the gap is not taken for a dark tile.
void marks_draw_inlay(Canvas *canvas, Rect cell);

// On one that a click would move.
void marks_draw_glow(Canvas *canvas, Rect tile);

// The number goes on the plate. They are apart so that all plates can be drawn before any text.
void marks_draw_number_plate(Canvas *canvas, Rect tile);
void marks_draw_number(Canvas *canvas, Rect tile, int32_t number);

// A tick.
void marks_draw_home(Canvas *canvas, Rect tile);

// On the edge that leads, along `way`, which is one unit long.
void marks_draw_arrow(Canvas *canvas, Rect tile, vec2s way, Color color);

// A bright edge, and such an arrow.
void marks_draw_hint(Canvas *canvas, Rect tile, vec2s way);

#endif
