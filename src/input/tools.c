// A tabletop game is played as a screen is worked, but for the presses that are bound to its tools.

#include "devices.h"

#include "boardwalk/core/memory.h"

Gesture tools_press(const Input *input, Device device, uint32_t code) {
    if (!input->at_table) {
        return (Gesture){0};
    }
    if (bindings_is_pause(input, device, code)) {
        return (Gesture){.kind = GESTURE_PAUSE};
    }
    for (Action action = ACTION_UNDO; action < ACTION_COUNT; action++) {
        if (bindings_include(input, action, device, code)) {
            return (Gesture){.kind = GESTURE_TOOL, .code = action};
        }
    }
    return (Gesture){0};
}

Gesture tools_or_shortcut(const Input *input, Device device, uint32_t code, Gesture gesture) {
    static const Action SHORTCUTS[] = {ACTION_RETRY, ACTION_UNDO};
    const bool is_free = gesture.kind == GESTURE_NONE && !input->typing;
    // A card has no tabs, so a press that would turn them is as good as free there.
    const bool turns_tabs =
        gesture.kind == GESTURE_PREVIOUS_TAB || gesture.kind == GESTURE_NEXT_TAB;
    gesture.undoes = (is_free || turns_tabs) && bindings_include(input, ACTION_UNDO, device, code);
    for (size_t i = 0; is_free && i < COUNT_OF(SHORTCUTS); i++) {
        if (bindings_include(input, SHORTCUTS[i], device, code)) {
            gesture.kind = GESTURE_TOOL;
            gesture.code = SHORTCUTS[i];
            break;
        }
    }
    return gesture;
}

bool tools_repeat(Gesture gesture) {
    return gesture.kind == GESTURE_TOOL &&
           (gesture.code == ACTION_UNDO || gesture.code == ACTION_REDO);
}
