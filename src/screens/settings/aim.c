// The mouse's part of the Aim tab, in another game's own numbers, and the crosshair's editor.

#include "rows.h"

#include "boardwalk/art/crosshair.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define PREVIEW_HEIGHT 112.0F
#define PREVIEW_TARGET_RADIUS 24.0F

static const Slider DISTANCE = {5.0, 100.0, 1.0, ""};

// The field of view's setting, with its limits in the chosen game's convention. A value that is
// assigned through it must then be converted with fov_to_vertical().
static Setting fov_setting(const Settings *settings) {
    const FovConvention convention = fov_convention(settings->mouse.scale);
    Setting setting = *setting_named(SECTION_VIEW, "field_of_view");
    setting.bounds.min = ceil(fov_from_vertical(convention, setting.bounds.min) - 1e-9);
    setting.bounds.max = floor(fov_from_vertical(convention, setting.bounds.max) + 1e-9);
    return setting;
}

static Phrase fov_text(const Settings *settings) {
    return phrase("%.5g", round(100.0 * fov_from_vertical(fov_convention(settings->mouse.scale),
                                                          settings->view.field_of_view)) /
                              100.0);
}

static Request accept_fov(const Page *page, const PageContext *context) {
    Settings *settings = context->settings;
    const Setting setting = fov_setting(settings);
    if (!setting_assign(&setting, page->entry.value.text, settings, &(Error){0})) {
        return (Request){0};
    }
    settings->view.field_of_view =
        fov_to_vertical(fov_convention(settings->mouse.scale), settings->view.field_of_view);
    return request_close();
}

static void fov_row(SettingsRows *rows) {
    const Settings *settings = rows->context->settings;
    const Phrase label = phrase("Field of view, %s", fov_convention(settings->mouse.scale).name);
    const Phrase value = fov_text(settings);
    if (widget_field(rows->ui, label.text, value.text)) {
        const Setting setting = fov_setting(settings);
        Page page = settings_entry_page(&setting, settings);
        page.setting = NULL;
        page.entry.value = value;
        page.accept = accept_fov;
        rows->request = request_open(page);
    }
    ui_hint(rows->ui, "In degrees, as typed in that game.");
}

static void draw_preview(Canvas *canvas, const PracticeSettings *practice, Rect rect) {
    const Color wall = color_of_rgb(practice->wall_color);
    const vec2s on_wall = middle_of(widget_cell(rect, 0, 2));
    const vec2s on_target = middle_of(widget_cell(rect, 1, 2));
    canvas_plate(canvas, rect, 12.0F, wall, color_shade(wall, 0.8F));
    canvas_outline(canvas, rect, 12.0F, 2.0F, COLOR_BRASS);
    canvas_dot(canvas, on_target, PREVIEW_TARGET_RADIUS, color_of_rgb(practice->target_color));
    crosshair_draw(canvas, on_wall, &practice->crosshair);
    crosshair_draw(canvas, on_target, &practice->crosshair);
}

static Request run_crosshair(Ui *ui, Page *page, const PageContext *context) {
    Sheet sheet = sheet_begin(ui, "Crosshair");
    draw_preview(ui->canvas, &context->settings->practice, sheet_take(&sheet, PREVIEW_HEIGHT));
    sheet_scroll(ui, &sheet, true);
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    settings_section_rows(&rows, SECTION_CROSSHAIR);
    settings_section_rows(&rows, SECTION_PRACTICE);
    return sheet_end(ui, &sheet) ? request_close() : rows.request;
}

static const PageKind CROSSHAIR_PAGE = {.run = run_crosshair};

// A new scale converts the sensitivity, so that the mouse feels the same.
static void scale_row(SettingsRows *rows) {
    MouseSettings *mouse = &rows->context->settings->mouse;
    const MouseSettings before = *mouse;
    settings_row(rows, setting_named(SECTION_MOUSE, "scale"));
    if (mouse->scale != before.scale) {
        mouse_set_cm_per_360(mouse, mouse_cm_per_360(&before));
    }
}

static void distance_row(SettingsRows *rows) {
    Ui *ui = rows->ui;
    MouseSettings *mouse = &rows->context->settings->mouse;
    double centimetres = mouse_cm_per_360(mouse);
    if (widget_slider(ui, "cm/360", DISTANCE, &centimetres)) {
        mouse_set_cm_per_360(mouse, centimetres);
    }
    ui_hint(ui, "How far the mouse travels for a whole turn.");
}

void aim_rows(SettingsRows *rows) {
    Ui *ui = rows->ui;
    widget_heading(ui, SECTIONS[SECTION_MOUSE].title);
    scale_row(rows);
    if (rows->context->settings->mouse.scale == MOUSE_SCALE_CUSTOM) {
        settings_row(rows, setting_named(SECTION_MOUSE, "yaw"));
    }
    settings_row(rows, setting_named(SECTION_MOUSE, "sensitivity"));
    settings_row(rows, setting_named(SECTION_MOUSE, "dpi"));
    distance_row(rows);
    fov_row(rows);
    if (rows->context->mouse_caveat != NULL) {
        widget_paragraph(ui, rows->context->mouse_caveat);
    }
    for (const Setting *rest = setting_named(SECTION_MOUSE, "invert");
         rest->section == SECTION_MOUSE; rest++) {
        settings_row(rows, rest);
    }
    if (widget_list_row(
            ui, (ListRow){.title = "Crosshair and colours for the drills", .mark = LIST_OPENS})) {
        rows->request = request_open((Page){.kind = &CROSSHAIR_PAGE});
    }
}
