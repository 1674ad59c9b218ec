// The crosshair's editor. A pasted code is changed in place, and so stays a code of its game.

#include "rows.h"

#include "boardwalk/art/crosshair.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/settings/crosshair_code.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define PREVIEW_HEIGHT 112.0F
#define PREVIEW_TARGET_RADIUS 24.0F
#define PREVIEW_ZOOM 6.0F
// A slider stops here, unless the code is already past it, and takes steps of at least this.
#define SLIDER_REACH 40.0
#define FINEST_STEP 0.05

enum {
    CODE_SHOWN = 20, // In characters.
};

typedef enum Tab {
    TAB_SHAPE,
    TAB_COLOR,
    TAB_ROOM,
    TAB_COUNT,
} Tab;

static void draw_preview(Canvas *canvas, const PracticeSettings *practice, Rect rect) {
    const Color wall = color_of_rgb(practice->wall_color);
    const Rect inside = rect_inset(rect, 6.0F);
    canvas_plate(canvas, rect, 12.0F, wall, color_shade(wall, 0.8F));
    canvas_outline(canvas, rect, 12.0F, 2.0F, COLOR_BRASS);
    canvas_dot(canvas, middle_of(inside), PREVIEW_TARGET_RADIUS,
               color_of_rgb(practice->target_color));
    for (int32_t i = 0; i < 3; i++) {
        crosshair_draw(canvas, widget_cell(inside, i, 3), &practice->crosshair,
                       i == 2 ? PREVIEW_ZOOM : 1.0F);
    }
    text_draw_fitted(canvas, tr("Close up"),
                     point(inside.x + inside.width - 6.0F, inside.y + 10.0F), inside.width / 2,
                     text_right(FONT_SMALL, color_fade(COLOR_CANVAS, 0.6F)));
}

static bool read_code(const CrosshairSettings *crosshair, CrosshairCode *code) {
    return crosshair->code.text[0] != '\0' &&
           crosshair_code_read(crosshair->code.text, code, &(Error){0});
}

static Request accept_code(const Page *page, const PageContext *context) {
    const char *text = page->entry.value.text;
    Error cause;
    if (setting_assign(page->setting, text, context->settings, &cause)) {
        return request_close();
    }
    crosshair_code_read(text, &(CrosshairCode){0}, &cause);
    warn_tr_format(context->warnings, "That is not a crosshair code: {cause}.", arg_error(&cause));
    return (Request){0};
}

static bool run_code_row(Ui *ui, const CodeRow *row, double *value) {
    static const char *const STYLES[] = {TR_NOOP_IN("crosshair style", "Dynamic cross"),
                                         TR_NOOP_IN("crosshair style", "Dynamic circle"),
                                         TR_NOOP_IN("crosshair style", "Classic"),
                                         TR_NOOP_IN("crosshair style", "Circle"),
                                         TR_NOOP_IN("crosshair style", "Cross"),
                                         TR_NOOP_IN("crosshair style", "Cross with feedback"),
                                         TR_NOOP_IN("crosshair style", "Dot"),
                                         TR_NOOP_IN("crosshair style", "Dynamic quad"),
                                         TR_NOOP_IN("crosshair style", "Square"),
                                         TR_NOOP_IN("crosshair style", "Quad")};
    static const char *const OUTLINES[] = {TR_NOOP_IN("crosshair outline", "None"),
                                           TR_NOOP_IN("crosshair outline", "Full"),
                                           TR_NOOP_IN("crosshair outline", "Half")};
    int32_t choice = (int32_t)*value;
    bool is_on = *value != 0.0;
    if (row->field == FIELD_STYLE || (row->field == FIELD_OUTLINE && row->max > 1.0)) {
        const char *shown = tr((row->field == FIELD_STYLE ? STYLES : OUTLINES)[choice]);
        const bool changed =
            widget_choice(ui, tr(row->label), shown, (int32_t)row->max + 1, &choice);
        *value = choice;
        return changed;
    }
    if (row->max == 1.0 && row->step == 1.0) {
        const bool changed = widget_toggle(ui, tr(row->label), &is_on);
        *value = is_on;
        return changed;
    }
    const Slider slider = {fmin(fmax(row->min, -SLIDER_REACH / 2), *value),
                           fmax(fmin(row->max, SLIDER_REACH), *value), fmax(row->step, FINEST_STEP),
                           ""};
    *value = round(100.0 * *value) / 100.0;
    return widget_slider(ui, tr(row->label), slider, value);
}

