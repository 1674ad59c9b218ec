// The history: every drill that has been played, and one drill's chart and runs.

#include "../view.h"
#include "pages.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/ui/widgets.h"

#define CHART_HEIGHT 256.0F
#define GAP 4.0F

enum {
    RUNS_AT_ONCE = 20,
    SERIES_AT_ONCE = 80,
};

static const char *const ORIGIN_NAMES[] = {[ORIGIN_BUILT_IN] = TR_NOOP("Built in"),
                                           [ORIGIN_OWN] = TR_NOOP("Your own drill"),
                                           [ORIGIN_IMPORTED] = TR_NOOP("From KovaaK’s")};

static bool run_series_row(Ui *ui, const RunHistory *history, const SeriesSummary *series) {
    const RangeHistoryRow *latest = range_history_row(history, (size_t)series->latest_row);
    const RangeHistoryRow *best = range_history_row(history, (size_t)series->best_row);
    Phrase detail = tr_phrase(ORIGIN_NAMES[history_row_origin(latest)]);
    phrase_add_item(&detail, tr_plural("{count} run", "{count} runs", arg_int(series->runs)).text);
    Phrase value = tr_format("Best {score}", arg_text(words_row_score(best).text));
    words_add_assisted(&value, best->assists);
    return widget_list_row(ui, (ListRow){.title = words_row_drill(latest).text,
                                         .detail = detail.text,
                                         .value = value.text,
                                         .value_detail = words_row_day(latest).text,
                                         .mark = LIST_OPENS});
}

GameRequest range_history_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const RunHistory *history = page->context->history;
    Summary *summary = &((RangeView *)page->view)->summary;
    summary_update(summary, history);
    const Sheet sheet = sheet_begin(ui, tr("History"));
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    const int32_t first = widget_pager(ui, summary->series_count, SERIES_AT_ONCE, page->tab);
    for (int32_t i = first; i < int_min(first + SERIES_AT_ONCE, summary->series_count); i++) {
        if (run_series_row(ui, history, &summary->series[i])) {
            request = range_request_page(range_series_page, summary->series[i].latest_row);
        }
    }
    widget_paragraph(ui,
                     tr("Each drill that you finish appears here. To add your runs from KovaaK’s, "
                        "drop its stats folder on this window."));
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}

static bool run_row(Ui *ui, const Series *series, const RangeHistoryRow *entry) {
    Phrase detail = words_row_moment(entry);
    if (entry->accuracy_thousandths != HISTORY_BLANK) {
        const Phrase accuracy = words_percent(entry->accuracy_thousandths / 1000.0, 1);
        phrase_add_item(&detail, tr_format("{percent} accuracy", arg_text(accuracy.text)).text);
    }
    phrase_add_item(&detail, entry->paused ? words_paused() : "");
    words_add_assisted(&detail, entry->assists);
    // Translators: of a run that was played before its drill was changed.
    phrase_add_item(&detail, entry->version != series->version ? tr("older drill") : "");
    Phrase title = words_row_score(entry);
    phrase_add_item(&title, words_rank(entry->rank));
    return widget_list_row(
        ui, (ListRow){.title = title.text, .detail = detail.text, .mark = LIST_OPENS});
}

static int32_t count_runs(const Series *series) {
    int32_t count = 0;
    for (size_t i = 0; i < series->history->count; i++) {
        count += series_includes(series, range_history_row(series->history, i));
    }
    return count;
}

GameRequest range_series_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const RunHistory *history = page->context->history;
    const Run *run = page->context->run;
    const Series series =
        *page->mode == NO_ROW
            ? series_of_run(history, run)
            : series_of_row(history, range_history_row(history, (size_t)*page->mode), run);
    const bool has_bots = series_has_bot_ranks(&series);
    const Sheet sheet = sheet_begin_wide(ui, tr("History"));
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    const bool leads_on = *page->mode == NO_ROW;
    if (widget_list_row(ui, (ListRow){.title = words_series(&series).text,
                                      .detail = tr(has_bots ? RANKS_ARE_FROM_BOTS
                                                            : ORIGIN_NAMES[series.origin]),
                                      .value = tr("All drills"),
                                      .mark = LIST_OPENS})) {
        request = (GameRequest){.intent = leads_on ? INTENT_HISTORY : INTENT_BACK};
    }
    const Rect strip = ui_strip(ui, CHART_HEIGHT);
    trend_draw(ui,
               (Rect){strip.x + 2.0F, strip.y + GAP, strip.width - 4.0F, strip.height - 2 * GAP},
               &series);
    const RangeHistoryRow *latest[RUNS_AT_ONCE];
    const int32_t first = widget_pager(ui, count_runs(&series), RUNS_AT_ONCE, page->tab);
    const size_t count = series_latest(&series, (size_t)first, latest, RUNS_AT_ONCE);
    for (size_t i = 0; i < count; i++) {
        if (run_row(ui, &series, latest[i])) {
            request = range_request_run(history, latest[i]);
        }
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
