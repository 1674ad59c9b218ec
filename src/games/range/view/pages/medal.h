// A rank, as a fairground rosette.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_MEDAL_H
#define BOARDWALK_RANGE_VIEW_PAGES_MEDAL_H

#include "../../rules/drill/drill.h"

#include "boardwalk/canvas/canvas.h"

// For this many of the drill's ranks, which is at least one.
Color medal_color(const Drill *drill, int32_t earned);

// It bears the number of ranks earned. With none, it is an empty ring.
void medal_draw(Canvas *canvas, vec2s centre, float radius, const Drill *drill, int32_t earned);

#endif