static void shape_rows(SettingsRows *rows) {
    Ui *ui = rows->ui;
    CrosshairSettings *crosshair = &rows->context->settings->practice.crosshair;
    const Setting *setting = setting_named(SECTION_CROSSHAIR, "code");
    CrosshairCode code;
    const bool has_code = read_code(crosshair, &code);
    if (widget_field(ui, tr("Valorant or CS2 code"),
                     has_code ? phrase_abridged(crosshair->code.text, CODE_SHOWN).text
                              : tr("Paste one"))) {
        Page page = settings_entry_page(setting, rows->context->settings);
        page.accept = accept_code;
        rows->request = request_open(page);
    }
    ui_hint(ui, has_code ? tr("Paste another, or clear it to go back to your own.")
                         : tr(setting->help));
    if (!has_code) {
        for (const Setting *own = setting_named(SECTION_CROSSHAIR, "length");
             own->section == SECTION_CROSSHAIR; own++) {
            settings_row(rows, own);
        }
        return;
    }
    for (const CodeRow *row = crosshair_code_rows(code.format); row->step != 0.0; row++) {
        if (row->label != NULL && run_code_row(ui, row, &code.values[row->field])) {
            crosshair->code =
                crosshair_code_with(crosshair->code.text, row, code.values[row->field]);
        }
    }
}

static int32_t color_of(const CrosshairSettings *crosshair) {
    CrosshairCode code;
    return read_code(crosshair, &code) ? code.color : crosshair->color;
}

static void set_color(CrosshairSettings *crosshair, int32_t color) {
    if (crosshair->code.text[0] == '\0') {
        crosshair->color = color;
    } else if (color != color_of(crosshair)) {
        crosshair->code = crosshair_code_with_color(crosshair->code.text, color);
    }
}

static Request accept_color(const Page *page, const PageContext *context) {
    Settings typed = *context->settings;
    if (!setting_assign(page->setting, page->entry.value.text, &typed, &(Error){0})) {
        return (Request){0};
    }
    set_color(&context->settings->practice.crosshair, typed.practice.crosshair.color);
    return request_close();
}

static void color_rows(SettingsRows *rows) {
    static const char *const CHANNELS[] = {TR_NOOP("Red"), TR_NOOP("Green"), TR_NOOP("Blue")};
    Ui *ui = rows->ui;
    CrosshairSettings *crosshair = &rows->context->settings->practice.crosshair;
    const Setting *setting = setting_named(SECTION_CROSSHAIR, "colour");
    int32_t color = color_of(crosshair);
    settings_choice_row(ui, setting, &color);
    ui_hint(ui, tr(setting->help));
    for (int32_t i = 0; i < 3; i++) {
        const int32_t shift = 8 * (2 - i);
        double level = color >> shift & UINT8_MAX;
        widget_slider(ui, tr(CHANNELS[i]), (Slider){0, UINT8_MAX, 5, ""}, &level);
        color = (color & ~(UINT8_MAX << shift)) | (int32_t)level << shift;
    }
    set_color(crosshair, color);
    const LongText digits = long_text("#%06X", (unsigned)color);
    if (widget_field(ui, tr("Exactly"), digits.text)) {
        Page page = settings_entry_page(setting, rows->context->settings);
        page.entry.value = digits;

        page.accept = accept_color;
        rows->request = request_open(page);
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const char *const tabs[TAB_COUNT] = {tr("Shape"), tr("Colour"), tr("Room")};
    Sheet sheet = sheet_begin(ui, tr("Crosshair"));
    draw_preview(ui->canvas, &context->settings->practice, sheet_take(&sheet, PREVIEW_HEIGHT));
    widget_tabs(ui, sheet_take(&sheet, WIDGET_ROW_HEIGHT), tabs, TAB_COUNT, &page->tab);
    sheet_scroll(ui, &sheet, true);
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    if (page->tab == TAB_SHAPE) {
        shape_rows(&rows);
    } else if (page->tab == TAB_COLOR) {
        color_rows(&rows);
    } else {
        settings_row(&rows, setting_named(SECTION_PRACTICE, "target_colour"));
        settings_row(&rows, setting_named(SECTION_PRACTICE, "wall_colour"));
    }
    return sheet_end(ui, &sheet) ? request_close() : rows.request;
}

const PageKind CROSSHAIR_PAGE = {.run = run};
