// The summary at the end of a routine: a line for each of its drills.

#include "../view.h"
#include "pages.h"

#include "boardwalk/ui/widgets.h"

#include <stdlib.h>

// A step, with the best of its drill from before the routine.
typedef struct Line {
    const RangeHistoryRow *row; // NULL if it was left out.
    const RangeHistoryRow *best;
} Line;

static void find_lines(const ViewContext *context, Line *lines) {
    const Run *run = context->run;
    const RunHistory *history = context->history;
    uint64_t first_id = run->id;
    for (int32_t i = run->routine.count - 1; i >= 0; i--) {
        const uint64_t id = i == run->routine.current ? run->id : run->routine.steps[i].run_id;
        lines[i] = (Line){.row = id != 0 ? run_history_find(history, id) : NULL};
        first_id = lines[i].row != NULL ? id : first_id;
    }
    for (size_t at = 0; at < history->count; at++) {
        const RangeHistoryRow *row = range_history_row(history, at);
        for (Line *line = lines; line < lines + run->routine.count; line++) {
            if (line->row != NULL && row->version == line->row->version &&
                row->header.run_id < first_id && text_matches(row->mode, line->row->mode) &&
                (line->best == NULL || row->score > line->best->score)) {
                line->best = row;
            }
        }
    }
}

static int32_t lead_of(const Line *line) {
    return history_row_points(line->row) - history_row_points(line->best);
}

static Phrase compare(const Line *line) {
    if (line->best == NULL) {
        return tr_phrase("No earlier run");
    }
    const int32_t lead = lead_of(line);
    return lead == 0 ? tr_phrase("Level with your best")
                     : tr_format(lead > 0 ? TR_NOOP("New best, by {points}")
                                          : TR_NOOP("{points} behind your best"),
                                 arg_int(abs(lead)));
}

static void draw_totals(Sheet *sheet, const Line *lines, int32_t count) {
    int32_t played = 0;
    int32_t bests = 0;
    int32_t compared = 0;
    double shares = 0.0;
    for (const Line *line = lines; line < lines + count; line++) {
        played += line->row != NULL;
        if (line->row != NULL && line->best != NULL && line->best->score > 0.0) {
            bests += lead_of(line) > 0;
            shares += line->row->score / line->best->score;
            compared++;
        }
    }
    const Stat stats[] = {
        // Translators: how many of a routine's drills.
        {tr("Played"), phrase("%d", played)},
        {tr("New bests"), phrase("%d", bests)},
        {tr("Score against bests"),
         compared > 0 ? words_percent(shares / compared, 0) : (Phrase){""}},
    };
    const float height =
        stats_height(sheet->ui->canvas->viewport, COUNT_OF(stats), sheet->content.width);
    stats_draw(sheet->ui, stats, COUNT_OF(stats), sheet_take(sheet, height - 4.0F));
}

static bool run_line(Ui *ui, const Line *line, int32_t place) {
    const Phrase number = phrase("%d", place + 1);
    if (line->row == NULL) {
        widget_list_row(ui, (ListRow){.number = number.text, .title = tr("Left out")});
        return false;
    }
    Phrase detail = compare(line);
    words_add_assisted(&detail, line->row->assists);
    const bool chosen = widget_list_row(ui, (ListRow){.number = number.text,
                                                      .title = words_row_drill(line->row).text,
                                                      .detail = detail.text,
                                                      .value = words_row_score(line->row).text,
                                                      .value_detail = words_rank(line->row->rank),
                                                      .mark = LIST_OPENS});
    ui_hint(ui, tr("Choose a run for its plots. The ranks come from bots."));
    return chosen;
}

GameRequest range_routine_results(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Routine *routine = &page->context->run->routine;
    Line lines[ROUTINE_MAX_STEPS] = {0};
    find_lines(page->context, lines);

    Sheet sheet = sheet_begin(ui, tr_in("routine", routine->name));
    draw_totals(&sheet, lines, routine->count);
    Buttons buttons = {0};
    GameRequest request = {0};
    buttons_add(&buttons, tr("Routines"), (GameRequest){.intent = INTENT_ROUTINES});
    buttons_add(&buttons, tr("Again"), (GameRequest){.intent = INTENT_START_ROUTINE});
    buttons_add(&buttons, tr("Benchmark"), range_request_page(range_benchmark_page, 0));
    buttons_add(&buttons, tr("Drills"), (GameRequest){.intent = INTENT_MODES});
    ui_default_focus(ui);
    buttons_run_on_sheet(&sheet, &buttons, &request);
    ui_hint(ui, page->advice.text[0] != '\0' ? page->advice.text : tr("The routine is finished."));
    sheet_scroll(ui, &sheet, true);
    for (int32_t i = 0; i < routine->count; i++) {
        if (run_line(ui, &lines[i], i)) {
            request = range_request_run(page->context->history, lines[i].row);
        }
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_PIER} : request;
}
