#include "devices.h"

#include "boardwalk/core/text.h"

static bool is_enter(uint32_t key) {
    return key == KEY_ENTER || key == KEY_KEYPAD_ENTER;
}

// The keys that may be held down to go on stepping.
static GestureKind step(const Event *event) {
    switch (event_meant_key(event)) {
    case KEY_UP:
        return GESTURE_UP;
    case KEY_DOWN:
        return GESTURE_DOWN;
    case KEY_LEFT:
        return GESTURE_LEFT;
    case KEY_RIGHT:
        return GESTURE_RIGHT;
    case KEY_TAB:
        return event->shift ? GESTURE_PREVIOUS : GESTURE_NEXT;
    case KEY_PAGE_UP:
        return GESTURE_PREVIOUS_TAB;
    case KEY_PAGE_DOWN:
        return GESTURE_NEXT_TAB;
    case KEY_BACKSPACE:
        return GESTURE_ERASE;
    default:
        return GESTURE_NONE;
    }
}

static GestureKind step_by_letter(const Event *event) {
    static const GestureKind LETTERS[KEY_W + 1] = {
        [KEY_W] = GESTURE_UP,    [KEY_A] = GESTURE_LEFT,         [KEY_S] = GESTURE_DOWN,
        [KEY_D] = GESTURE_RIGHT, [KEY_Q] = GESTURE_PREVIOUS_TAB, [KEY_E] = GESTURE_NEXT_TAB,
    };
    const GestureKind kind = step(event);
    return kind == GESTURE_NONE && event->code <= KEY_W ? LETTERS[event->code] : kind;
}

static GestureKind screen_step(const Input *input, const Event *event) {
    // Alt+Tab belongs to the window manager.
    if (event->alt) {
        return GESTURE_NONE;
    }
    return input->typing ? step(event) : step_by_letter(event);
}

// Bindings go by place. Where nothing is bound, a key that the layout has made into Backspace or
// the like does what that one does.
static uint32_t bound_key(const Input *input, const Event *event) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings_include(input, action, DEVICE_KEYBOARD, event->code)) {
            return event->code;
        }
    }
    return event->meaning > KEY_Z ? event->meaning : event->code;
}

static GestureKind screen_gesture(const Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    if (key == KEY_ESCAPE) {
        return GESTURE_BACK;
    }
    if (input_is_listening(input, DEVICE_KEYBOARD)) {
        return settings_key_is_reserved(event->code) ? GESTURE_NONE : GESTURE_BUTTON;
    }
    if (is_enter(key) || (key == KEY_SPACE && !input->typing)) {
        return GESTURE_ACCEPT;
    }
    const GestureKind kind = screen_step(input, event);
    const bool pauses = kind == GESTURE_NONE && !input->typing &&
                        bindings_is_pause(input, DEVICE_KEYBOARD, bound_key(input, event));
    return pauses ? GESTURE_PAUSE : kind;
}

// Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y mean what they do in every program, whatever is bound.
static Gesture tool_of(const Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    if (!event->control || (key != KEY_Z && key != KEY_Y) || input->typing ||
        input_is_listening(input, DEVICE_KEYBOARD)) {
        return tools_press(input, DEVICE_KEYBOARD, bound_key(input, event));
    }
    const bool undoes = key == KEY_Z && !event->shift;
    return (Gesture){GESTURE_TOOL, .code = undoes ? ACTION_UNDO : ACTION_REDO, .undoes = undoes};
}

static Gesture press(Input *input, const Event *event) {
    const uint32_t key = event_meant_key(event);
    input->last_device = DEVICE_KEYBOARD;
    input->held.screen_key =
        input->playing || input_is_listening(input, DEVICE_KEYBOARD) ? KEY_NONE : event->code;
    if (key == KEY_F11 || (event->alt && is_enter(key))) {
        return (Gesture){.kind = GESTURE_FULLSCREEN};
    }
    if (key == KEY_F3) {
        return (Gesture){.kind = GESTURE_FRAME_GRAPH};
    }
    if (key == KEY_F12) {
        return (Gesture){.kind = GESTURE_SCREENSHOT};
    }
    if (key == KEY_ESCAPE && (input->playing || input->at_table)) {
        return (Gesture){.kind = GESTURE_PAUSE};
    }
    if (input->playing) {
        return bindings_apply(input, DEVICE_KEYBOARD, bound_key(input, event), true);
    }
    const Gesture tool = tool_of(input, event);
    const Gesture gesture = {.kind = screen_gesture(input, event), .code = event->code};
    return tool.kind != GESTURE_NONE
               ? tool
               : tools_or_shortcut(input, DEVICE_KEYBOARD, bound_key(input, event), gesture);
}

static Gesture repeat(const Input *input, const Event *event) {
    // A key that is still down from play must not go on to work the overlay.
    if (input->playing || event->code != input->held.screen_key) {
        return (Gesture){0};
    }
    const Gesture tool = tool_of(input, event);
    if (tool.kind != GESTURE_NONE) {
        return input->at_table && tools_repeat(tool) ? tool : (Gesture){0};
    }
    return (Gesture){.kind = screen_step(input, event)};
}

Gesture keyboard_handle(Input *input, const Event *event) {
    if (event->kind != EVENT_KEY) {
        Gesture gesture = {.kind = event->kind == EVENT_TEXT ? GESTURE_TYPE : GESTURE_PASTE};
        text_format(gesture.text, sizeof gesture.text, "%s", event->text);
        return gesture;
    }
    if (!event->down) {
        return bindings_apply(input, DEVICE_KEYBOARD, bound_key(input, event), false);
    }
    return event->repeat ? repeat(input, event) : press(input, event);
}
