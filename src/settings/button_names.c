#include "boardwalk/settings/button_names.h"

#include "boardwalk/platform/event.h"
#include "boardwalk/platform/keys.h"

#include <string.h>

static const char *const MOUSE_NAMES[MOUSE_BUTTON_COUNT] = {
    [MOUSE_LEFT] = "Left", [MOUSE_MIDDLE] = "Middle",   [MOUSE_RIGHT] = "Right",
    [MOUSE_BACK] = "Back", [MOUSE_FORWARD] = "Forward",
};

static const char *const PAD_NAMES[PAD_BUTTON_COUNT] = {
    [PAD_A] = "A",
    [PAD_B] = "B",
    [PAD_X] = "X",
    [PAD_Y] = "Y",
    [PAD_BACK] = "Back",
    [PAD_GUIDE] = "Guide",
    [PAD_START] = "Start",
    [PAD_LEFT_STICK] = "Left stick",
    [PAD_RIGHT_STICK] = "Right stick",
    [PAD_LEFT_SHOULDER] = "Left bumper",
    [PAD_RIGHT_SHOULDER] = "Right bumper",
    [PAD_UP] = "D-pad up",
    [PAD_DOWN] = "D-pad down",
    [PAD_LEFT] = "D-pad left",
    [PAD_RIGHT] = "D-pad right",
    [PAD_LEFT_TRIGGER] = "Left trigger",
    [PAD_RIGHT_TRIGGER] = "Right trigger",
};

// A key is written as its number if its name is missing, is shared, or means something in the file.
static Phrase name_of_key(uint32_t key) {
    const char *name = key_name(key);
    const bool is_plain = key_named(name) == key && strpbrk(name, ",;#'\"") == NULL;
    return is_plain ? phrase("%s", name) : phrase("Key %u", key);
}

Phrase button_name(Device device, uint32_t code) {
    if (device == DEVICE_KEYBOARD) {
        return name_of_key(code);
    }
    return phrase("%s", device == DEVICE_MOUSE ? MOUSE_NAMES[code] : PAD_NAMES[code]);
}

uint32_t button_named(Device device, const char *name) {
    static const uint32_t COUNTS[] = {[DEVICE_KEYBOARD] = KEY_COUNT,
                                      [DEVICE_MOUSE] = MOUSE_BUTTON_COUNT,
                                      [DEVICE_PAD] = PAD_BUTTON_COUNT};
    if (device == DEVICE_KEYBOARD && key_named(name) != KEY_NONE) {
        return key_named(name);
    }
    for (uint32_t code = 1; code < COUNTS[device]; code++) {
        const bool matches = device == DEVICE_KEYBOARD
                                 ? text_matches(name, phrase("Key %u", code).text)
                                 : text_resembles(name, button_name(device, code).text);
        if (matches) {
            return code;
        }
    }
    return 0;
}

Phrase button_label(Device device, uint32_t code) {
    static const char *const ARROWS[] = {"→", "←", "↓", "↑"};
    if (device == DEVICE_KEYBOARD) {
        return code >= KEY_RIGHT && code <= KEY_UP ? phrase("%s", ARROWS[code - KEY_RIGHT])
                                                   : key_label(code);
    }
    if (device == DEVICE_MOUSE) {
        return phrase("%s %s", button_name(device, code).text,
                      code < MOUSE_BACK ? "click" : "button");
    }
    return button_name(device, code);
}
