// The rows at the top of some tabs of the Settings page, each of which has its own file.
#ifndef BOARDWALK_SCREENS_SETTINGS_TABS_H
#define BOARDWALK_SCREENS_SETTINGS_TABS_H

#include "rows.h"

void display_rows(SettingsRows *rows);
void aim_rows(SettingsRows *rows);
void motion_rows(SettingsRows *rows);
void binding_rows(SettingsRows *rows);

#endif
