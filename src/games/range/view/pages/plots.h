// The pages' plots. Each fills a tile. Those of one run are revealed as `shown` goes from 0 to 1.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PLOTS_H
#define BOARDWALK_RANGE_VIEW_PAGES_PLOTS_H

#include "progress.h"

#include "boardwalk/art/chart.h"

typedef struct Plotter {
    Canvas *canvas;
    const RangeStats *stats;
    SignalColors signals;
    float shown;
} Plotter;

// The score by the second, beside that of `best`, which may be NULL.
void plot_pace(const Plotter *plotter, Rect tile, const RangeHistoryRow *best);
void plot_shots(const Plotter *plotter, Rect tile);
// Undershoot and overshoot, by direction.
void plot_flicks(const Plotter *plotter, Rect tile);
// In its place for tracking, which has no flicks: on which side of the target the aim strayed.
void plot_misses(const Plotter *plotter, Rect tile);

// A drill's scores from its first run to its latest, against its ranks.
void trend_draw(Canvas *canvas, Rect tile, const Series *series);

#endif
