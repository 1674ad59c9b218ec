// One drill's history: its chart, and its latest runs to watch.

#include "pages.h"
#include "trend.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"

#define CHART_HEIGHT 256.0F
#define GAP 4.0F

enum {
    RUNS_LISTED = 20,
};

static bool has_replay(const Journal *journal, const RangeEntry *entry) {
    return journal->count <= JOURNAL_REPLAYS_KEPT ||
           entry >= range_entry(journal, journal->count - JOURNAL_REPLAYS_KEPT);
}

static Phrase describe_run(const Series *series, const RangeEntry *entry) {
    Phrase detail = phrase("%.16s", entry->stamp.date);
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

Wish range_history_page(const Visit *visit) {
    Ui *ui = visit->ui;
    const Situation *situation = visit->situation;
    const RangeContent *content = range_content(situation->run);
    const Sheet sheet = sheet_begin_wide(ui, "History");
    sheet_scroll(ui, &sheet, false);
    const Drill *drill = &content->drills[*visit->mode];
    widget_choice(ui, phrase("%s, level %d", FAMILY_NAMES[drill->family], drill->level).text,
                  drill->name, content->drill_count, visit->mode);

    const Series series = series_of(situation->journal, situation->run, *visit->mode);
    const Rect strip = ui_strip(ui, CHART_HEIGHT);
    trend_draw(ui->canvas,
               (Rect){strip.x + 2.0F, strip.y + GAP, strip.width - 4.0F, strip.height - 2 * GAP},
               &series);
    const Wish wish = run_latest(ui, &series);
    return sheet_end(ui, &sheet) ? (Wish){.made = true, .intent = INTENT_BACK} : wish;
}
