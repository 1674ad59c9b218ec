// One run of the history, with its plots.

#include "pages.h"

#include "boardwalk/ui/widgets.h"

#include <string.h>

#define PLOT_HEIGHT 208.0F

static Phrase known(int32_t value, Phrase words) {
    return value != HISTORY_BLANK ? words : (Phrase){0};
}

// Imported runs have no replay, and take no place among those that do.
static bool has_replay(const RunHistory *history, size_t index) {
    int32_t later = 0;
    for (size_t i = index + 1; i < history->count && later < HISTORY_REPLAYS_KEPT; i++) {
        later += history_row_origin(range_history_row(history, i)) != ORIGIN_IMPORTED;
    }
    return later < HISTORY_REPLAYS_KEPT;
}

static void draw_head(Ui *ui, const Series *series, const RangeHistoryRow *row) {
    const char *rank = words_rank(row->rank);
    const bool has_bots = series_has_bot_ranks(series) && rank[0] != '\0';
    Phrase detail = words_row_moment(row);
    phrase_add_item(&detail, has_bots ? words_against_bots(rank).text : rank);
    words_add_marks(&detail, row);
    widget_heading(ui, words_row_drill(row).text);
    widget_paragraph(ui, detail.text);
}

static void draw_stats(Ui *ui, const RangeHistoryRow *row) {
    const Stat stats[] = {
        {tr("Score"), words_row_score(row)},
        {tr("Accuracy"),
         known(row->accuracy_thousandths, words_percent(row->accuracy_thousandths / 1000.0, 1))},
        {tr("Kills"), known(row->kills, phrase_grouped(row->kills))},
        {tr("Time per kill"),
         known(row->milliseconds_per_kill, words_seconds(row->milliseconds_per_kill / 1000.0, 2))},
    };
    const float height = stats_height(ui->canvas->viewport, COUNT_OF(stats), ui->scroll.view.width);
    stats_draw(ui, stats, COUNT_OF(stats), ui_strip(ui, height));
}

static void draw_plots(const GamePageContext *page, const Series *series,
                       const RangeHistoryRow *row) {
    ShotPlot plot = {0};
    if (page->detail != NULL) {
        memcpy(&plot, page->detail->bytes, sizeof plot);
    }
    const Plotter plotter = {
        .ui = page->ui,
        .row = row,
        .shots = page->detail != NULL ? plot.offsets : NULL,
        .shot_count = plot.count < PLOTTED_SHOTS ? plot.count : PLOTTED_SHOTS,
        .seconds = row->version == series->version ? series->drill->seconds : 0,
        .signals = color_signals(page->context->settings->view.colour_blind),
        .shown = 1.0F,
    };
    plots_draw(&plotter, series_best(series, row->header.run_id), PLOT_HEIGHT);
}

GameRequest range_past_run_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const RunHistory *history = page->context->history;
    const RangeHistoryRow *row = range_history_row(history, (size_t)*page->mode);
    const Series series = series_of_row(history, row, page->context->run);
    const bool is_ours = series.origin != ORIGIN_IMPORTED;
    const Sheet sheet = sheet_begin_wide(ui, tr("Past Run"));
    GameRequest request = {0};
    if (is_ours && has_replay(history, (size_t)*page->mode) &&
        widget_button(ui, sheet.corner, tr("Watch"))) {
        request = (GameRequest){.intent = INTENT_WATCH, .run_id = row->header.run_id};
    }
    sheet_scroll(ui, &sheet, false);
    draw_head(ui, &series, row);
    draw_stats(ui, row);
    if (is_ours) {
        draw_plots(page, &series, row);
    } else {
        widget_paragraph(ui,
                         tr("KovaaK’s files do not say where shots landed, so there is no plot."));
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
