// The mouse's part of the Aim tab, in another game's own numbers.

#include "rows.h"

#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/widgets.h"

static const Slider DISTANCE = {5.0, 100.0, 1.0, ""};

static FovConvention convention_of(const PageContext *context) {
    return fov_convention(context->settings->mouse.scale, context->screen_aspect);
}

// The field of view's setting, with its limits in the chosen game's convention. A value that is
// assigned through it must then be converted with fov_to_vertical().
static Setting fov_setting(FovConvention convention) {
    Setting setting = *setting_named(SECTION_VIEW, "field_of_view");
    setting.bounds.min = ceil(fov_from_vertical(convention, setting.bounds.min) - 1e-9);
    setting.bounds.max = floor(fov_from_vertical(convention, setting.bounds.max) + 1e-9);
    return setting;
}

static Request accept_fov(const Page *page, const PageContext *context) {
    Settings *settings = context->settings;
    const Setting setting = fov_setting(convention_of(context));
    if (!setting_assign(&setting, page->entry.value.text, settings, &(Error){0})) {
        return (Request){0};
    }
    settings->view.field_of_view =
        fov_to_vertical(convention_of(context), settings->view.field_of_view);
    return request_close();
}

static void fov_row(SettingsRows *rows) {
    const Settings *settings = rows->context->settings;
    const FovConvention convention = convention_of(rows->context);
    const double degrees = fov_from_vertical(convention, settings->view.field_of_view);
    const LongText value =
        long_text("%s", phrase_significant(round(100.0 * degrees) / 100.0, 5).text);
    if (widget_field(rows->ui, tr(convention.label), value.text)) {
        const Setting setting = fov_setting(convention);
        Page page = settings_entry_page(&setting, settings);
        page.setting = NULL;
        page.entry.value = value;
        page.accept = accept_fov;
        rows->request = request_open(page);
    }
    ui_hint(rows->ui, tr("In degrees, as typed in that game."));
}

static void scale_row(SettingsRows *rows, int32_t *has_game) {
    const Setting *setting = setting_named(SECTION_MOUSE, "scale");
    int32_t scale = (int32_t)rows->context->settings->mouse.scale;
    if (*has_game ? settings_choice_row(rows->ui, setting, &scale)
                  : widget_choice(rows->ui, tr(setting->label), tr("Choose one"), 2, has_game)) {
        settings_change_scale(rows->context->settings, (MouseScale)scale,
                              rows->context->screen_aspect);
    }
    ui_hint(rows->ui, tr(setting->help));
}

static void distance_row(SettingsRows *rows) {
    Ui *ui = rows->ui;
    MouseSettings *mouse = &rows->context->settings->mouse;
    double centimetres = mouse_cm_per_360(mouse);
    if (widget_slider(ui, tr("cm/360"), DISTANCE, &centimetres)) {
        mouse_set_cm_per_360(mouse, centimetres);
    }
    ui_hint(ui, tr("How far the mouse travels for a whole turn."));
}

void aim_plain_rows(SettingsRows *rows, int32_t *has_game) {
    scale_row(rows, has_game);
    if (rows->context->settings->mouse.scale == MOUSE_SCALE_CUSTOM) {
        settings_row(rows, setting_named(SECTION_MOUSE, "yaw"));
    }
    settings_row(rows, setting_named(SECTION_MOUSE, "sensitivity"));
    settings_row(rows, setting_named(SECTION_MOUSE, "dpi"));
    fov_row(rows);
    settings_row(rows, setting_named(SECTION_PRACTICE, "stretched"));
    if (widget_list_row(rows->ui, (ListRow){.title = tr("Crosshair and colours for the drills"),
                                            .mark = LIST_OPENS})) {
        rows->request = request_open((Page){.kind = &CROSSHAIR_PAGE});
    }
    ui_hint(rows->ui, tr("Paste a code from Valorant or CS2, or make your own."));
}

void aim_rows(SettingsRows *rows) {
    widget_heading(rows->ui, tr(SECTIONS[SECTION_MOUSE].title));
    aim_plain_rows(rows, &(int32_t){1});
    distance_row(rows);
    if (rows->context->mouse_caveat != NULL) {
        widget_paragraph(rows->ui, rows->context->mouse_caveat);
    }
    for (const Setting *rest = setting_named(SECTION_MOUSE, "invert");
         rest->section == SECTION_MOUSE; rest++) {
        settings_row(rows, rest);
    }
}
