// The range's pages, and the plots on them.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PAGES_H
#define BOARDWALK_RANGE_VIEW_PAGES_PAGES_H

#include "../words.h"

#include "boardwalk/art/chart.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/ui/sheet.h"

#define RANKS_ARE_FROM_BOTS TR_NOOP("Ranks come from bots, not from people’s scores.")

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

enum {
    MOST_BUTTONS = MAX_RESULT_CHOICES + 6,
};

// Buttons that share a row if they fit, each with what it asks for.
typedef struct Buttons {
    const char *labels[MOST_BUTTONS];
    GameRequest requests[MOST_BUTTONS];
    int32_t count;
} Buttons;

void buttons_add(Buttons *buttons, const char *label, GameRequest request);

// How many rows they take at that width.
int32_t buttons_rows(Canvas *canvas, const Buttons *buttons, float width);

// Each sets `request` if one is chosen. The first begins in `strip`, and moves it past its rows.
void buttons_run(Ui *ui, const Buttons *buttons, Rect *strip, GameRequest *request);
void buttons_run_on_sheet(Sheet *sheet, const Buttons *buttons, GameRequest *request);
void buttons_run_in_column(Ui *ui, const Buttons *buttons, GameRequest *request);

// For text that a narration stands in for.
static inline TextStyle unspoken(TextStyle style) {
    style.role = TEXT_UNSPOKEN;
    return style;
}

// Draws a chart's tile, and returns the room in it. `summary` says what the chart shows, for those
// who listen. In a compact viewport the tile takes the focus, so that keys and a switch can bring
// it into view.
Rect plot_begin(Ui *ui, Rect tile, const char *title, const char *note, const char *summary);

// One entry in a chart's key.
typedef struct Symbol {
    const char *name;
    void (*draw)(Canvas *canvas, vec2s centre);
} Symbol;

// They take as many lines as they need.
float key_height(Canvas *canvas, const Symbol *symbols, int32_t count, float width);
void key_draw(Canvas *canvas, const Symbol *symbols, int32_t count, Rect area);

// The room for the numbers up to `top`, along a chart's left.
float plot_gutter(Canvas *canvas, float top);

// One run's plots. They are revealed as `shown` goes from 0 to 1.
typedef struct Plotter {
    Ui *ui;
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
void plots_draw(const Plotter *plotter, const RangeHistoryRow *best, float height);

typedef struct Stat {
    const char *name;
    Phrase value; // Empty if it is not known.
} Stat;

// In one row; or in a compact viewport as many as they need, which take the focus as a plot does.
float stats_height(Viewport viewport, int32_t count, float width);
void stats_draw(Ui *ui, const Stat *stats, int32_t count, Rect area);

// A drill's scores from its first run to its latest, against its ranks.
void trend_draw(Ui *ui, Rect tile, const Series *series);

// A rank is drawn as a rosette. Its colour is for this many of the drill's ranks, at least one.
Color medal_color(const Drill *drill, int32_t earned);

// It bears the number of ranks earned. With none, it is an empty ring.
void medal_draw(Canvas *canvas, vec2s centre, float radius, const Drill *drill, int32_t earned);

#endif
