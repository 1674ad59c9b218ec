// One drill's history: its chart, and its latest runs to watch.

#include "pages.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define CHART_HEIGHT 256.0F
#define GAP 4.0F

enum {
    RUNS_LISTED = 20,
    UNLOADED_LISTED = 200,
};

static bool has_replay(const RunHistory *history, const RangeHistoryRow *entry) {
    return history->count <= HISTORY_REPLAYS_KEPT ||
           entry >= range_history_row(history, history->count - HISTORY_REPLAYS_KEPT);
}

static Phrase describe_run(const Series *series, const RangeHistoryRow *entry) {
    Phrase detail = phrase_clipped(entry->header.date, 16);
    if (entry->accuracy_thousandths != HISTORY_BLANK) {
        text_append(detail.text, sizeof detail.text, " · %.1f%% accuracy",
                    entry->accuracy_thousandths / 10.0);
    }
    text_append(detail.text, sizeof detail.text, "%s%s", entry->paused ? " · paused" : "",
                entry->version != series->version ? " · older drill" : "");
    return detail;
}

static bool run_row(Ui *ui, const Series *series, const RangeHistoryRow *entry) {
    const bool can_watch = has_replay(series->history, entry);
    const Phrase title = phrase("%.16s · %s", phrase_grouped(entry->score).text, entry->rank);
    return widget_list_row(ui, (ListRow){.title = title.text,
                                         .detail = describe_run(series, entry).text,
                                         .value = can_watch ? "Watch" : NULL,
                                         .mark = can_watch ? LIST_OPENS : LIST_PLAIN}) &&
           can_watch;
}

static GameRequest run_latest(Ui *ui, const Series *series) {
    const RangeHistoryRow *latest[RUNS_LISTED];
    const size_t count = series_latest(series, latest, RUNS_LISTED);
    GameRequest request = {0};
    for (size_t i = 0; i < count; i++) {
        if (run_row(ui, series, latest[i])) {
            request = (GameRequest){.intent = INTENT_WATCH, .run_id = latest[i]->header.run_id};
        }
    }
    return request;
}

// The choice counts through the run's modes, and then the player's drills that are not loaded.
static Series series_at(const GamePageContext *page, const RangeHistoryRow *const *unloaded,
                        Drill *placeholder) {
    const ViewContext *context = page->context;
    const int32_t past_modes = *page->mode - range_content(context->run)->drill_count;
    return past_modes < 0 ? series_of(context->history, context->run, *page->mode)
                          : series_of_unloaded(context->history, unloaded[past_modes], placeholder);
}

static Series choose_series(const GamePageContext *page, Drill *placeholder) {
    const Run *run = page->context->run;
    const RangeHistoryRow *unloaded[UNLOADED_LISTED];
    const int32_t count =
        range_content(run)->drill_count +
        (int32_t)progress_unloaded(page->context->history, run, unloaded, UNLOADED_LISTED);
    const Series shown = series_at(page, unloaded, placeholder);
    const Drill *drill = shown.drill;
    const Phrase kind = shown.is_custom
                            ? phrase("Your own drill")
                            : phrase("%s, level %d", FAMILY_NAMES[drill->family], drill->level);
    widget_choice(page->ui, kind.text, drill->name, count, page->mode);
    return series_at(page, unloaded, placeholder);
}

GameRequest range_history_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Sheet sheet = sheet_begin_wide(ui, "History");
    sheet_scroll(ui, &sheet, false);
    Drill placeholder;
    const Series series = choose_series(page, &placeholder);
    const Rect strip = ui_strip(ui, CHART_HEIGHT);
    trend_draw(ui->canvas,
               (Rect){strip.x + 2.0F, strip.y + GAP, strip.width - 4.0F, strip.height - 2 * GAP},
               &series);
    const GameRequest request = run_latest(ui, &series);
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
