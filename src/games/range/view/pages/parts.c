// What several of the pages have: a row of buttons, and a row of figures.

#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/widgets.h"

#define GAP 8.0F

GameRequest range_request_run(const RunHistory *history, const RangeHistoryRow *row) {
    return (GameRequest){.intent = INTENT_PAGE,
                         .page = range_past_run_page,
                         .mode = (int32_t)(row - range_history_row(history, 0)),
                         .run_id = row->header.run_id};
}

void buttons_add(Buttons *buttons, const char *label, GameRequest request) {
    buttons->labels[buttons->count] = label;
    buttons->requests[buttons->count++] = request;
}

void buttons_run(Ui *ui, const Buttons *buttons, Rect strip, GameRequest *request) {
    const int32_t chosen = widget_button_row(ui, strip, buttons->labels, buttons->count);
    if (chosen >= 0) {
        *request = buttons->requests[chosen];
    }
}

void stats_draw(Canvas *canvas, const Stat *stats, int32_t count, Rect strip) {
    strip = (Rect){strip.x - GAP / 2, strip.y - GAP / 2, strip.width + GAP, strip.height};
    for (int32_t i = 0; i < count; i++) {
        const Rect cell = rect_inset(widget_cell(strip, i, count), GAP / 2);
        const float x = middle_of(cell).x;
        const char *value = stats[i].value.text[0] != '\0' ? stats[i].value.text : "–";
        canvas_fill(canvas, cell, 12.0F, color_fade(COLOR_CANVAS, 0.06F));
        text_draw_fitted(canvas, value, point(x, cell.y + 23.0F), cell.width,
                         text_centred(FONT_LARGE, COLOR_CANVAS));
        text_draw_fitted(canvas, stats[i].name, point(x, cell.y + 50.0F), cell.width,
                         text_centred(FONT_SMALL, COLOR_MIST));
        widget_list_add(&canvas->widgets, ROLE_TEXT, cell, stats[i].name)->value = stats[i].value;
    }
}
