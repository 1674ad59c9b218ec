// One drill's history: its chart, and its latest runs to watch.

#include "pages.h"
#include "trend.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"

#define CHART_HEIGHT 256.0F
#define GAP 4.0F

enum {
    RUNS_LISTED = 20,
    UNLOADED_LISTED = 200,
};

static bool has_replay(const Journal *journal, const RangeEntry *entry) {
    return journal->count <= JOURNAL_REPLAYS_KEPT ||
           entry >= range_entry(journal, journal->count - JOURNAL_REPLAYS_KEPT);
}

static Phrase describe_run(const Series *series, const RangeEntry *entry) {
    Phrase detail = phrase_clipped(entry->stamp.date, 16);
    if (entry->accuracy_thousandths != JOURNAL_BLANK) {
        text_append(detail.text, sizeof detail.text, " · %.1f%% accuracy",
                    entry->accuracy_thousandths / 10.0);
    }
    text_append(detail.text, sizeof detail.text, "%s%s", entry->paused ? " · paused" : "",
                entry->version != series->version ? " · older drill" : "");
    return detail;
}

static bool run_row(Ui *ui, const Series *series, const RangeEntry *entry) {
    const bool can_watch = has_replay(series->journal, entry);
    const Phrase title = phrase("%.16s · %s", phrase_grouped(entry->score).text, entry->rank);
    return widget_list_row(ui, (ListRow){.title = title.text,
                                         .detail = describe_run(series, entry).text,
                                         .value = can_watch ? "Watch" : NULL,
                                         .mark = can_watch ? LIST_LEADS_ON : LIST_PLAIN}) &&
           can_watch;
}

static Wish run_latest(Ui *ui, const Series *series) {
    const RangeEntry *latest[RUNS_LISTED];
    const size_t count = series_latest(series, latest, RUNS_LISTED);
    Wish wish = {0};
    for (size_t i = 0; i < count; i++) {
        if (run_row(ui, series, latest[i])) {
            wish = (Wish){.made = true, .intent = INTENT_WATCH, .run_id = latest[i]->stamp.run_id};
        }
    }
    return wish;
}

// The choice counts through the run's modes, and then the player's drills that are not loaded.
static Series series_at(const Visit *visit, const RangeEntry *const *unloaded, Drill *stand_in) {
    const Situation *situation = visit->situation;
    const int32_t past_modes = *visit->mode - range_content(situation->run)->drill_count;
    return past_modes < 0 ? series_of(situation->journal, situation->run, *visit->mode)
                          : series_of_unloaded(situation->journal, unloaded[past_modes], stand_in);
}

static Series choose_series(const Visit *visit, Drill *stand_in) {
    const Run *run = visit->situation->run;
    const RangeEntry *unloaded[UNLOADED_LISTED];
    const int32_t count =
        range_content(run)->drill_count +
        (int32_t)progress_unloaded(visit->situation->journal, run, unloaded, UNLOADED_LISTED);
    const Series shown = series_at(visit, unloaded, stand_in);
    const Drill *drill = shown.drill;
    const Phrase kind = shown.is_own
                            ? phrase("Your own drill")
                            : phrase("%s, level %d", FAMILY_NAMES[drill->family], drill->level);
    widget_choice(visit->ui, kind.text, drill->name, count, visit->mode);
    return series_at(visit, unloaded, stand_in);
}

Wish range_history_page(const Visit *visit) {
    Ui *ui = visit->ui;
    const Sheet sheet = sheet_begin_wide(ui, "History");
    sheet_scroll(ui, &sheet, false);
    Drill stand_in;
    const Series series = choose_series(visit, &stand_in);
    const Rect strip = ui_strip(ui, CHART_HEIGHT);
    trend_draw(ui->canvas,
               (Rect){strip.x + 2.0F, strip.y + GAP, strip.width - 4.0F, strip.height - 2 * GAP},
               &series);
    const Wish wish = run_latest(ui, &series);
    return sheet_end(ui, &sheet) ? (Wish){.made = true, .intent = INTENT_BACK} : wish;
}
