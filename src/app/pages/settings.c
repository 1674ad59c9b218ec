// The Settings page, whose rows come from the table, and the page on which a value is typed.

#include "../shell.h"

#include "boardwalk/hud/sheet.h"
#include "boardwalk/hud/widgets.h"
#include "boardwalk/platform/keys.h"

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
    {"Game", NULL, SECTION_GAME, SECTION_SOUND},
    {"Sound", NULL, SECTION_SOUND, SECTION_DISPLAY},
    {"Display", display_rows, SECTION_DISPLAY, SECTION_MOUSE},
    {"Aim", NULL, SECTION_MOUSE, SECTION_KEYS},
    {"Buttons", binding_rows, SECTION_KEYS, SECTION_KEYS},
};

static void run_entry(Shell *shell, Page *page) {
    Entry *entry = &shell->menus.entry;
    const EntryResult result = entry_run(&page->ui, entry);
    if (result == ENTRY_WANTS_PASTE) {
        entry_insert(entry, keys_clipboard().text);
    } else if (result == ENTRY_DONE) {
        entry->refused =
            !setting_assign(page->setting, entry->value.text, &shell->settings, &(Error){0});
        shell->preferences.changed = !entry->refused;
    }
    if (result == ENTRY_CANCELLED || (result == ENTRY_DONE && !entry->refused)) {
        menus_close(shell);
    }
}

static const PageKind ENTRY_PAGE = {.run = run_entry, .input = PAGE_TYPES};

static void open_entry(Shell *shell, const Setting *setting) {
    const bool is_number = setting->kind != SETTING_NAME;
    Entry *entry = &shell->menus.entry;
    *entry = (Entry){
        .title = phrase("%s", setting->label),
        .advice = phrase_capitalised(setting_accepts(setting).text),
        .value = setting_text(setting, &shell->settings),
        .capacity = is_number ? LONGEST_NUMBER + 1 : PLAYER_NAME_SIZE,
        .kind = is_number ? ENTRY_NUMBER : ENTRY_TEXT,
    };
    menus_open(shell, (Page){.kind = &ENTRY_PAGE, .setting = setting});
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

static void setting_row(Shell *shell, Ui *ui, const Setting *setting) {
    Settings *settings = &shell->settings;
    const Range range = setting->range;
    bool *changed = &shell->preferences.changed;
    if (setting->kind == SETTING_TOGGLE) {
        *changed |= widget_toggle(ui, setting->label, setting_field(setting, settings));
    } else if (setting->kind == SETTING_SLIDER) {
        *changed |= widget_slider(ui, setting->label,
                                  (Slider){range.min, range.max, range.step, range.unit},
                                  setting_field(setting, settings));
    } else if (setting->kind == SETTING_CHOICE) {
        *changed |= choice_row(ui, setting, settings);
    } else if (widget_field(ui, setting->label, setting_text(setting, settings).text)) {
        open_entry(shell, setting);
    }
    ui_hint(ui, setting->comment);
}

static void section_rows(Shell *shell, Ui *ui, Section section) {
    widget_heading(ui, SECTIONS[section].title);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting->section == section) {
            setting_row(shell, ui, setting);
        }
    }
    if (section == SECTION_MOUSE) {
        widget_fact(ui, "A whole turn takes",
                    phrase("%.2f cm", mouse_cm_per_360(&shell->settings.mouse)).text);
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
        section_rows(shell, ui, section);
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    }
}

const PageKind SETTINGS_PAGE = {.run = run_settings};
