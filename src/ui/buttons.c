// Buttons and tabs, and how they share a row.

#include "boardwalk/ui/widgets.h"

#include "rows.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/translate.h"

#define LOCKED_OPACITY 0.4F
#define LABEL_PADDING 16.0F
// A label may shrink this far before a row is too crowded.
#define LEAST_LABEL_SIZE 0.85F

enum {
    MOST_EQUAL_BUTTONS = 3,
};

// A row of labels, from the left.
typedef struct Cells {
    Canvas *canvas;
    Rect cell;
    float spare; // What each gets beyond its label's width, or all that it gets if they are equal.
    float scale; // Of the labels' widths.
} Cells;

Rect widget_cell(Rect strip, int32_t index, int32_t count) {
    const float width = strip.width / (float)count;
    return (Rect){strip.x + (float)index * width, strip.y, width, strip.height};
}

static float labels_width(Canvas *canvas, const char *const *labels, int32_t count) {
    float width = 0.0F;
    for (int32_t i = 0; i < count; i++) {
        width += text_width(canvas, labels[i], FONT_BODY);
    }
    return width;
}

static bool labels_fit(Canvas *canvas, const char *const *labels, int32_t count, float width) {
    return LEAST_LABEL_SIZE * labels_width(canvas, labels, count) + (float)count * LABEL_PADDING <=
           width;
}

// In a crowded row, each gets what its label needs, and an equal share of the rest.
static Cells cells_begin(Canvas *canvas, Rect row, const char *const *labels, int32_t count,
                         bool is_crowded) {
    for (int32_t i = 0; i < count; i++) {
        is_crowded |=
            text_width(canvas, labels[i], FONT_BODY) + LABEL_PADDING / 2 > row.width / (float)count;
    }
    const float wanted = labels_width(canvas, labels, count);
    const float scale =
        is_crowded ? fminf((row.width - (float)count * LABEL_PADDING) / wanted, 1.0F) : 0.0F;
    return (Cells){canvas,
                   {row.x, row.y, 0.0F, row.height},
                   (row.width - scale * wanted) / (float)count,
                   scale};
}

static Rect cells_next(Cells *cells, const char *label) {
    cells->cell.x += cells->cell.width;
    cells->cell.width = cells->spare + cells->scale * text_width(cells->canvas, label, FONT_BODY);
    return cells->cell;
}

bool widget_button(Ui *ui, Rect rect, const char *label) {
    const ItemState item = ui_item(ui, rect, ROLE_BUTTON, label);
    const float opacity = ui->canvas->opacity;
    ui->canvas->opacity *= glm_lerp(1.0F, LOCKED_OPACITY, ui->lock_fade);
    panel_button(ui->canvas, rect_inset(rect, 2.0F), label, item.highlight, item.pressed);
    ui->canvas->opacity = opacity;
    return item.interaction.chosen;
}

static int32_t run_row(Ui *ui, Rect row, const char *const *labels, const char *const *hints,
                       int32_t count) {
    Cells cells = cells_begin(ui->canvas, row, labels, count, count > MOST_EQUAL_BUTTONS);
    int32_t chosen = -1;
    for (int32_t i = 0; i < count; i++) {
        chosen = widget_button(ui, cells_next(&cells, labels[i]), labels[i]) ? i : chosen;
        if (hints != NULL) {
            ui_hint(ui, hints[i]);
        }
    }
    return chosen;
}

int32_t widget_button_row(Ui *ui, Rect row, const char *const *labels, int32_t count) {
    return run_row(ui, row, labels, NULL, count);
}

