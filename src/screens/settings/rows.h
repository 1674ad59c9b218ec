// The rows of the Settings page.
#ifndef BOARDWALK_SCREENS_SETTINGS_ROWS_H
#define BOARDWALK_SCREENS_SETTINGS_ROWS_H

#include "boardwalk/screens/page.h"

// What the rows of a page share. A row that opens another page sets `request`.
typedef struct SettingsRows {
    Ui *ui;
    Page *page;
    const PageContext *context;
    Request request;
} SettingsRows;

void settings_row(SettingsRows *rows, const Setting *setting);

// For a choice whose value is kept elsewhere, or leads to more. Returns whether it changed.
bool settings_choice_row(Ui *ui, const Setting *setting, int32_t *value);

// A heading, and a row for each of the section's settings.
void settings_section_rows(SettingsRows *rows, Section section);

// The page on which a setting's value is typed.
Page settings_entry_page(const Setting *setting, const Settings *settings);

// The game, the sensitivity, the DPI and the view, in that game's terms; and the crosshair. No
// game is shown until `*has_game`, which choosing one sets.
void aim_plain_rows(SettingsRows *rows, int32_t *has_game);

extern const PageKind CROSSHAIR_PAGE;

enum {
    SETTINGS_AIM_TAB = 3,
};

// The rows at the top of these tabs, which the table of settings does not give. Each has a file.
void access_link_row(SettingsRows *rows);
void display_rows(SettingsRows *rows);
void aim_rows(SettingsRows *rows);
void motion_rows(SettingsRows *rows);
void binding_rows(SettingsRows *rows);

#endif
