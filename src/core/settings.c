#include "boardwalk/core/settings.h"

#include <stddef.h>

#define DEGREE_CM_PER_INCH (360.0 * 2.54)

const char *const QUALITY_NAMES[] = {"low", "medium", "high", NULL};

// Degrees a count at sensitivity 1.
static const double GAME_YAWS[] = {
    [MOUSE_SCALE_SOURCE] = 0.022,           [MOUSE_SCALE_VALORANT] = 0.07,
    [MOUSE_SCALE_OVERWATCH] = 0.0066,       [MOUSE_SCALE_FORTNITE] = 0.005555,
    [MOUSE_SCALE_RAINBOW_SIX] = 0.00572958,
};

double mouse_degrees_per_count(const MouseSettings *mouse) {
    if (mouse->scale == MOUSE_SCALE_CM_PER_360) {
        return DEGREE_CM_PER_INCH / (mouse->dpi * mouse->sensitivity);
    }
    const double yaw = mouse->scale == MOUSE_SCALE_CUSTOM ? mouse->yaw : GAME_YAWS[mouse->scale];
    return mouse->sensitivity * yaw;
}

double mouse_cm_per_360(const MouseSettings *mouse) {
    return DEGREE_CM_PER_INCH / (mouse->dpi * mouse_degrees_per_count(mouse));
}

// A bit for each Scheme in which the action does something.
static uint32_t schemes_of(Action action) {
    const uint32_t tabletop = 1U << SCHEME_TABLETOP;
    if (action == ACTION_PAUSE) {
        return UINT32_MAX;
    }
    return action > ACTION_PAUSE ? tabletop : ~tabletop;
}

Action settings_conflict(const Settings *settings, Device device, Action action, uint32_t code) {
    for (Action other = 0; other < ACTION_COUNT; other++) {
        for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
            if (other != action && code != 0 && (schemes_of(other) & schemes_of(action)) != 0 &&
                settings->bindings[device][other].codes[slot] == code) {
                return other;
            }
        }
    }
    return ACTION_COUNT;
}