int32_t widget_buttons_in_row(Canvas *canvas, const char *const *labels, int32_t count,
                              float width) {
    int32_t most = count;
    while (most > 1 && !labels_fit(canvas, labels, most, width)) {
        most--;
    }
    // Rows of about one length look better than a full one over a single button.
    const int32_t rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

int32_t widget_buttons(Ui *ui, const char *const *labels, const char *const *hints, int32_t count) {
    int32_t chosen = -1;
    for (int32_t first = 0; first < count;) {
        const int32_t taken =
            widget_buttons_in_row(ui->canvas, labels + first, count - first, ui->scroll.view.width);
        const int32_t pressed = run_row(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), labels + first,
                                        hints != NULL ? hints + first : NULL, taken);
        chosen = pressed >= 0 ? first + pressed : chosen;
        first += taken;
    }
    return chosen;
}

static void draw_tab(Ui *ui, Rect cell, const char *label, bool is_open, float highlight) {
    const Color fill =
        color_mix(color_mix(COLOR_DUSK_HIGH, COLOR_NIGHT, 0.1F), COLOR_BULB, highlight);
    const Color lit = highlight > 0.5F ? COLOR_NIGHT : COLOR_CANVAS;
    widget_list_add(&ui->canvas->widgets, ROLE_TAB, cell, label)->selected = is_open;
    if (is_open) {
        canvas_plate(ui->canvas, rect_inset(cell, 3.0F), 10.0F, color_shade(fill, 1.08F),
                     color_shade(fill, 0.9F));
    }
    if (is_open && ui->canvas->has_high_contrast) {
        canvas_outline(ui->canvas, rect_inset(cell, 3.0F), 10.0F, 2.0F, COLOR_CANVAS);
    }
    text_draw_fitted(ui->canvas, label, middle_of(cell), cell.width - LABEL_PADDING / 2,
                     text_centred(FONT_BODY, is_open ? lit : COLOR_MIST));
}

static int32_t tab_at(Cells cells, const char *const *labels, int32_t count, float x) {
    int32_t tab = 0;
    for (; tab + 1 < count; tab++) {
        const Rect cell = cells_next(&cells, labels[tab]);
        if (x < cell.x + cell.width) {
            break;
        }
    }
    return tab;
}

bool widget_tabs(Ui *ui, Rect rect, const char *const *labels, int32_t count, int32_t *chosen) {
    const ItemState item = ui_item(ui, rect, ROLE_TAB_BAR, tr("Tabs"));
    const Interaction interaction = item.interaction;
    const Rect trough = rect_inset(rect, 2.0F);
    const bool shows_all = labels_fit(ui->canvas, labels, count, trough.width);
    Cells cells = cells_begin(ui->canvas, trough, labels, count, false);
    const int32_t before = *chosen;
    const int32_t by_shoulder =
        (ui->input.kind == UI_INPUT_NEXT_TAB) - (ui->input.kind == UI_INPUT_PREVIOUS_TAB);
    const bool on_left_arrow = interaction.by_pointer && interaction.x < rect.x + rect.height;
    *chosen = interaction.by_pointer && shows_all
                  ? tab_at(cells, labels, count, interaction.x)
                  : (before + count + interaction.step + by_shoulder +
                     (on_left_arrow ? -1 : interaction.chosen)) %
                        count;
    if (*chosen != before) {
        ui->focus = ui->item_count - 1;
        ui_scroll_reset(ui);
    }
    ui->widget->value = phrase("%s", labels[*chosen]);

    canvas_fill(ui->canvas, trough, 12.0F, COLOR_TROUGH);
    for (int32_t i = 0; shows_all && i < count; i++) {
        draw_tab(ui, cells_next(&cells, labels[i]), labels[i], i == *chosen, item.highlight);
    }
    if (!shows_all) {
        const vec2s middle = middle_of(trough);
        const float width = trough.width - 2 * trough.height;
        draw_tab(ui, rect_around(middle.x, middle.y, width, trough.height), labels[*chosen], true,
                 item.highlight);
        row_chevron(ui->canvas, point(trough.x + trough.height / 2, middle.y), -1.0F, COLOR_BULB);
        row_chevron(ui->canvas, point(trough.x + trough.width - trough.height / 2, middle.y), 1.0F,
                    COLOR_BULB);
    }
    return *chosen != before;
}
