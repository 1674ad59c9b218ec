#include "devices.h"

static bool is_enter(uint32_t key) {
    return key == KEY_ENTER || key == KEY_KEYPAD_ENTER;
}

static GestureKind direction(const Event *event) {
    switch (event->code) {
    case KEY_UP:
    case KEY_W:
        return GESTURE_UP;
    case KEY_DOWN:
    case KEY_S:
        return GESTURE_DOWN;
    case KEY_LEFT:
    case KEY_A:
        return GESTURE_LEFT;
    case KEY_RIGHT:
    case KEY_D:
        return GESTURE_RIGHT;
    case KEY_TAB:
        return event->shift ? GESTURE_PREVIOUS : GESTURE_NEXT;
    default:
        return GESTURE_NONE;
    }
}

static GestureKind screen_gesture(const Event *event) {
    if (is_enter(event->code) || event->code == KEY_SPACE) {
        return GESTURE_ACCEPT;
    }
    if (event->code == KEY_ESCAPE) {
        return GESTURE_BACK;
    }
    if (bindings_is_pause(DEVICE_KEYBOARD, event->code)) {
        return GESTURE_PAUSE;
    }
    // Alt+Tab belongs to the window manager.
    return event->alt ? GESTURE_NONE : direction(event);
}

Gesture keyboard_handle(Input *input, const Event *event) {
    if (!event->down) {
        return bindings_apply(input, DEVICE_KEYBOARD, event->code, false);
    }
    // A key that is still down from play must not go on to work the overlay.
    if (event->repeat) {
        return (Gesture){0};
    }
    input->last_device = DEVICE_KEYBOARD;
    if (event->code == KEY_F11 || (event->alt && is_enter(event->code))) {
        return (Gesture){.kind = GESTURE_FULLSCREEN};
    }
    if (!input->playing) {
        return (Gesture){.kind = screen_gesture(event)};
    }
    if (event->code == KEY_ESCAPE) {
        return (Gesture){.kind = GESTURE_PAUSE};
    }
    return bindings_apply(input, DEVICE_KEYBOARD, event->code, true);
}
