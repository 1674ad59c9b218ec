// The player's preferences, as plain values. The save module reads and writes their file.
#ifndef BOARDWALK_CORE_SETTINGS_H
#define BOARDWALK_CORE_SETTINGS_H

#include <stdbool.h>

typedef enum Quality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT,
} Quality;

// By Quality, ending with NULL.
extern const char *const QUALITY_NAMES[];

// Whose sensitivity number the player has typed.
typedef enum MouseScale {
    MOUSE_SCALE_SOURCE,
    MOUSE_SCALE_VALORANT,
    MOUSE_SCALE_OVERWATCH,
    MOUSE_SCALE_FORTNITE,
    MOUSE_SCALE_RAINBOW_SIX,
    MOUSE_SCALE_CUSTOM,     // Degrees a count are the sensitivity times `yaw`.
    MOUSE_SCALE_CM_PER_360, // The sensitivity is the distance itself.
} MouseScale;

typedef struct MouseSettings {
    MouseScale scale;
    double sensitivity;
    double dpi;
    double yaw;
} MouseSettings;

typedef struct ViewSettings {
    double field_of_view; // Vertical degrees.
    bool colour_blind;
    bool reduced_motion;
} ViewSettings;

typedef struct Settings {
    MouseSettings mouse;
    ViewSettings view;
} Settings;

double mouse_degrees_per_count(const MouseSettings *mouse);

// How far the mouse travels for one whole turn.
double mouse_cm_per_360(const MouseSettings *mouse);

#endif
