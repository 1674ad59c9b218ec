#include "devices.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"

static bool is_enter(uint32_t key) {
    return key == KEY_ENTER || key == KEY_KEYPAD_ENTER;
}

// The menu keys, which repeat while held. The letters go by position, and the rest by meaning.
static UiInputKind menu_key(const Input *input, const Event *event) {
    static const UiInputKind KEYS[KEY_UP + 1] = {
        [KEY_UP] = UI_INPUT_UP,
        [KEY_DOWN] = UI_INPUT_DOWN,
        [KEY_LEFT] = UI_INPUT_LEFT,
        [KEY_RIGHT] = UI_INPUT_RIGHT,
        [KEY_TAB] = UI_INPUT_NEXT,
        [KEY_PAGE_UP] = UI_INPUT_PREVIOUS_TAB,
        [KEY_PAGE_DOWN] = UI_INPUT_NEXT_TAB,
        [KEY_BACKSPACE] = UI_INPUT_ERASE,
    };
    static const UiInputKind LETTERS[KEY_W + 1] = {
        [KEY_W] = UI_INPUT_UP,    [KEY_A] = UI_INPUT_LEFT,         [KEY_S] = UI_INPUT_DOWN,
        [KEY_D] = UI_INPUT_RIGHT, [KEY_Q] = UI_INPUT_PREVIOUS_TAB, [KEY_E] = UI_INPUT_NEXT_TAB,
    };
    const uint32_t key = event_meant_key(event);
    // Alt+Tab belongs to the window manager.
    if (event->alt) {
        return UI_INPUT_NONE;
    }
    if (key < COUNT_OF(KEYS) && KEYS[key] != UI_INPUT_NONE) {
        return key == KEY_TAB && event->shift ? UI_INPUT_PREVIOUS : KEYS[key];
    }
    return !input->typing && event->code < COUNT_OF(LETTERS) ? LETTERS[event->code] : UI_INPUT_NONE;
}

// Bindings go by a key's position. Where nothing is bound, a key that the layout has made into
// Backspace or the like does what that one does.
static uint32_t bound_key(const Input *input, const Event *event) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings_include(input, action, DEVICE_KEYBOARD, event->code)) {
            return event->code;
        }
    }
    return event->meaning > KEY_Z ? event->meaning : event->code;
}

static UiInputKind screen_input(const Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    if (key == KEY_ESCAPE) {
        return UI_INPUT_BACK;
    }
    if (input_is_listening(input, DEVICE_KEYBOARD)) {
        return settings_key_is_reserved(event->code) ? UI_INPUT_NONE : UI_INPUT_BUTTON;
    }
    if (is_enter(key) || (key == KEY_SPACE && !input->typing)) {
        return UI_INPUT_ACCEPT;
    }
    const UiInputKind kind = menu_key(input, event);
    const bool pauses = kind == UI_INPUT_NONE && !input->typing &&
                        bindings_is_pause(input, DEVICE_KEYBOARD, bound_key(input, event));
    return pauses ? UI_INPUT_PAUSE : kind;
}

// Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y mean what they do in every program, whatever is bound.
static UiInput tool_of(const Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    if (!event->control || (key != KEY_Z && key != KEY_Y) || input->typing ||
        input_is_listening(input, DEVICE_KEYBOARD)) {
        return tools_press(input, DEVICE_KEYBOARD, bound_key(input, event));
    }
    const bool undoes = key == KEY_Z && !event->shift;
    return (UiInput){UI_INPUT_TOOL, .code = undoes ? ACTION_UNDO : ACTION_REDO, .undoes = undoes};
}

static UiInput press(Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    input->last_device = DEVICE_KEYBOARD;
    input->held.screen_key =
        input->playing || input_is_listening(input, DEVICE_KEYBOARD) ? KEY_NONE : event->code;
    if (key == KEY_F11 || (event->alt && is_enter(key))) {
        return (UiInput){.kind = UI_INPUT_FULLSCREEN};
    }
    if (key == KEY_F3) {
        return (UiInput){.kind = UI_INPUT_FRAME_GRAPH};
    }
    if (key == KEY_F12) {
        return (UiInput){.kind = UI_INPUT_SCREENSHOT};
    }
    if (key == KEY_ESCAPE && (input->playing || input->in_puzzle)) {
        return (UiInput){.kind = UI_INPUT_PAUSE};
    }
    if (input->playing) {
        return bindings_apply(input, DEVICE_KEYBOARD, bound_key(input, event), true);
    }
    const UiInput tool = tool_of(input, event);
    const UiInput ui_input = {.kind = screen_input(input, event), .code = event->code};
    const UiInput meant =
        tool.kind != UI_INPUT_NONE
            ? tool
            : tools_or_shortcut(input, DEVICE_KEYBOARD, bound_key(input, event), ui_input);
    // These two may be bound to something else.
    if (meant.kind == UI_INPUT_NONE && (key == KEY_F1 || key == KEY_F2)) {
        return (UiInput){.kind = key == KEY_F1 ? UI_INPUT_READ_ALOUD : UI_INPUT_TOGGLE_SPEECH};
    }
    return meant;
}

static UiInput repeat(const Input *input, const Event *event) {
    // A key that is still down from play must not repeat into the overlay.
    if (input->playing || event->code != input->held.screen_key) {
        return (UiInput){0};
    }
    const UiInput tool = tool_of(input, event);
    if (tool.kind != UI_INPUT_NONE) {
        return input->in_puzzle && tools_repeat(tool) ? tool : (UiInput){0};
    }
    return (UiInput){.kind = menu_key(input, event)};
}

static UiInput take_text(Input *input, const Event *event) {
    const bool composes = event->kind == EVENT_COMPOSITION;
    input->is_composing = composes && input->typing && event->text[0] != '\0';
    if (composes && !input->typing) {
        return (UiInput){0};
    }
    UiInput ui_input = {.kind = composes ? UI_INPUT_COMPOSE : UI_INPUT_TYPE};
    text_format(ui_input.text, sizeof ui_input.text, "%s", event->text);
    return ui_input;
}

UiInput keyboard_handle(Input *input, const Event *event) {
    if (event->kind == EVENT_PASTE) {
        return (UiInput){.kind = UI_INPUT_PASTE};
    }
    if (event->kind != EVENT_KEY) {
        return take_text(input, event);
    }
    if (!event->down) {
        return bindings_apply(input, DEVICE_KEYBOARD, bound_key(input, event), false);
    }
    // macOS reports a key before the input method has used it, as for Enter to settle a word.
    if (input->is_composing) {
        input->held.screen_key = KEY_NONE;
        return (UiInput){0};
    }
    return event->repeat ? repeat(input, event) : press(input, event);
}
