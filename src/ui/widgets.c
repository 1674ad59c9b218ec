// The rows that set a value.

#include "boardwalk/ui/widgets.h"

#include "rows.h"

#include "boardwalk/base/translate.h"

#include <string.h>

#define CONTROL_WIDTH 280.0F
#define CONTROL_SHARE 0.52F // Of a row that is too narrow for that.
#define CONTROL_HEIGHT 36.0F
#define VALUE_WIDTH 72.0F
#define SWITCH_WIDTH 56.0F
#define KNOB_RADIUS 11.0F
#define BINDINGS_SHARE 0.57F

typedef struct ControlRow {
    Row row;
    Rect control;
} ControlRow;

static ControlRow begin_beside(Ui *ui, WidgetRole role, const char *label, float control_width) {
    const float room = ui->scroll.view.width - 2 * ROW_PADDING - control_width;
    const float wrapped = text_wrapped_height(ui->canvas, label, room, FONT_BODY);
    // Two lines fit the usual height.
    const float height = wrapped > 2 * text_line_height(FONT_BODY) ? wrapped : WIDGET_ROW_HEIGHT;
    const Row row = row_begin(ui, height, role, label);
    text_draw_in(ui->canvas, label,
                 (Rect){row.rect.x + ROW_PADDING, row.rect.y + 3.0F, room, height - 6.0F},
                 text_left(FONT_BODY, COLOR_CANVAS));
    return (ControlRow){row,
                        {row.rect.x + row.rect.width - ROW_PADDING / 2 - control_width,
                         row.middle_y - CONTROL_HEIGHT / 2, control_width, CONTROL_HEIGHT}};
}

// Draws the label, and gives the place for the control: beside it, or under it in a narrow column.
static ControlRow begin_control(Ui *ui, WidgetRole role, const char *label) {
    const float width = ui->scroll.view.width;
    if (width >= NARROW_COLUMN) {
        return begin_beside(ui, role, label, fminf(CONTROL_WIDTH, CONTROL_SHARE * width));
    }
    const float above = text_wrapped_height(ui->canvas, label, width - 2 * ROW_PADDING, FONT_BODY);
    Row row = row_begin(ui, above + WIDGET_ROW_HEIGHT, role, label);
    text_draw_in(
        ui->canvas, label,
        (Rect){row.rect.x + ROW_PADDING, row.rect.y + 4.0F, width - 2 * ROW_PADDING, above},
        text_left(FONT_BODY, COLOR_CANVAS));
    row.middle_y = row.rect.y + above + WIDGET_ROW_HEIGHT / 2 - 2.0F;
    return (ControlRow){
        row, rect_around(middle_of(row.rect).x, row.middle_y, width - ROW_PADDING, CONTROL_HEIGHT)};
}

static void show_value(Ui *ui, Rect control, Phrase value) {
    text_draw_fitted(ui->canvas, value.text,
                     point(control.x + control.width - ROW_PADDING / 2, middle_of(control).y),
                     VALUE_WIDTH - ROW_PADDING / 2 - 2.0F, text_right(FONT_BODY, COLOR_CANVAS));
}

