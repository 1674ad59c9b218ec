// The widgets that are pressed or set.

#include "rows.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/text.h"

#define CONTROL_WIDTH 280.0F
#define CONTROL_HEIGHT 36.0F
#define FIGURE_WIDTH 72.0F
#define KNOB_RADIUS 11.0F
#define SLOTS_WIDTH 320.0F
#define LOCKED_OPACITY 0.4F

static const TextStyle CENTRED = {.font = FONT_BODY, .align = ALIGN_CENTRE};

static TextStyle coloured(TextStyle style, Color color) {
    style.color = color;
    return style;
}

static int32_t wrapped(int32_t index, int32_t count) {
    return (index + count) % count;
}

Rect widget_cell(Rect strip, int32_t index, int32_t count) {
    const float width = strip.width / (float)count;
    return (Rect){strip.x + (float)index * width, strip.y, width, strip.height};
}

bool widget_button(Ui *ui, Rect rect, const char *label) {
    const Response response = ui_item(ui, rect, ROLE_BUTTON, label);
    const float opacity = ui->canvas->opacity;
    ui->canvas->opacity *= glm_lerp(1.0F, LOCKED_OPACITY, ui->dimness);
    panel_button(ui->canvas, rect_inset(rect, 2.0F), label, response.light, response.pressed);
    ui->canvas->opacity = opacity;
    return response.touch.chosen;
}

bool widget_tabs(Ui *ui, Rect rect, const char *const *labels, int32_t count, int32_t *chosen) {
    const Response response = ui_item(ui, rect, ROLE_TAB_BAR, "Tabs");
    const Touch touch = response.touch;
    const int32_t before = *chosen;
    const int32_t by_shoulder =
        (ui->input.kind == UI_INPUT_NEXT_TAB) - (ui->input.kind == UI_INPUT_PREVIOUS_TAB);
    *chosen = touch.pointed ? (int32_t)((touch.x - rect.x) / rect.width * (float)count) % count
                            : wrapped(before + touch.step + by_shoulder + touch.chosen, count);
    if (*chosen != before) {
        ui->focus = ui->item_count - 1;
        ui_scroll_reset(ui);
    }

    ui->widget->value = phrase("%s", labels[*chosen]);

    const Rect trough = rect_inset(rect, 2.0F);
    const Color fill =
        color_mix(color_mix(COLOR_DUSK_HIGH, COLOR_NIGHT, 0.1F), COLOR_BULB, response.light);
    canvas_plate(ui->canvas, trough, 12.0F, COLOR_TROUGH, COLOR_TROUGH);
    canvas_plate(ui->canvas, rect_inset(widget_cell(trough, *chosen, count), 3.0F), 10.0F,
                 color_shade(fill, 1.08F), color_shade(fill, 0.9F));
    for (int32_t i = 0; i < count; i++) {
        const Rect cell = widget_cell(trough, i, count);
        widget_list_add(&ui->canvas->widgets, ROLE_TAB, cell, labels[i])->selected = i == *chosen;
        const Color lit = response.light > 0.5F ? COLOR_NIGHT : COLOR_CANVAS;
        text_draw_fitted(ui->canvas, labels[i], middle_of(cell), cell.width - 8.0F,
                         coloured(CENTRED, i == *chosen ? lit : COLOR_MIST));
    }
    return *chosen != before;
}

// Draws the label, and returns the place for the control beside it.
static Rect label_row(Ui *ui, Row row, const char *label) {
    const Rect control = {row.rect.x + row.rect.width - ROW_PADDING / 2 - CONTROL_WIDTH,
                          row.middle_y - CONTROL_HEIGHT / 2, CONTROL_WIDTH, CONTROL_HEIGHT};
    text_draw_fitted(ui->canvas, label, point(row.rect.x + ROW_PADDING, row.middle_y),
                     control.x - row.rect.x - ROW_PADDING,
                     (TextStyle){.font = FONT_BODY, .color = COLOR_CANVAS});
    return control;
}

static void show_value(Ui *ui, Rect control, Phrase value) {
    ui->widget->value = value;
    text_draw(ui->canvas, value.text,
              point(control.x + control.width - ROW_PADDING / 2, middle_of(control).y),
              (TextStyle){.font = FONT_BODY, .color = COLOR_CANVAS, .align = ALIGN_RIGHT});
}

bool widget_toggle(Ui *ui, const char *label, bool *on) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_TOGGLE, label);
    const bool changed = row.response.touch.chosen || row.response.touch.step != 0;
    *on = *on != changed;

    const Rect control = label_row(ui, row, label);
    const float share = ui_ease(ui, *on ? 1.0F : 0.0F);
    const Rect track = {control.x + control.width - FIGURE_WIDTH - 48.0F, row.middle_y - 14.0F,
                        56.0F, 28.0F};
    const Color fill = color_mix(COLOR_TROUGH, COLOR_BULB, share);
    canvas_plate(ui->canvas, track, track.height, fill, fill);
    canvas_dot(ui->canvas, point(track.x + 14.0F + 28.0F * share, row.middle_y), KNOB_RADIUS,
               color_mix(COLOR_MIST, COLOR_NIGHT, share));
    show_value(ui, control, phrase("%s", *on ? "On" : "Off"));
    return changed;
}

