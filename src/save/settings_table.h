// Every setting, named once: the table drives the defaults, the parser and the file's comments.
#ifndef BOARDWALK_SAVE_SETTINGS_TABLE_H
#define BOARDWALK_SAVE_SETTINGS_TABLE_H

#include "boardwalk/core/error.h"
#include "boardwalk/core/settings.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_WHOLE_NUMBER,
    SETTING_MOUSE_SCALE,
} SettingKind;

typedef struct Setting {
    const char *section;
    const char *key;
    const char *initial; // As it would be typed.
    SettingKind kind;
    size_t offset; // In Settings.
    double min;
    double max;
    const char *comment;
} Setting;

extern const Setting SETTINGS[];
extern const size_t SETTING_COUNT;

// On failure the error says what would have been accepted, and `settings` is unchanged.
bool setting_assign(const Setting *setting, const char *text, Settings *settings, Error *error);

#endif