bool widget_toggle(Ui *ui, const char *label, bool *on) {
    const bool shows_word = ui->scroll.view.width >= NARROW_COLUMN;
    const ControlRow parts = begin_beside(
        ui, ROLE_TOGGLE, label, SWITCH_WIDTH + (shows_word ? VALUE_WIDTH : ROW_PADDING / 4));
    const Row row = parts.row;
    const bool changed = row.item.interaction.chosen || row.item.interaction.step != 0;
    *on = *on != changed;
    ui->widget->value = phrase("%s", *on ? tr_in("switch", "On") : tr_in("switch", "Off"));

    const float share = ui_ease(ui, *on ? 1.0F : 0.0F);
    const Rect track = {parts.control.x, row.middle_y - 14.0F, SWITCH_WIDTH, 28.0F};
    canvas_fill(ui->canvas, track, track.height, color_mix(COLOR_TROUGH, COLOR_BULB, share));
    if (ui->canvas->has_high_contrast) {
        canvas_outline(ui->canvas, track, track.height, 2.0F, COLOR_CANVAS);
    }
    canvas_dot(ui->canvas, point(track.x + 14.0F + 28.0F * share, row.middle_y), KNOB_RADIUS,
               color_mix(COLOR_MIST, COLOR_NIGHT, share));
    if (shows_word) {
        show_value(ui, parts.control, ui->widget->value);
    }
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

static Phrase with_unit(Phrase number, const char *unit) {
    static const char *const MESSAGES[][2] = {
        {"%", TR_NOOP("{number}%")},       {" s", TR_NOOP("{seconds} s")},
        {"°/s", TR_NOOP("{degrees}°/s")},  {" m", TR_NOOP("{metres} m")},
        {" m/s", TR_NOOP("{metres} m/s")}, {"/s", TR_NOOP("{shots}/s")},
    };
    for (size_t i = 0; i < COUNT_OF(MESSAGES); i++) {
        if (strcmp(unit, MESSAGES[i][0]) == 0) {
            return tr_format(MESSAGES[i][1], arg_text(number.text));
        }
    }
    return phrase("%s%s", number.text, unit);
}

bool widget_slider(Ui *ui, const char *label, Slider slider, double *value) {
    const ControlRow parts = begin_control(ui, ROLE_SLIDER, label);
    const Row row = parts.row;
    const Rect track = {parts.control.x + KNOB_RADIUS, row.middle_y - 4.0F,
                        parts.control.width - VALUE_WIDTH - 2 * KNOB_RADIUS, 8.0F};
    const double before = *value;
    Interaction interaction = row.item.interaction;
    // One switch can only go up, and then round.
    const bool is_switched = interaction.chosen && ui->input.by_switch;
    interaction.step += is_switched;
    *value = is_switched && before >= slider.max ? slider.min
                                                 : slider_value(slider, before, interaction, track);
    ui->widget->value = with_unit(phrase_significant(*value, 4), slider.unit);

    const float filled =
        track.width * glm_clamp_zo((float)((*value - slider.min) / (slider.max - slider.min)));
    canvas_fill(ui->canvas, track, track.height,
                ui->canvas->has_high_contrast ? COLOR_SEA : COLOR_TROUGH);
    canvas_plate(ui->canvas, (Rect){track.x, track.y, filled, track.height}, track.height,
                 COLOR_BULB, COLOR_BRASS);
    canvas_dot(ui->canvas, point(track.x + filled, row.middle_y),
               KNOB_RADIUS + 2.0F * row.item.highlight, COLOR_CANVAS);
    show_value(ui, parts.control, ui->widget->value);
    return *value != before;
}

bool widget_choice(Ui *ui, const char *label, const char *shown, int32_t count, int32_t *chosen) {
    const ControlRow parts = begin_control(ui, ROLE_CHOICE, label);
    const Rect control = parts.control;
    const float y = parts.row.middle_y;
    const Interaction interaction = parts.row.item.interaction;
    const bool on_left_arrow = interaction.by_pointer &&
                               fabsf(interaction.x - control.x - ROW_PADDING) < WIDGET_ROW_HEIGHT;
    const int32_t before = *chosen;
    *chosen =
        (before + count + interaction.step + (on_left_arrow ? -1 : interaction.chosen)) % count;
    ui->widget->value = phrase("%s", shown);

    const Color arrows = count > 1 ? COLOR_BULB : color_fade(COLOR_MIST, 0.3F);
    row_chevron(ui->canvas, point(control.x + ROW_PADDING, y), -1.0F, arrows);
    row_chevron(ui->canvas, point(control.x + control.width - ROW_PADDING, y), 1.0F, arrows);
    text_draw_in(ui->canvas, shown,
                 rect_around(middle_of(control).x, y, control.width - 3.5F * ROW_PADDING,
                             CONTROL_HEIGHT + 4.0F),
                 text_centred(FONT_BODY, COLOR_CANVAS));
    return *chosen != before;
}

Phrase widget_place_text(int32_t place, int32_t count) {
    return tr_format("{place} of {total}", arg_int(place), arg_int(count));
}

int32_t widget_pager(Ui *ui, int32_t count, int32_t at_once, int32_t *page) {
    const int32_t pages = (count + at_once - 1) / at_once;
    *page = *page < pages ? *page : 0;
    if (pages > 1) {
        widget_choice(ui, tr("Page"), widget_place_text(*page + 1, pages).text, pages, page);
    }
    return *page * at_once;
}

bool widget_field(Ui *ui, const char *label, const char *value) {
    const ControlRow parts = begin_control(ui, ROLE_FIELD, label);
    const Rect control = parts.control;
    ui->widget->value = phrase("%s", value);
    canvas_fill(ui->canvas, control, 8.0F, COLOR_TROUGH);
    if (ui->canvas->has_high_contrast) {
        canvas_outline(ui->canvas, control, 8.0F, 1.5F, COLOR_MIST);
    }
    text_draw_fitted(ui->canvas, value,
                     point(control.x + control.width - ROW_PADDING / 2, parts.row.middle_y),
                     control.width - ROW_PADDING, text_right(FONT_BODY, COLOR_CANVAS));
    return parts.row.item.interaction.chosen;
}

int32_t widget_bindings(Ui *ui, const char *label, const char *warning, const Phrase *values,
                        int32_t count) {
    const bool is_stacked = viewport_is_compact(ui->canvas->viewport);
    Rect words = ui_strip(ui, is_stacked && warning == NULL ? text_line_height(FONT_BODY)
                                                            : WIDGET_ROW_HEIGHT);
    Rect buttons = is_stacked ? ui_strip(ui, WIDGET_ROW_HEIGHT) : words;
    if (!is_stacked) {
        buttons.width *= BINDINGS_SHARE;
        words.width -= buttons.width;
        buttons.x += words.width;
    }
    words = (Rect){words.x + ROW_PADDING, words.y, words.width - ROW_PADDING,
                   words.height / (warning != NULL ? 2.0F : 1.0F)};
    text_draw_in(ui->canvas, label, words,
                 (TextStyle){FONT_BODY, COLOR_CANVAS, .role = TEXT_UNSPOKEN});
    words.y += words.height;
    text_draw_in(ui->canvas, warning, words,
                 (TextStyle){FONT_SMALL, COLOR_DUSK_LOW, .role = TEXT_UNSPOKEN});

    int32_t chosen = -1;
    for (int32_t i = 0; i < count; i++) {
        const bool is_bound = values[i].text[0] != '\0';
        if (widget_button(ui, widget_cell(buttons, i, count), is_bound ? values[i].text : "–")) {
            chosen = i;
        }
        ui->widget->label =
            tr_format("{action}, binding {number}", arg_text(label), arg_int(i + 1));
        ui->widget->value = phrase("%s%s%s", is_bound ? values[i].text : tr_in("binding", "None"),
                                   warning != NULL ? ". " : "", warning != NULL ? warning : "");
    }
    return chosen;
}
