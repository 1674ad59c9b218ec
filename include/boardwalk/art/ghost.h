// How a ghost is shown in play.
#ifndef BOARDWALK_ART_GHOST_H
#define BOARDWALK_ART_GHOST_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/sim/ghost.h"

#define COLOR_GHOST COLOR_RGB(0xA8F0FF)
#define GHOST_LEAD_SIZE point(168.0F, 32.0F)

// A broken ring, which cannot be taken for the player's own crosshair.
void ghost_draw_crosshair(Canvas *canvas, vec2s centre);

// How far ahead the player is, on a plate of GHOST_LEAD_SIZE.
void ghost_draw_lead(Canvas *canvas, Rect plate, int32_t lead, bool colour_blind);

#endif
