// Describes every setting. The table, in src/settings/settings_table.c, drives the defaults, the
// file, the screen and the docs.

#ifndef BOARDWALK_SETTINGS_SETTINGS_TABLE_H
#define BOARDWALK_SETTINGS_SETTINGS_TABLE_H

#include "boardwalk/base/error.h"
#include "boardwalk/settings/settings.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum Section {
    SECTION_GAME,
    SECTION_VIEW,
    SECTION_PUZZLES,
    SECTION_CROSSHAIR,
    SECTION_PRACTICE,
    SECTION_SOUND,
    SECTION_DISPLAY,
    SECTION_MOUSE,
    SECTION_PAD,
    SECTION_TOUCH,
    SECTION_MOTION,
    SECTION_GYRO,
    SECTION_TILT,
    SECTION_ACCESS,
    SECTION_ASSISTS,
    // These three are in the order of Device.
    SECTION_KEYS,
    SECTION_MOUSE_BUTTONS,
    SECTION_PAD_BUTTONS,
    SECTION_COUNT,
} Section;

typedef struct SectionInfo {
    const char *name; // In the file.
    const char *title;
    const char *help; // For the file. May be NULL.
} SectionInfo;

extern const SectionInfo SECTIONS[SECTION_COUNT];

// Each says what type the setting's field has.
typedef enum SettingKind {
    SETTING_TOGGLE,  // bool
    SETTING_SLIDER,  // double
    SETTING_NUMBER,  // double
    SETTING_INTEGER, // double
    SETTING_CHOICE,  // int32_t, or an enum
    SETTING_COLOR,   // int32_t: one of its choices, or any other
    SETTING_CODE,    // LongText
    SETTING_NAME,    // char[PLAYER_NAME_SIZE]
    SETTING_ADDRESS, // char[ADDRESS_TEXT_SIZE]
    SETTING_BINDING, // Binding
} SettingKind;

typedef struct Limits {
    double min;
    double max;
    double step; // On a slider. The file may hold any value between.
    const char *unit;
} Limits;

enum {
    MAX_SPELLINGS = 7,
};

typedef struct Choice {
    int32_t value;
    const char *label;
    const char *spellings[MAX_SPELLINGS]; // The first is the one that is written.
} Choice;

typedef struct Setting {
    Section section;
    SettingKind kind;
    size_t offset; // Of its field in Settings.
    Limits bounds;
    const Choice *choices; // Ends with one that has no label.
    const char *key;
    const char *label;
    const char *default_text; // As it would be typed.
    const char *help;         // For the screen and the file. NULL for a binding.
} Setting;

extern const Setting SETTINGS[];
extern const size_t SETTING_COUNT;

Settings settings_defaults(void);

// Letter case and spacing in `key` make no difference. NULL if there is no such setting.
const Setting *setting_named(Section section, const char *key);

// On failure the error says what would have been accepted, and `settings` is unchanged.
bool setting_assign(const Setting *setting, const char *text, Settings *settings, Error *error);

// As setting_assign() would read it back.
LongText setting_text(const Setting *setting, const Settings *settings);

bool setting_differs(const Setting *setting, const Settings *first, const Settings *second);
bool settings_differ(const Settings *first, const Settings *second);

// What may be typed, such as "a number from 40 to 100".
LongText setting_accepts(const Setting *setting);

// The same for the screen, of a setting that is typed there.
Phrase setting_advice(const Setting *setting);

void *setting_field(const Setting *setting, Settings *settings);

// The device of a SETTING_BINDING.
Device setting_device(const Setting *setting);

// The index of the choice with that value, or else of the one that ends the list.
int32_t setting_find_choice(const Setting *setting, int32_t value);

#endif
