// The three pictures of a run. Each fills a tile, and is drawn in as `shown` goes from 0 to 1.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PLOTS_H
#define BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PLOTS_H

#include "../../rules/entry.h"

#include "boardwalk/art/chart.h"

typedef struct Plotter {
    Canvas *canvas;
    const RangeTally *tally;
    SignalColors signals;
    float shown;
} Plotter;

// The score by the second, beside that of `best`, which may be NULL.
void plot_pace(const Plotter *plotter, Rect tile, const RangeEntry *best);
void plot_landings(const Plotter *plotter, Rect tile);
// Undershoot and overshoot, by direction.
void plot_flicks(const Plotter *plotter, Rect tile);
// In its place for tracking, which has no flicks: on which side of the target the aim strayed.
void plot_strays(const Plotter *plotter, Rect tile);

#endif
