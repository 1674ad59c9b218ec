// A drill's scores from its first run to its latest, against its ranks.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_TREND_H
#define BOARDWALK_RANGE_VIEW_PAGES_TREND_H

#include "progress.h"

#include "boardwalk/art/chart.h"

void trend_draw(Canvas *canvas, Rect tile, const Series *series);

#endif
