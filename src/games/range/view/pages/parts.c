// What several of the pages have: buttons, figures, and the tiles and keys of charts.

#include "pages.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/ui/widgets.h"

#define GAP 8.0F
#define STAT_HEIGHT 72.0F
#define LEAST_STAT_WIDTH 132.0F
#define SYMBOL_WIDTH 22.0F
#define KEY_LINE_HEIGHT 22.0F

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

static int32_t count_in_row(Canvas *canvas, const Buttons *buttons, int32_t first, float width) {
    return widget_buttons_in_row(canvas, buttons->labels + first, buttons->count - first, width);
}

int32_t buttons_rows(Canvas *canvas, const Buttons *buttons, float width) {
    int32_t rows = 0;
    for (int32_t first = 0; first < buttons->count; rows++) {
        first += count_in_row(canvas, buttons, first, width);
    }
    return rows;
}

// Returns the first of the next row.
static int32_t run_row(Ui *ui, const Buttons *buttons, int32_t first, Rect strip,
                       GameRequest *request) {
    const int32_t count = count_in_row(ui->canvas, buttons, first, strip.width);
    const int32_t chosen = widget_button_row(ui, strip, buttons->labels + first, count);
    if (chosen >= 0) {
        *request = buttons->requests[first + chosen];
    }
    return first + count;
}

void buttons_run(Ui *ui, const Buttons *buttons, Rect *strip, GameRequest *request) {
    for (int32_t first = 0; first < buttons->count; strip->y += strip->height) {
        first = run_row(ui, buttons, first, *strip, request);
    }
}

void buttons_run_on_sheet(Sheet *sheet, const Buttons *buttons, GameRequest *request) {
    for (int32_t first = 0; first < buttons->count;) {
        first = run_row(sheet->ui, buttons, first, sheet_take(sheet, WIDGET_ROW_HEIGHT), request);
    }
}

void buttons_run_in_column(Ui *ui, const Buttons *buttons, GameRequest *request) {
    for (int32_t first = 0; first < buttons->count;) {
        first = run_row(ui, buttons, first, ui_strip(ui, WIDGET_ROW_HEIGHT), request);
    }
}

static void add_stop(Ui *ui, Rect rect, const char *label, Phrase value) {
    if (viewport_is_compact(ui->canvas->viewport)) {
        const ItemState item = ui_item(ui, rect, ROLE_TEXT, label);
        ui->widget->value = value;
        canvas_outline(ui->canvas, rect, 12.0F, 2.0F, color_fade(COLOR_BULB, item.highlight));
    }
}

Rect plot_begin(Ui *ui, Rect tile, const char *title, const char *note, const char *summary) {
    const Rect room = chart_tile(ui->canvas, tile, title, note);
    Phrase words = phrase("%s", note != NULL ? note : "");
    phrase_add_item(&words, summary);
    canvas_narrate(ui->canvas, words_labelled(title, words.text).text);
    add_stop(ui, tile, title, words);
    return room;
}

float plot_gutter(Canvas *canvas, float top) {
    return text_width(canvas, phrase_decimal(top, 0).text, FONT_SMALL) + GAP;
}

// Returns where a symbol goes, from the key's corner, and moves `next` past it.
static Rect place_symbol(Canvas *canvas, const Symbol *symbol, float room, vec2s *next) {
    const float width = fminf(SYMBOL_WIDTH + text_width(canvas, symbol->name, FONT_SMALL), room);
    const vec2s corner = next->x + width > room ? point(0.0F, next->y + KEY_LINE_HEIGHT) : *next;
    *next = point(corner.x + width + 2 * GAP, corner.y);
    return (Rect){corner.x, corner.y, width, KEY_LINE_HEIGHT};
}

float key_height(Canvas *canvas, const Symbol *symbols, int32_t count, float width) {
    vec2s next = point(0.0F, 0.0F);
    for (int32_t i = 0; i < count; i++) {
        place_symbol(canvas, &symbols[i], width, &next);
    }
    return next.y + KEY_LINE_HEIGHT;
}

void key_draw(Canvas *canvas, const Symbol *symbols, int32_t count, Rect area) {
    vec2s next = point(0.0F, 0.0F);
    for (int32_t i = 0; i < count; i++) {
        const Rect place = place_symbol(canvas, &symbols[i], area.width, &next);
        const vec2s left = point(area.x + place.x, area.y + middle_of(place).y);
        symbols[i].draw(canvas, point(left.x + GAP, left.y));
        text_draw_fitted(canvas, symbols[i].name, point(left.x + SYMBOL_WIDTH, left.y),
                         place.width - SYMBOL_WIDTH, unspoken(text_left(FONT_SMALL, COLOR_MIST)));
    }
}

static int32_t stats_rows(Viewport viewport, int32_t count, float width) {
    const int32_t columns =
        viewport_is_compact(viewport) ? (int32_t)(width / LEAST_STAT_WIDTH) : count;
    return 1 + (count - 1) / int_max(columns, 1);
}

float stats_height(Viewport viewport, int32_t count, float width) {
    return STAT_HEIGHT * (float)stats_rows(viewport, count, width);
}

static void draw_stat(Canvas *canvas, const Stat *stat, Rect cell) {
    const float x = middle_of(cell).x;
    const float width = cell.width - GAP / 2;
    const char *value = stat->value.text[0] != '\0' ? stat->value.text : NO_NUMBER;
    canvas_fill(canvas, cell, 12.0F, color_fade(COLOR_CANVAS, 0.06F));
    text_draw_fitted(canvas, value, point(x, cell.y + 21.0F), width,
                     unspoken(text_centred(FONT_LARGE, COLOR_CANVAS)));
    text_draw_in(canvas, stat->name, rect_around(x, cell.y + 49.0F, width, 28.0F),
                 unspoken(text_centred(FONT_SMALL, COLOR_MIST)));
    widget_list_add(&canvas->widgets, ROLE_TEXT, cell, stat->name)->value = stat->value;
}

void stats_draw(Ui *ui, const Stat *stats, int32_t count, Rect area) {
    const int32_t rows = stats_rows(ui->canvas->viewport, count, area.width);
    const int32_t columns = (count + rows - 1) / rows;
    Phrase all = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = i / columns;
        const Rect strip = {area.x - GAP / 2, area.y - GAP / 2 + (float)row * STAT_HEIGHT,
                            area.width + GAP, STAT_HEIGHT};
        const Rect cell = widget_cell(strip, i % columns, int_min(columns, count - row * columns));
        draw_stat(ui->canvas, &stats[i], rect_inset(cell, GAP / 2));
        if (stats[i].value.text[0] != '\0') {
            const Phrase line = words_labelled(stats[i].name, stats[i].value.text);
            canvas_narrate(ui->canvas, line.text);
            phrase_add_item(&all, line.text);
        }
    }
    add_stop(ui, (Rect){area.x, area.y, area.width, (float)rows * STAT_HEIGHT - GAP},
             tr("Statistics"), all);
}
