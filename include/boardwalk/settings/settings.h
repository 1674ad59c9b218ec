// The player's preferences, as plain values. To add one, give it a field here and a row in
// src/settings/settings_table.c.
#ifndef BOARDWALK_SETTINGS_SETTINGS_H
#define BOARDWALK_SETTINGS_SETTINGS_H

#include "boardwalk/base/language.h"
#include "boardwalk/platform/address.h"
#include "boardwalk/settings/bindings.h"
#include "boardwalk/sim/records.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum Quality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT,
} Quality;

// By Quality, ending with NULL.
extern const char *const QUALITY_NAMES[];

// Which game's sensitivity scale the player uses.
typedef enum MouseScale {
    MOUSE_SCALE_SOURCE,
    MOUSE_SCALE_VALORANT,
    MOUSE_SCALE_APEX,
    MOUSE_SCALE_OVERWATCH,
    MOUSE_SCALE_CALL_OF_DUTY,
    MOUSE_SCALE_FORTNITE,
    MOUSE_SCALE_RAINBOW_SIX,
    MOUSE_SCALE_DESTINY,
    MOUSE_SCALE_HALO,
    MOUSE_SCALE_RUST,
    MOUSE_SCALE_TEAM_FORTRESS,
    MOUSE_SCALE_TITANFALL,
    MOUSE_SCALE_QUAKE,
    MOUSE_SCALE_CUSTOM,     // Degrees a count are the sensitivity times `yaw`.
    MOUSE_SCALE_CM_PER_360, // The sensitivity is the distance itself.
} MouseScale;

typedef struct MouseSettings {
    MouseScale scale;
    double sensitivity;
    double dpi;
    double yaw;
    bool invert;
} MouseSettings;

typedef struct PadSettings {
    double sensitivity_percent;
    double inner_dead_zone_percent;
    double outer_dead_zone_percent;
    bool invert;
    bool rumble;
} PadSettings;

typedef struct TouchSettings {
    double sensitivity_percent;
    bool invert;
    bool left_handed;
} TouchSettings;

typedef enum MotionSource {
    MOTION_OFF,
    MOTION_SENSORS, // A pad's, or the machine's own.
    MOTION_DSU,
} MotionSource;

enum {
    MOTION_ANY_SLOT = 0,
    MOTION_LARGEST_DRIFT = 10, // Degrees a second.
};

typedef struct GyroSettings {
    bool aims;
    double sensitivity;
    bool invert;
    double smoothed_below; // Degrees a second.
    double drift[3];       // The spin of a MotionSample at rest.
} GyroSettings;

typedef struct TiltSettings {
    bool steers;
    double degrees;
} TiltSettings;

typedef struct MotionSettings {
    MotionSource source;
    char server[ADDRESS_TEXT_SIZE]; // Empty, or what address_parse() accepts.
    int32_t slot;                   // From 1, or MOTION_ANY_SLOT.
    GyroSettings gyro;
    TiltSettings tilt;
} MotionSettings;

typedef struct SoundSettings {
    double master_percent;
    double game_percent;
    double menus_percent;
    double music_percent;
    bool is_mono;
} SoundSettings;

enum {
    FRAME_CAP_NONE = 0,
    FRAME_CAP_DISPLAY = -1,
    QUALITY_AUTOMATIC = -1,
    LANGUAGE_AUTOMATIC = -1,
};

typedef struct DisplaySettings {
    bool vsync;
    int32_t frame_cap; // In hertz, or one of the two above.
    int32_t quality;   // A Quality, or QUALITY_AUTOMATIC.
    double scene_percent;
    double interface_percent;
} DisplaySettings;

typedef struct ViewSettings {
    double field_of_view; // Vertical degrees.
    bool colour_blind;
    bool reduced_motion;
} ViewSettings;

typedef enum TileNumbers {
    TILE_NUMBERS_AUTOMATIC, // Where tiles look alike.
    TILE_NUMBERS_ALWAYS,
    TILE_NUMBERS_NEVER,
} TileNumbers;

typedef struct PuzzleSettings {
    bool one_click;
    TileNumbers numbers;
    bool home_marks;
} PuzzleSettings;

// Sizes are in pixels of a 1920x1080 picture, and colours are 0xRRGGBB.
typedef struct CrosshairSettings {
    LongText code; // Another game's, which replaces all the rest. Empty, or a valid one.
    int32_t color;
    double length;
    double thickness;
    double gap;
    double dot;
    double ring;
    bool outline;
} CrosshairSettings;

typedef struct PracticeSettings {
    int32_t target_color;
    int32_t wall_color;
    bool is_stretched; // A 4:3 picture fills a wider window.
    bool is_set_up;    // The first visit's questions have been answered.
    CrosshairSettings crosshair;
} PracticeSettings;

typedef enum SpeechUse {
    SPEECH_AUTOMATIC, // Where a screen reader is there to do the speaking.
    SPEECH_ON,
    SPEECH_OFF,
} SpeechUse;

// What the one switch of scanning is.
typedef enum SwitchKind {
    SWITCH_NONE,
    SWITCH_BUTTON, // Space, Enter or a pad's A.
    SWITCH_ANY,    // A click or a tap as well, wherever it lands.
} SwitchKind;

typedef struct AccessSettings {
    bool has_high_contrast;
    bool shows_captions;
    SpeechUse speech;
    SwitchKind scanning;
    double scan_seconds;
} AccessSettings;

typedef struct Settings {
    double countdown_seconds;
    double slow_down_percent;
    ViewSettings view;
    AccessSettings access;
    Assists assists;

    SoundSettings sound;
    DisplaySettings display;
    MouseSettings mouse;
    PadSettings pad;
    TouchSettings touch;
    MotionSettings motion;
    PracticeSettings practice;
    int32_t language; // A Language, or LANGUAGE_AUTOMATIC.
    PuzzleSettings puzzles;
    Binding bindings[BOUND_DEVICES][ACTION_COUNT];
    bool toggles_holds;
    char player[PLAYER_NAME_SIZE];
} Settings;

// Escape and the function keys that the program itself uses cannot be bound.
bool settings_key_is_reserved(uint32_t key);

// Always false for zero, which means no key or button.
bool binding_has(const Binding *binding, uint32_t code);

// Another action that shares a key or button, and a game, with this one; or ACTION_COUNT.
Action settings_conflict(const Settings *settings, Device device, Action action, uint32_t code);

#endif
