// One run of the history, with its plots.

#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

#define HEAD_HEIGHT 56.0F
#define STATS_HEIGHT 72.0F
#define PLOT_HEIGHT 208.0F
#define WATCH_WIDTH 136.0F

static Phrase known(int32_t value, double scale, const char *unit, int decimals) {
    return value != HISTORY_BLANK ? phrase("%.*f%s", decimals, value * scale, unit) : (Phrase){0};
}

// Imported runs have no replay, and take no place among those that do.
static bool has_replay(const RunHistory *history, size_t index) {
    int32_t later = 0;
    for (size_t i = index + 1; i < history->count && later < HISTORY_REPLAYS_KEPT; i++) {
        later += history_row_origin(range_history_row(history, i)) != ORIGIN_IMPORTED;
    }
    return later < HISTORY_REPLAYS_KEPT;
}

static void draw_head(Canvas *canvas, const Series *series, const RangeHistoryRow *row, Rect area) {
    const bool has_bots = series_has_bot_ranks(series);
    const LongText detail = long_text(
        "%s%s%s%s%s", phrase_clipped(row->header.date, 16).text, row->rank[0] != '\0' ? " · " : "",
        row->rank, has_bots ? ", against bots" : "", row->paused ? " · paused" : "");
    text_draw_fitted(canvas, row->drill, point(area.x + 4.0F, area.y + 14.0F), area.width,
                     text_left(FONT_BODY, COLOR_SUCCESS));
    text_draw_fitted(canvas, detail.text, point(area.x + 4.0F, area.y + 38.0F), area.width,
                     text_left(FONT_SMALL, COLOR_MIST));
}

static void draw_plots(const GamePageContext *page, const Series *series,
                       const RangeHistoryRow *row) {
    ShotPlot plot = {0};
    if (page->detail != NULL) {
        memcpy(&plot, page->detail->bytes, sizeof plot);
    }
    const Plotter plotter = {
        .canvas = page->ui->canvas,
        .row = row,
        .shots = page->detail != NULL ? plot.offsets : NULL,
        .shot_count = plot.count < PLOTTED_SHOTS ? plot.count : PLOTTED_SHOTS,
        .seconds = row->version == series->version ? series->drill->seconds : 0,
        .signals = color_signals(page->context->settings->view.colour_blind),
        .shown = 1.0F,
    };
    plots_draw(page->ui, &plotter, series_best(series, row->header.run_id), PLOT_HEIGHT);
}

GameRequest range_past_run_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const RunHistory *history = page->context->history;
    const RangeHistoryRow *row = range_history_row(history, (size_t)*page->mode);
    const Series series = series_of_row(history, row, page->context->run);
    const bool is_ours = series.origin != ORIGIN_IMPORTED;
    const Sheet sheet = sheet_begin_wide(ui, "Past Run");
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    Rect head = ui_strip(ui, HEAD_HEIGHT);
    head.width -= WATCH_WIDTH;
    draw_head(ui->canvas, &series, row, head);
    if (is_ours && has_replay(history, (size_t)*page->mode) &&
        widget_button(ui, (Rect){head.x + head.width, head.y, WATCH_WIDTH, WIDGET_ROW_HEIGHT},
                      "Watch")) {
        request = (GameRequest){.intent = INTENT_WATCH, .run_id = row->header.run_id};
    }
    const Stat stats[] = {
        {"Score", history_row_score(row)},
        {"Accuracy", known(row->accuracy_thousandths, 0.1, "%", 1)},
        {"Kills", known(row->kills, 1.0, "", 0)},
        {"Time per kill", known(row->milliseconds_per_kill, 0.001, " s", 2)},
    };
    stats_draw(ui->canvas, stats, COUNT_OF(stats), ui_strip(ui, STATS_HEIGHT));
    if (is_ours) {
        draw_plots(page, &series, row);
    } else {
        widget_paragraph(ui, "KovaaK’s files do not say where shots landed, so there is no plot.");
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
