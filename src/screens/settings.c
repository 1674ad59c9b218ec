// The Settings page, whose rows come from the table, and the page on which a value is typed.

#include "../shell/shell.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    LONGEST_NUMBER = 12,
};

typedef struct Tab {
    const char *title;
    void (*own_rows)(Shell *shell, Page *page); // Above the table's. May be NULL.
    Section first;
    Section end;
} Tab;

static const Tab TABS[] = {
    {"Game", NULL, SECTION_GAME, SECTION_CROSSHAIR},
    {"Sound", NULL, SECTION_SOUND, SECTION_DISPLAY},
    {"Display", display_rows, SECTION_DISPLAY, SECTION_MOUSE},
    {"Aim", aim_rows, SECTION_PAD, SECTION_MOTION},
    {"Motion", motion_rows, SECTION_MOTION, SECTION_KEYS},
    {"Buttons", binding_rows, SECTION_KEYS, SECTION_KEYS},
};

bool settings_take_entry(Shell *shell, const Setting *setting) {
    Entry *entry = &shell->menus.entry;
    entry->refused = !setting_assign(setting, entry->value.text, &shell->settings, &(Error){0});
    if (!entry->refused) {
        shell->preferences.changed = true;
        menus_close(shell);
    }
    return !entry->refused;
}

static void run_entry(Shell *shell, Page *page) {
    if (menus_run_entry(shell, page)) {
        settings_take_entry(shell, page->setting);
    }
}

static const PageKind ENTRY_PAGE = {.run = run_entry, .input = PAGE_TYPES};

void settings_fill_entry(Shell *shell, const Setting *setting) {
    const bool is_number = setting->kind != SETTING_NAME;
    shell->menus.entry = (Entry){
        .title = phrase("%s", setting->label),
        .advice = phrase_capitalised(setting_accepts(setting).text),
        .value = setting_text(setting, &shell->settings),
        .capacity = is_number ? LONGEST_NUMBER + 1 : PLAYER_NAME_SIZE,
        .kind = is_number ? ENTRY_NUMBER : ENTRY_TEXT,
    };
    if (setting->kind == SETTING_ADDRESS) {
        shell->menus.entry.capacity = ADDRESS_TEXT_SIZE;
        shell->menus.entry.kind = ENTRY_ADDRESS;
    }
}

// A converted sensitivity has more digits than any game takes.
static Phrase field_text(const Setting *setting, Settings *settings) {
    const double *number = setting_field(setting, settings);
    return setting->kind == SETTING_NUMBER && *number >= 0.01 ? phrase("%.5g", *number)
                                                              : setting_text(setting, settings);
}

static bool choice_row(Ui *ui, const Setting *setting, Settings *settings) {
    int32_t count = 0;
    while (setting->choices[count].label != NULL) {
        count++;
    }
    int32_t index = setting_choice(setting, settings);
    const bool changed =
        widget_choice(ui, setting->label, setting->choices[index].label, count, &index);
    *(int32_t *)setting_field(setting, settings) = setting->choices[index].value;
    return changed;
}

static bool slider_row(Shell *shell, Ui *ui, const Setting *setting) {
    const Limits bounds = setting->bounds;
    double *value = setting_field(setting, &shell->settings);
    const bool changed = widget_slider(
        ui, setting->label, (Slider){bounds.min, bounds.max, bounds.step, bounds.unit}, value);
    if (changed && setting->section == SECTION_SOUND) {
        audio_output_play_sample(&shell->audio, value);
    }
    return changed;
}

void settings_row(Shell *shell, Ui *ui, const Setting *setting) {
    Settings *settings = &shell->settings;
    bool *changed = &shell->preferences.changed;
    if (setting->kind == SETTING_TOGGLE) {
        *changed |= widget_toggle(ui, setting->label, setting_field(setting, settings));
    } else if (setting->kind == SETTING_SLIDER) {
        *changed |= slider_row(shell, ui, setting);
    } else if (setting->kind == SETTING_CHOICE) {
        *changed |= choice_row(ui, setting, settings);
    } else if (widget_field(ui, setting->label, field_text(setting, settings).text)) {
        settings_fill_entry(shell, setting);
        menus_open(shell, (Page){.kind = &ENTRY_PAGE, .setting = setting});
    }
    ui_hint(ui, setting->comment);
}

void settings_section_rows(Shell *shell, Ui *ui, Section section) {
    widget_heading(ui, SECTIONS[section].title);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting->section == section) {
            settings_row(shell, ui, setting);
        }
    }
}

static void run_settings(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    Sheet sheet = sheet_begin(ui, "Settings");
    const char *titles[COUNT_OF(TABS)];
    for (size_t i = 0; i < COUNT_OF(TABS); i++) {
        titles[i] = TABS[i].title;
    }
    if (widget_tabs(ui, sheet_take(&sheet, WIDGET_ROW_HEIGHT), titles, (int32_t)COUNT_OF(TABS),
                    &page->tab)) {
        page->choice = -1;
    }

    const Tab *tab = &TABS[page->tab];
    sheet_scroll(ui, &sheet, true);
    if (tab->own_rows != NULL) {
        tab->own_rows(shell, page);
    }
    for (Section section = tab->first; section < tab->end; section++) {
        settings_section_rows(shell, ui, section);
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    }
}

bool settings_page_shows_motion(const Shell *shell) {
    return menus_show(shell, &SETTINGS_PAGE) &&
           TABS[shell->menus.pages[shell->menus.depth - 1].tab].own_rows == motion_rows;
}

const PageKind SETTINGS_PAGE = {.run = run_settings};
