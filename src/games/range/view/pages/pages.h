// The range's pages. They read only the run and the run history, and so need no view.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PAGES_H
#define BOARDWALK_RANGE_VIEW_PAGES_PAGES_H

#include "progress.h"

#include "boardwalk/art/chart.h"
#include "boardwalk/games/game_info.h"

GameRequest range_results_page(const GamePageContext *page);
GameRequest range_drills_page(const GamePageContext *page);
GameRequest range_history_page(const GamePageContext *page);

// The pages' plots. Each fills a tile. Those of one run are revealed as `shown` goes from 0 to 1.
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

// A rank is drawn as a rosette. Its colour is for this many of the drill's ranks, at least one.
Color medal_color(const Drill *drill, int32_t earned);

// It bears the number of ranks earned. With none, it is an empty ring.
void medal_draw(Canvas *canvas, vec2s centre, float radius, const Drill *drill, int32_t earned);

#endif
