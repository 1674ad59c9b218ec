#include "boardwalk/settings/button_names.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/base/translate.h"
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
    [PAD_BACK] = TR_NOOP_IN("gamepad", "Back"),
    [PAD_GUIDE] = TR_NOOP_IN("gamepad", "Guide"),
    [PAD_START] = TR_NOOP_IN("gamepad", "Start"),
    [PAD_LEFT_STICK] = TR_NOOP_IN("gamepad", "Left stick"),
    [PAD_RIGHT_STICK] = TR_NOOP_IN("gamepad", "Right stick"),
    [PAD_LEFT_SHOULDER] = TR_NOOP_IN("gamepad", "Left bumper"),
    [PAD_RIGHT_SHOULDER] = TR_NOOP_IN("gamepad", "Right bumper"),
    [PAD_UP] = TR_NOOP_IN("gamepad", "D-pad up"),
    [PAD_DOWN] = TR_NOOP_IN("gamepad", "D-pad down"),
    [PAD_LEFT] = TR_NOOP_IN("gamepad", "D-pad left"),
    [PAD_RIGHT] = TR_NOOP_IN("gamepad", "D-pad right"),
    [PAD_LEFT_TRIGGER] = TR_NOOP_IN("gamepad", "Left trigger"),
    [PAD_RIGHT_TRIGGER] = TR_NOOP_IN("gamepad", "Right trigger"),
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
    return phrase("%s", device == DEVICE_MOUSE ? MOUSE_NAMES[code] : untranslated(PAD_NAMES[code]));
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

// The keys whose caps differ from one country to the next.
static Phrase label_of_key(uint32_t key) {
    static const char *const ARROWS[] = {"→", "←", "↓", "↑"};
    static const char *const WORDS[] = {
        TR_NOOP_IN("key", "Space"),       TR_NOOP_IN("key", "Return"),
        TR_NOOP_IN("key", "Backspace"),   TR_NOOP_IN("key", "Left Shift"),
        TR_NOOP_IN("key", "Right Shift"), TR_NOOP_IN("key", "Left Ctrl"),
        TR_NOOP_IN("key", "Right Ctrl"),  TR_NOOP_IN("key", "Left Alt"),
        TR_NOOP_IN("key", "Right Alt"),
    };
    if (key >= KEY_RIGHT && key <= KEY_UP) {
        return phrase("%s", ARROWS[key - KEY_RIGHT]);
    }
    const Phrase label = key_label(key);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(label.text, untranslated(WORDS[i])) == 0) {
            return tr_phrase(WORDS[i]);
        }
    }
    return label;
}

Phrase button_label(Device device, uint32_t code) {
    static const char *const MOUSE_LABELS[MOUSE_BUTTON_COUNT] = {
        [MOUSE_LEFT] = TR_NOOP("Left click"),        [MOUSE_MIDDLE] = TR_NOOP("Middle click"),
        [MOUSE_RIGHT] = TR_NOOP("Right click"),      [MOUSE_BACK] = TR_NOOP("Back button"),
        [MOUSE_FORWARD] = TR_NOOP("Forward button"),
    };
    if (device == DEVICE_KEYBOARD) {
        return label_of_key(code);
    }
    return tr_phrase(device == DEVICE_MOUSE ? MOUSE_LABELS[code] : PAD_NAMES[code]);
}
