// The crosshair that the player has designed.

#ifndef BOARDWALK_HUD_CROSSHAIR_H
#define BOARDWALK_HUD_CROSSHAIR_H

#include "boardwalk/core/settings.h"
#include "boardwalk/hud/canvas.h"

// Its lines are whole pixels, so it is sharp at any size of window.
void crosshair_draw(Canvas *canvas, vec2s centre, const CrosshairSettings *settings);

#endif
