// The mouse's part of the Aim tab, in another game's own numbers, and the crosshair's editor.

#include "../shell/shell.h"

#include "boardwalk/art/crosshair.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define PREVIEW_HEIGHT 112.0F
#define PREVIEW_TARGET_RADIUS 24.0F

static const Slider DISTANCE = {5.0, 100.0, 1.0, ""};

// The setting as it is typed in the chosen game. What it reads must still be made vertical.
static Setting field_as_typed(const Shell *shell) {
    const FieldConvention convention = field_convention(shell->settings.mouse.scale);
    Setting setting = *setting_named(SECTION_VIEW, "field_of_view");
    setting.bounds.min = ceil(field_from_vertical(convention, setting.bounds.min) - 1e-9);
    setting.bounds.max = floor(field_from_vertical(convention, setting.bounds.max) + 1e-9);
    return setting;
}

static Phrase field_text(const Settings *settings) {
    return phrase("%.5g", round(100.0 * field_from_vertical(field_convention(settings->mouse.scale),
                                                            settings->view.field_of_view)) /
                              100.0);
}

static void run_field_entry(Shell *shell, Page *page) {
    Settings *settings = &shell->settings;
    const Setting setting = field_as_typed(shell);
    if (menus_run_entry(shell, page) && settings_take_entry(shell, &setting)) {
        settings->view.field_of_view = field_to_vertical(field_convention(settings->mouse.scale),
                                                         settings->view.field_of_view);
    }
}

static const PageKind FIELD_PAGE = {.run = run_field_entry, .input = PAGE_TYPES};

static void field_row(Shell *shell, Ui *ui) {
    const Phrase label =
        phrase("Field of view, %s", field_convention(shell->settings.mouse.scale).name);
    const Phrase value = field_text(&shell->settings);
    if (widget_field(ui, label.text, value.text)) {
        const Setting setting = field_as_typed(shell);
        settings_fill_entry(shell, &setting);
        shell->menus.entry.value = value;
        menus_open(shell, (Page){.kind = &FIELD_PAGE});
    }
    ui_hint(ui, "In degrees, as typed in that game.");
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

static void run_crosshair(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    Sheet sheet = sheet_begin(ui, "Crosshair");
    draw_preview(ui->canvas, &shell->settings.practice, sheet_take(&sheet, PREVIEW_HEIGHT));
    sheet_scroll(ui, &sheet, true);
    settings_section_rows(shell, ui, SECTION_CROSSHAIR);
    settings_section_rows(shell, ui, SECTION_PRACTICE);
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    }
}

static const PageKind CROSSHAIR_PAGE = {.run = run_crosshair};

// Another scale keeps the feel, and changes the number.
static void scale_row(Shell *shell, Ui *ui) {
    MouseSettings *mouse = &shell->settings.mouse;
    const MouseSettings before = *mouse;
    settings_row(shell, ui, setting_named(SECTION_MOUSE, "scale"));
    if (mouse->scale != before.scale) {
        mouse_set_cm_per_360(mouse, mouse_cm_per_360(&before));
    }
}

static void distance_row(Shell *shell, Ui *ui) {
    MouseSettings *mouse = &shell->settings.mouse;
    double centimetres = mouse_cm_per_360(mouse);
    if (widget_slider(ui, "cm/360", DISTANCE, &centimetres)) {
        mouse_set_cm_per_360(mouse, centimetres);
        shell->preferences.changed = true;
    }
    ui_hint(ui, "How far the mouse travels for a whole turn.");
}

void aim_rows(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    widget_heading(ui, SECTIONS[SECTION_MOUSE].title);
    scale_row(shell, ui);
    if (shell->settings.mouse.scale == MOUSE_SCALE_CUSTOM) {
        settings_row(shell, ui, setting_named(SECTION_MOUSE, "yaw"));
    }
    settings_row(shell, ui, setting_named(SECTION_MOUSE, "sensitivity"));
    settings_row(shell, ui, setting_named(SECTION_MOUSE, "dpi"));
    distance_row(shell, ui);
    field_row(shell, ui);
    if (window_mouse_caveat() != NULL) {
        widget_paragraph(ui, window_mouse_caveat());
    }
    settings_row(shell, ui, setting_named(SECTION_MOUSE, "invert"));
    if (widget_list_row(ui, (ListRow){.title = "Crosshair and colours for the drills",
                                      .mark = LIST_LEADS_ON})) {
        menus_open(shell, (Page){.kind = &CROSSHAIR_PAGE});
    }
}
