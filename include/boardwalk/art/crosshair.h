// The crosshair that the player has designed.

#ifndef BOARDWALK_ART_CROSSHAIR_H
#define BOARDWALK_ART_CROSSHAIR_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/settings/settings.h"

// Its lines are whole pixels, so it is sharp at any size of window.
void crosshair_draw(Canvas *canvas, vec2s centre, const CrosshairSettings *settings);

#endif
