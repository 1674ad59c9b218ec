// The bindings of a puzzle's tools. All other input in a puzzle is handled as on a screen.

#include "devices.h"

#include "boardwalk/base/memory.h"

UiInput tools_press(const Input *input, Device device, uint32_t code) {
    if (!input->in_puzzle) {
        return (UiInput){0};
    }
    if (bindings_is_pause(input, device, code)) {
        return (UiInput){.kind = UI_INPUT_PAUSE};
    }
    for (Action action = ACTION_UNDO; action < ACTION_COUNT; action++) {
        if (bindings_include(input, action, device, code)) {
            return (UiInput){.kind = UI_INPUT_TOOL, .code = action};
        }
    }
    return (UiInput){0};
}

UiInput tools_or_shortcut(const Input *input, Device device, uint32_t code, UiInput ui_input) {
    static const Action SHORTCUTS[] = {ACTION_RETRY, ACTION_UNDO};
    const bool is_free = ui_input.kind == UI_INPUT_NONE && !input->typing;
    // A card has no tabs, so a press that would switch tabs may undo there.
    const bool turns_tabs =
        ui_input.kind == UI_INPUT_PREVIOUS_TAB || ui_input.kind == UI_INPUT_NEXT_TAB;
    ui_input.undoes = (is_free || turns_tabs) && bindings_include(input, ACTION_UNDO, device, code);
    for (size_t i = 0; is_free && i < COUNT_OF(SHORTCUTS); i++) {
        if (bindings_include(input, SHORTCUTS[i], device, code)) {
            ui_input.kind = UI_INPUT_TOOL;
            ui_input.code = SHORTCUTS[i];
            break;
        }
    }
    return ui_input;
}

bool tools_repeat(UiInput ui_input) {
    return ui_input.kind == UI_INPUT_TOOL &&
           (ui_input.code == ACTION_UNDO || ui_input.code == ACTION_REDO);
}
