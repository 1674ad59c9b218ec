#include "settings_table.h"

#include "boardwalk/core/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SCALE_LIST "source, valorant, overwatch, fortnite, siege, custom or cm360"

const Setting SETTINGS[] = {
    {"mouse", "scale", "source", SETTING_MOUSE_SCALE, offsetof(Settings, mouse.scale), 0.0, 0.0,
     "Whose sensitivity number follows: " SCALE_LIST "."},
    {"mouse", "sensitivity", "2.5", SETTING_NUMBER, offsetof(Settings, mouse.sensitivity), 0.001,
     1000.0, "As typed in that game. With the cm360 scale, centimetres for a whole turn."},
    {"mouse", "dpi", "800", SETTING_WHOLE_NUMBER, offsetof(Settings, mouse.dpi), 50.0, 100000.0,
     "The mouse's counts to the inch."},
    {"mouse", "yaw", "0.022", SETTING_NUMBER, offsetof(Settings, mouse.yaw), 0.00001, 10.0,
     "With the custom scale, degrees a count at sensitivity 1."},
    {"view", "field_of_view", "60", SETTING_NUMBER, offsetof(Settings, view.field_of_view), 40.0,
     100.0, "Vertical degrees."},
};

const size_t SETTING_COUNT = COUNT_OF(SETTINGS);

typedef struct ScaleName {
    const char *name;
    MouseScale scale;
} ScaleName;

static const ScaleName SCALE_NAMES[] = {
    {"source", MOUSE_SCALE_SOURCE},     {"cs", MOUSE_SCALE_SOURCE},
    {"cs2", MOUSE_SCALE_SOURCE},        {"csgo", MOUSE_SCALE_SOURCE},
    {"apex", MOUSE_SCALE_SOURCE},       {"quake", MOUSE_SCALE_SOURCE},
    {"valorant", MOUSE_SCALE_VALORANT}, {"overwatch", MOUSE_SCALE_OVERWATCH},
    {"cod", MOUSE_SCALE_OVERWATCH},     {"callofduty", MOUSE_SCALE_OVERWATCH},
    {"fortnite", MOUSE_SCALE_FORTNITE}, {"siege", MOUSE_SCALE_RAINBOW_SIX},
    {"r6", MOUSE_SCALE_RAINBOW_SIX},    {"rainbowsix", MOUSE_SCALE_RAINBOW_SIX},
    {"custom", MOUSE_SCALE_CUSTOM},     {"cm360", MOUSE_SCALE_CM_PER_360},
};

// Only letters and digits count, so "Rainbow Six" and "cm/360" are understood.
static bool parse_scale(const char *text, MouseScale *scale, Error *error) {
    Phrase word = {0};
    for (const char *at = text; *at != '\0'; at++) {
        if (isalnum((unsigned char)*at)) {
            text_append(word.text, sizeof word.text, "%c", *at);
        }
    }
    for (size_t i = 0; i < COUNT_OF(SCALE_NAMES); i++) {
        if (text_matches(word.text, SCALE_NAMES[i].name)) {
            *scale = SCALE_NAMES[i].scale;
            return true;
        }
    }
    return error_set(error, "one of " SCALE_LIST);
}

static bool parse_number(const Setting *setting, const char *text, double *number, Error *error) {
    Phrase digits = phrase("%s", text);
    char *comma = strchr(digits.text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    const double value = strtod(digits.text, &end);
    const bool whole = setting->kind == SETTING_WHOLE_NUMBER;
    if (*end == '\0' && value >= setting->min && value <= setting->max &&
        (!whole || value == floor(value))) {
        *number = value;
        return true;
    }
    return error_set(error, "a %s from %g to %g%s", whole ? "whole number" : "number", setting->min,
                     setting->max, whole ? ", without separators" : "");
}

bool setting_assign(const Setting *setting, const char *text, Settings *settings, Error *error) {
    void *field = (char *)settings + setting->offset;
    if (setting->kind == SETTING_MOUSE_SCALE) {
        return parse_scale(text, field, error);
    }
    return parse_number(setting, text, field, error);
}
