// The range's pages, and the plots on them.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PAGES_H
#define BOARDWALK_RANGE_VIEW_PAGES_PAGES_H

#include "../progress/series.h"

#include "boardwalk/art/chart.h"
#include "boardwalk/games/game_info.h"

#define RANKS_ARE_FROM_BOTS "Ranks come from bots, not from people’s scores."

// Of the run that is over. It gives way to the next two, after a routine or the finder.
GameRequest range_results_page(const GamePageContext *page);
GameRequest range_routine_results(const GamePageContext *page);
GameRequest range_finder_results(const GamePageContext *page);

GameRequest range_drills_page(const GamePageContext *page);
GameRequest range_benchmark_page(const GamePageContext *page);

// Every drill that has been played.
GameRequest range_history_page(const GamePageContext *page);

// These two take a place in the history for their mode: one drill's runs, and one run. The first
// also takes NO_ROW, for the drill in play.
GameRequest range_series_page(const GamePageContext *page);
GameRequest range_past_run_page(const GamePageContext *page);

static inline GameRequest range_request_page(GamePage page, int32_t mode) {
    return (GameRequest){.intent = INTENT_PAGE, .page = page, .mode = mode};
}

// For range_past_run_page(). The row is one of the history's own.
GameRequest range_request_run(const RunHistory *history, const RangeHistoryRow *row);

// A row of buttons, each with what it asks for.
typedef struct Buttons {
    const char *labels[MAX_RESULT_CHOICES + 6];
    GameRequest requests[MAX_RESULT_CHOICES + 6];
    int32_t count;
} Buttons;

void buttons_add(Buttons *buttons, const char *label, GameRequest request);

// Sets `request` if one is chosen.
void buttons_run(Ui *ui, const Buttons *buttons, Rect strip, GameRequest *request);

// One run's plots. They are revealed as `shown` goes from 0 to 1.
typedef struct Plotter {
    Canvas *canvas;
    const RangeHistoryRow *row;
    const ShotOffset *shots; // NULL if they were not kept.
    int32_t shot_count;
    int32_t seconds; // Zero if it is not known.
    SignalColors signals;
    float shown;
} Plotter;

// How many rows the plots take at that width.
int32_t plots_rows(float width);

// Its pace beside that of `best`, which may be NULL; its shots; and its flicks, or the sides on
// which its aim strayed. Each row of them takes a strip of that height.
void plots_draw(Ui *ui, const Plotter *plotter, const RangeHistoryRow *best, float height);

typedef struct Stat {
    const char *name;
    Phrase value; // Empty if it is not known.
} Stat;

void stats_draw(Canvas *canvas, const Stat *stats, int32_t count, Rect strip);

// A drill's scores from its first run to its latest, against its ranks.
void trend_draw(Canvas *canvas, Rect tile, const Series *series);

// A rank is drawn as a rosette. Its colour is for this many of the drill's ranks, at least one.
Color medal_color(const Drill *drill, int32_t earned);

// It bears the number of ranks earned. With none, it is an empty ring.
void medal_draw(Canvas *canvas, vec2s centre, float radius, const Drill *drill, int32_t earned);

#endif
