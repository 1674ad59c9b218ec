// The badges along the top of a game in play, and the values on them.
#ifndef BOARDWALK_ART_BADGES_H
#define BOARDWALK_ART_BADGES_H

#include "boardwalk/canvas/canvas.h"

#define BADGE_MARGIN 16.0F
#define BADGE_WIDTH 168.0F
#define BADGE_HEIGHT 72.0F
#define BADGE_LABEL_Y (BADGE_MARGIN + 18.0F)
#define BADGE_VALUE_Y (BADGE_MARGIN + 47.0F)

// In the usual row of three. `index` counts from the left.
Rect badge_rect(Viewport viewport, int32_t index);

void badges_draw(Canvas *canvas);

// These are centred on `x`. `extra_scale` is that of TextStyle.
void badge_label(Canvas *canvas, float x, const char *label);
void badge_value(Canvas *canvas, float x, Phrase value, Color color, float extra_scale);

// A clock to the tenth of a second, which shows 0.0 only when the time is up.
Phrase badge_clock(int32_t ticks_left);

#endif
