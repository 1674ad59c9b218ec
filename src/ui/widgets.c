// The widgets that are pressed or set.

#include "boardwalk/ui/widgets.h"

#include "rows.h"

#include "boardwalk/art/panels.h"

#define CONTROL_WIDTH 280.0F
#define CONTROL_HEIGHT 36.0F
#define VALUE_WIDTH 72.0F
#define KNOB_RADIUS 11.0F
#define BINDINGS_WIDTH 320.0F
#define LOCKED_OPACITY 0.4F

enum {
    MOST_EQUAL_BUTTONS = 3,
};

static int32_t wrapped(int32_t index, int32_t count) {
    return (index + count) % count;
}

Rect widget_cell(Rect strip, int32_t index, int32_t count) {
    const float width = strip.width / (float)count;
    return (Rect){strip.x + (float)index * width, strip.y, width, strip.height};
}

bool widget_button(Ui *ui, Rect rect, const char *label) {
    const ItemState item = ui_item(ui, rect, ROLE_BUTTON, label);
    const float opacity = ui->canvas->opacity;
    ui->canvas->opacity *= glm_lerp(1.0F, LOCKED_OPACITY, ui->lock_fade);
    panel_button(ui->canvas, rect_inset(rect, 2.0F), label, item.highlight, item.pressed);
    ui->canvas->opacity = opacity;
    return item.interaction.chosen;
}

// In a crowded row, each button gets what its label needs, and an equal share of the rest.
int32_t widget_button_row(Ui *ui, Rect row, const char *const *labels, int32_t count) {
    const bool is_crowded = count > MOST_EQUAL_BUTTONS;
    float rest = row.width;
    for (int32_t i = 0; is_crowded && i < count; i++) {
        rest -= text_width(ui->canvas, labels[i], FONT_BODY);
    }
    int32_t chosen = -1;
    for (int32_t i = 0; i < count; i++) {
        row.width = rest / (float)count +
                    (is_crowded ? text_width(ui->canvas, labels[i], FONT_BODY) : 0.0F);
        chosen = widget_button(ui, row, labels[i]) ? i : chosen;
        row.x += row.width;
    }
    return chosen;
}

bool widget_tabs(Ui *ui, Rect rect, const char *const *labels, int32_t count, int32_t *chosen) {
    const ItemState item = ui_item(ui, rect, ROLE_TAB_BAR, "Tabs");
    const Interaction interaction = item.interaction;
    const int32_t before = *chosen;
    const int32_t by_shoulder =
        (ui->input.kind == UI_INPUT_NEXT_TAB) - (ui->input.kind == UI_INPUT_PREVIOUS_TAB);
    *chosen = interaction.by_pointer
                  ? (int32_t)((interaction.x - rect.x) / rect.width * (float)count) % count
                  : wrapped(before + interaction.step + by_shoulder + interaction.chosen, count);
    if (*chosen != before) {
        ui->focus = ui->item_count - 1;
        ui_scroll_reset(ui);
    }

    ui->widget->value = phrase("%s", labels[*chosen]);

    const Rect trough = rect_inset(rect, 2.0F);
    const Color fill =
        color_mix(color_mix(COLOR_DUSK_HIGH, COLOR_NIGHT, 0.1F), COLOR_BULB, item.highlight);
    canvas_fill(ui->canvas, trough, 12.0F, COLOR_TROUGH);
    canvas_plate(ui->canvas, rect_inset(widget_cell(trough, *chosen, count), 3.0F), 10.0F,
                 color_shade(fill, 1.08F), color_shade(fill, 0.9F));
    for (int32_t i = 0; i < count; i++) {
        const Rect cell = widget_cell(trough, i, count);
        widget_list_add(&ui->canvas->widgets, ROLE_TAB, cell, labels[i])->selected = i == *chosen;
        const Color lit = item.highlight > 0.5F ? COLOR_NIGHT : COLOR_CANVAS;
        text_draw_fitted(ui->canvas, labels[i], middle_of(cell), cell.width - 8.0F,
                         text_centred(FONT_BODY, i == *chosen ? lit : COLOR_MIST));
    }
    return *chosen != before;
}

// Draws the label, and returns the place for the control beside it.
static Rect label_row(Ui *ui, Row row, const char *label) {
    const Rect control = {row.rect.x + row.rect.width - ROW_PADDING / 2 - CONTROL_WIDTH,
                          row.middle_y - CONTROL_HEIGHT / 2, CONTROL_WIDTH, CONTROL_HEIGHT};
    text_draw_fitted(ui->canvas, label, point(row.rect.x + ROW_PADDING, row.middle_y),
                     control.x - row.rect.x - ROW_PADDING, text_left(FONT_BODY, COLOR_CANVAS));
    return control;
}

static void show_value(Ui *ui, Rect control, Phrase value) {
    ui->widget->value = value;
    text_draw(ui->canvas, value.text,
              point(control.x + control.width - ROW_PADDING / 2, middle_of(control).y),
              text_right(FONT_BODY, COLOR_CANVAS));
}

bool widget_toggle(Ui *ui, const char *label, bool *on) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_TOGGLE, label);
    const bool changed = row.item.interaction.chosen || row.item.interaction.step != 0;
    *on = *on != changed;

    const Rect control = label_row(ui, row, label);
    const float share = ui_ease(ui, *on ? 1.0F : 0.0F);
    const Rect track = {control.x + control.width - VALUE_WIDTH - 48.0F, row.middle_y - 14.0F,
                        56.0F, 28.0F};
    const Color fill = color_mix(COLOR_TROUGH, COLOR_BULB, share);
    canvas_fill(ui->canvas, track, track.height, fill);
    canvas_dot(ui->canvas, point(track.x + 14.0F + 28.0F * share, row.middle_y), KNOB_RADIUS,
               color_mix(COLOR_MIST, COLOR_NIGHT, share));
    show_value(ui, control, phrase("%s", *on ? "On" : "Off"));
    return changed;
}

