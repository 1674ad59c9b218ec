#include "rows.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/settings/crosshair_code.h"
#include "boardwalk/ui/widgets.h"

enum {
    LONGEST_NUMBER = 12,
    LONGEST_CODE = CODE_MAX_LENGTH + 1, // So that one which is cut short is still refused.
};

static Request accept_value(const Page *page, const PageContext *context) {
    return setting_assign(page->setting, page->entry.value.text, context->settings, &(Error){0})
               ? request_close()
               : (Request){0};
}

Page settings_entry_page(const Setting *setting, const Settings *settings) {
    const bool is_number = setting->kind != SETTING_NAME;
    Entry entry = {
        .title = tr_phrase(setting->label),
        .advice = setting_advice(setting),
        .value = setting_text(setting, settings),
        .longest = is_number ? LONGEST_NUMBER : PLAYER_NAME_LENGTH,
        .kind = is_number ? ENTRY_NUMBER : ENTRY_TEXT,
    };
    if (setting->kind == SETTING_CODE || setting->kind == SETTING_COLOR) {
        entry.longest = LONGEST_CODE;
        entry.kind = setting->kind == SETTING_COLOR ? ENTRY_COLOR : ENTRY_TEXT;
    } else if (setting->kind == SETTING_ADDRESS) {
        entry.longest = ADDRESS_TEXT_SIZE - 1;
        entry.kind = ENTRY_ADDRESS;
    }
    return (Page){.kind = &ENTRY_PAGE, .setting = setting, .entry = entry, .accept = accept_value};
}

// A converted sensitivity has more digits than any game takes.
static LongText field_text(const Setting *setting, Settings *settings) {
    const double *number = setting_field(setting, settings);
    const LongText text = setting_text(setting, settings);
    if (setting->kind != SETTING_NUMBER) {
        return text;
    }
    return long_text("%s", *number >= 0.01 ? phrase_significant(*number, 5).text
                                           : phrase_localised(text.text).text);
}

bool settings_choice_row(Ui *ui, const Setting *setting, int32_t *value) {
    int32_t count = 0;
    while (setting->choices[count].label != NULL) {
        count++;
    }
    // A page cannot reach a DSU server, which is the last source.
    if (setting->offset == offsetof(Settings, motion.source) && browser_is_host()) {
        count--;
    }
    int32_t index = setting_find_choice(setting, *value);
    const char *shown = setting->choices[index].label;
    // A value that is not on offer counts as the first, until the row is changed.
    index = index < count ? index : 0;
    const bool changed = widget_choice(ui, tr(setting->label),
                                       shown != NULL ? tr(shown) : tr("Your own"), count, &index);
    *value = changed ? setting->choices[index].value : *value;
    return changed;
}

void settings_row(SettingsRows *rows, const Setting *setting) {
    Ui *ui = rows->ui;
    Settings *settings = rows->context->settings;
    const Limits bounds = setting->bounds;
    if (setting->kind == SETTING_TOGGLE) {
        widget_toggle(ui, tr(setting->label), setting_field(setting, settings));
    } else if (setting->kind == SETTING_SLIDER) {
        widget_slider(ui, tr(setting->label),
                      (Slider){bounds.min, bounds.max, bounds.step, bounds.unit},
                      setting_field(setting, settings));
    } else if (setting->kind == SETTING_CHOICE) {
        settings_choice_row(ui, setting, setting_field(setting, settings));
    } else if (widget_field(ui, tr(setting->label), field_text(setting, settings).text)) {
        rows->request = request_open(settings_entry_page(setting, settings));
    }
    ui_hint(ui, tr(setting->help));
}

// A browser always waits for the display, and has no use for a DSU server.
static bool is_offered(const Setting *setting) {
    static const size_t DESKTOP_ONLY[] = {offsetof(Settings, display.vsync),
                                          offsetof(Settings, motion.server),
                                          offsetof(Settings, motion.slot)};
    for (size_t i = 0; i < COUNT_OF(DESKTOP_ONLY); i++) {
        if (setting->offset == DESKTOP_ONLY[i]) {
            return !browser_is_host();
        }
    }
    return true;
}

void settings_section_rows(SettingsRows *rows, Section section) {
    widget_heading(rows->ui, tr(SECTIONS[section].title));
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting->section == section && is_offered(setting)) {
            settings_row(rows, setting);
        }
    }
}
