// Medals, where no game has its own picture of one.
#ifndef BOARDWALK_ART_MEDALS_H
#define BOARDWALK_ART_MEDALS_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/sim/medal.h"

// None of these takes MEDAL_NONE.
Color medal_metal(Medal medal);
void medal_draw_coin(Canvas *canvas, Medal medal, vec2s centre, float radius);

// Too small for a letter, so each has its own shape.
void medal_draw_pip(Canvas *canvas, Medal medal, vec2s centre, float radius);

#endif
