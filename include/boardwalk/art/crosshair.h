// The crosshair that the player has designed, or has pasted from another game.

#ifndef BOARDWALK_ART_CROSSHAIR_H
#define BOARDWALK_ART_CROSSHAIR_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/settings/settings.h"

// In the middle of `area`, and enlarged as far as it fits there, up to `most_zoom` times. Its lines
// are whole pixels, so it is sharp at any size of window.
void crosshair_draw(Canvas *canvas, Rect area, const CrosshairSettings *settings, float most_zoom);

#endif
