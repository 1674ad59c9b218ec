// The summary at the end of a routine: a line for each of its drills.

#include "../view.h"
#include "pages.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <stdlib.h>

#define STATS_HEIGHT 68.0F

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
        return phrase("No earlier run");
    }
    const int32_t lead = lead_of(line);
    return lead == 0 ? phrase("Level with your best")
                     : phrase(lead > 0 ? "New best, by %.16s" : "%.16s behind your best",
                              phrase_grouped(abs(lead)).text);
}

static void draw_totals(Canvas *canvas, const Line *lines, int32_t count, Rect strip) {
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
        {"Played", phrase("%d", played)},
        {"New bests", phrase("%d", bests)},
        {"Score against bests",
         compared > 0 ? phrase("%.0f%%", 100.0 * shares / compared) : phrase("–")},
    };
    stats_draw(canvas, stats, COUNT_OF(stats), strip);
}

static bool run_line(Ui *ui, const Line *line, int32_t place) {
    const Phrase number = phrase("%d", place + 1);
    if (line->row == NULL) {
        widget_list_row(ui, (ListRow){.number = number.text, .title = "Left out"});
        return false;
    }
    const bool chosen = widget_list_row(ui, (ListRow){.number = number.text,
                                                      .title = line->row->drill,
                                                      .detail = compare(line).text,
                                                      .value = history_row_score(line->row).text,
                                                      .value_detail = line->row->rank,
                                                      .mark = LIST_OPENS});
    ui_hint(ui, "Choose a run for its plots. " RANKS_ARE_FROM_BOTS);
    return chosen;
}

GameRequest range_routine_results(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Routine *routine = &page->context->run->routine;
    Line lines[ROUTINE_MAX_STEPS] = {0};
    find_lines(page->context, lines);

    Sheet sheet = sheet_begin(ui, routine->name);
    draw_totals(ui->canvas, lines, routine->count, sheet_take(&sheet, STATS_HEIGHT));
    Buttons buttons = {0};
    GameRequest request = {0};
    buttons_add(&buttons, "Routines", (GameRequest){.intent = INTENT_ROUTINES});
    buttons_add(&buttons, "Again", (GameRequest){.intent = INTENT_START_ROUTINE});
    buttons_add(&buttons, "Benchmark", range_request_page(range_benchmark_page, 0));
    buttons_add(&buttons, "Drills", (GameRequest){.intent = INTENT_MODES});
    buttons_run(ui, &buttons, sheet_take(&sheet, WIDGET_ROW_HEIGHT), &request);
    ui_hint(ui, page->advice.text[0] != '\0' ? page->advice.text : "The routine is finished.");
    sheet_scroll(ui, &sheet, true);
    for (int32_t i = 0; i < routine->count; i++) {
        if (run_line(ui, &lines[i], i)) {
            request = range_request_run(page->context->history, lines[i].row);
        }
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_PIER} : request;
}
