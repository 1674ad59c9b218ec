// The text of settings.ini, as both its reader and its editor need it.

#ifndef BOARDWALK_SETTINGS_SETTINGS_PARSER_H
#define BOARDWALK_SETTINGS_SETTINGS_PARSER_H

#include "boardwalk/base/ini_text.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/settings/settings_table.h"

// FILE_UNREADABLE also if it is not UTF-8.
FileRead settings_read_text(const Path *path, Bytes *text, Error *error);

typedef struct SettingsLine {
    IniLine ini;
    Section section;        // SECTION_COUNT if there is no such section.
    const Setting *setting; // NULL if there is no such setting.
    const char *value_end;  // In the text, before any comment and the blanks that lead to it.
} SettingsLine;

typedef void (*SettingsVisitor)(void *context, const SettingsLine *line);

void settings_parse(const char *text, SettingsVisitor visit, void *context);

#endif