static double slid(Slider slider, double value, Touch touch, Rect track) {
    if (touch.pointed && touch.from_x > track.x - 2 * KNOB_RADIUS &&
        touch.from_x < track.x + track.width + 2 * KNOB_RADIUS) {
        value = slider.min + (slider.max - slider.min) * (touch.x - track.x) / track.width;
    } else if (touch.step == 0) {
        return value;
    }
    return fmax(slider.min,
                fmin((round(value / slider.step) + touch.step) * slider.step, slider.max));
}

bool widget_slider(Ui *ui, const char *label, Slider slider, double *value) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_SLIDER, label);
    const Rect control = label_row(ui, row, label);
    const Rect track = {control.x + KNOB_RADIUS, row.middle_y - 4.0F,
                        control.width - FIGURE_WIDTH - 2 * KNOB_RADIUS, 8.0F};
    const double before = *value;
    *value = slid(slider, before, row.response.touch, track);

    const float filled =
        track.width * glm_clamp_zo((float)((*value - slider.min) / (slider.max - slider.min)));
    canvas_plate(ui->canvas, track, track.height, COLOR_TROUGH, COLOR_TROUGH);
    canvas_plate(ui->canvas, (Rect){track.x, track.y, filled, track.height}, track.height,
                 COLOR_BULB, COLOR_BRASS);
    canvas_dot(ui->canvas, point(track.x + filled, row.middle_y),
               KNOB_RADIUS + 2.0F * row.response.light, COLOR_CANVAS);
    show_value(ui, control, phrase("%.4g%s", *value, slider.unit));
    return *value != before;
}

bool widget_choice(Ui *ui, const char *label, const char *shown, int32_t count, int32_t *chosen) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_CHOICE, label);
    const Rect control = label_row(ui, row, label);
    const Touch touch = row.response.touch;
    const bool on_left_arrow =
        touch.pointed && fabsf(touch.x - control.x - ROW_PADDING) < WIDGET_ROW_HEIGHT;
    const int32_t before = *chosen;
    *chosen = wrapped(before + touch.step + (on_left_arrow ? -1 : touch.chosen), count);
    ui->widget->value = phrase("%s", shown);

    const Color arrows = count > 1 ? COLOR_BULB : color_fade(COLOR_MIST, 0.3F);
    row_chevron(ui->canvas, point(control.x + ROW_PADDING, row.middle_y), -1.0F, arrows);
    row_chevron(ui->canvas, point(control.x + control.width - ROW_PADDING, row.middle_y), 1.0F,
                arrows);
    text_draw_fitted(ui->canvas, shown, middle_of(control), control.width - 3.5F * ROW_PADDING,
                     coloured(CENTRED, COLOR_CANVAS));
    return *chosen != before;
}

bool widget_field(Ui *ui, const char *label, const char *value) {
    const Row row = row_begin(ui, WIDGET_ROW_HEIGHT, ROLE_FIELD, label);
    ui->widget->value = phrase("%s", value);
    const Rect control = label_row(ui, row, label);
    canvas_plate(ui->canvas, control, 8.0F, COLOR_TROUGH, COLOR_TROUGH);
    text_draw_fitted(ui->canvas, value,
                     point(control.x + control.width - ROW_PADDING / 2, row.middle_y),
                     control.width - ROW_PADDING,
                     (TextStyle){.font = FONT_BODY, .color = COLOR_CANVAS, .align = ALIGN_RIGHT});
    return row.response.touch.chosen;
}

int32_t widget_slots(Ui *ui, const char *label, const char *warning, const char *const *values,
                     int32_t count) {
    const Rect strip = ui_strip(ui, WIDGET_ROW_HEIGHT);
    const Rect slots = {strip.x + strip.width - SLOTS_WIDTH, strip.y, SLOTS_WIDTH, strip.height};
    const vec2s place =
        point(strip.x + ROW_PADDING, middle_of(strip).y - (warning != NULL ? 10.0F : 0.0F));
    text_draw(ui->canvas, label, place, (TextStyle){.font = FONT_BODY, .color = COLOR_CANVAS});
    text_draw_fitted(ui->canvas, warning, point(place.x, place.y + 21.0F), slots.x - place.x,
                     (TextStyle){.font = FONT_SMALL, .color = COLOR_DUSK_LOW});

    int32_t chosen = -1;
    for (int32_t i = 0; i < count; i++) {
        chosen = widget_button(ui, widget_cell(slots, i, count), values[i]) ? i : chosen;
        ui->widget->label = phrase("%s, binding %d", label, i + 1);
        ui->widget->value =
            warning != NULL ? phrase("%s. %s", values[i], warning) : phrase("%s", values[i]);
    }
    return chosen;
}