static double slider_value(Slider slider, double value, Interaction interaction, Rect track) {
    if (interaction.by_pointer && interaction.press_x > track.x - 2 * KNOB_RADIUS &&
        interaction.press_x < track.x + track.width + 2 * KNOB_RADIUS) {
        value = slider.min + (slider.max - slider.min) * (interaction.x - track.x) / track.width;
    } else if (interaction.step == 0) {
        return value;
    }
    return fmax(slider.min,
                fmin((round(value / slider.step) + interaction.step) * slider.step, slider.max));
}

bool widget_slider(Ui *ui, const char *label, Slider slider, double *value) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_SLIDER, label);
    const Rect control = label_row(ui, row, label);
    const Rect track = {control.x + KNOB_RADIUS, row.middle_y - 4.0F,
                        control.width - VALUE_WIDTH - 2 * KNOB_RADIUS, 8.0F};
    const double before = *value;
    *value = slider_value(slider, before, row.item.interaction, track);

    const float filled =
        track.width * glm_clamp_zo((float)((*value - slider.min) / (slider.max - slider.min)));
    canvas_fill(ui->canvas, track, track.height, COLOR_TROUGH);
    canvas_plate(ui->canvas, (Rect){track.x, track.y, filled, track.height}, track.height,
                 COLOR_BULB, COLOR_BRASS);
    canvas_dot(ui->canvas, point(track.x + filled, row.middle_y),
               KNOB_RADIUS + 2.0F * row.item.highlight, COLOR_CANVAS);
    show_value(ui, control, phrase("%.4g%s", *value, slider.unit));
    return *value != before;
}

bool widget_choice(Ui *ui, const char *label, const char *shown, int32_t count, int32_t *chosen) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_CHOICE, label);
    const Rect control = label_row(ui, row, label);
    const Interaction interaction = row.item.interaction;
    const bool on_left_arrow = interaction.by_pointer &&
                               fabsf(interaction.x - control.x - ROW_PADDING) < WIDGET_ROW_HEIGHT;
    const int32_t before = *chosen;
    *chosen = wrapped(before + interaction.step + (on_left_arrow ? -1 : interaction.chosen), count);
    ui->widget->value = phrase("%s", shown);

    const Color arrows = count > 1 ? COLOR_BULB : color_fade(COLOR_MIST, 0.3F);
    row_chevron(ui->canvas, point(control.x + ROW_PADDING, row.middle_y), -1.0F, arrows);
    row_chevron(ui->canvas, point(control.x + control.width - ROW_PADDING, row.middle_y), 1.0F,
                arrows);
    text_draw_fitted(ui->canvas, shown, middle_of(control), control.width - 3.5F * ROW_PADDING,
                     text_centred(FONT_BODY, COLOR_CANVAS));
    return *chosen != before;
}

int32_t widget_pager(Ui *ui, int32_t count, int32_t at_once, int32_t *page) {
    const int32_t pages = (count + at_once - 1) / at_once;
    *page = *page < pages ? *page : 0;
    if (pages > 1) {
        widget_choice(ui, "Page", phrase("%d of %d", *page + 1, pages).text, pages, page);
    }
    return *page * at_once;
}

bool widget_field(Ui *ui, const char *label, const char *value) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_FIELD, label);
    ui->widget->value = phrase("%s", value);
    const Rect control = label_row(ui, row, label);
    canvas_fill(ui->canvas, control, 8.0F, COLOR_TROUGH);
    text_draw_fitted(ui->canvas, value,
                     point(control.x + control.width - ROW_PADDING / 2, row.middle_y),
                     control.width - ROW_PADDING, text_right(FONT_BODY, COLOR_CANVAS));
    return row.item.interaction.chosen;
}

int32_t widget_bindings(Ui *ui, const char *label, const char *warning, const Phrase *values,
                        int32_t count) {
    const Rect strip = ui_strip(ui, WIDGET_ROW_HEIGHT);
    const Rect buttons = {strip.x + strip.width - BINDINGS_WIDTH, strip.y, BINDINGS_WIDTH,
                          strip.height};
    const vec2s position =
        point(strip.x + ROW_PADDING, middle_of(strip).y - (warning != NULL ? 10.0F : 0.0F));
    text_draw(ui->canvas, label, position, text_left(FONT_BODY, COLOR_CANVAS));
    text_draw_fitted(ui->canvas, warning, point(position.x, position.y + 21.0F),
                     buttons.x - position.x, text_left(FONT_SMALL, COLOR_DUSK_LOW));

    int32_t chosen = -1;
    for (int32_t i = 0; i < count; i++) {
        const bool is_bound = values[i].text[0] != '\0';
        if (widget_button(ui, widget_cell(buttons, i, count), is_bound ? values[i].text : "–")) {
            chosen = i;
        }
        ui->widget->label = phrase("%s, binding %d", label, i + 1);
        ui->widget->value = phrase("%s%s%s", is_bound ? values[i].text : "None",
                                   warning != NULL ? ". " : "", warning != NULL ? warning : "");
    }
    return chosen;
}
