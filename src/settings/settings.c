#include "boardwalk/settings/settings.h"

#include "boardwalk/platform/event.h"

#include <stddef.h>

const char *const QUALITY_NAMES[] = {"low", "medium", "high", NULL};

bool settings_key_is_reserved(uint32_t key) {
    return key == KEY_ESCAPE || key == KEY_F3 || key == KEY_F11 || key == KEY_F12;
}

// A bit for each Scheme in which the action does something.
static uint32_t schemes_of(Action action) {
    const uint32_t puzzle = 1U << SCHEME_PUZZLE;
    if (action == ACTION_PAUSE || action == ACTION_RETRY) {
        return UINT32_MAX;
    }
    return action > ACTION_PAUSE ? puzzle : ~puzzle;
}

bool binding_has(const Binding *binding, uint32_t code) {
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (code != 0 && binding->codes[slot] == code) {
            return true;
        }
    }
    return false;
}

Action settings_conflict(const Settings *settings, Device device, Action action, uint32_t code) {
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other != action && (schemes_of(other) & schemes_of(action)) != 0 &&
            binding_has(&settings->bindings[device][other], code)) {
            return other;
        }
    }
    return ACTION_COUNT;
}
