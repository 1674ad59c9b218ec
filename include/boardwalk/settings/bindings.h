// The input devices, and the actions that their keys and buttons can be bound to.
#ifndef BOARDWALK_SETTINGS_BINDINGS_H
#define BOARDWALK_SETTINGS_BINDINGS_H

#include <stdint.h>

typedef enum Device {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_PAD,
    DEVICE_TOUCH,
    DEVICE_COUNT,
} Device;

// How a game reads the devices.
typedef enum Scheme {
    SCHEME_FIRST_PERSON, // The pointer is captured, and turns the camera.
    SCHEME_FOUR_WAY,     // Keys, sticks and flicks give headings.
    SCHEME_PUZZLE,       // Every input is a UiInput, as on a screen.
    SCHEME_POINTER,      // A crosshair that moves over a fixed view.
} Scheme;

// What a key or a button can be bound to.
typedef enum Action {
    ACTION_FIRE,
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACK,
    ACTION_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_RIGHT,
    ACTION_MOTION_OFF, // While it is held.
    ACTION_PAUSE,
    // The tools of a puzzle.
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_SHOW,
    ACTION_PEEK,
    ACTION_RETRY,
    ACTION_NEW_GAME,
    ACTION_COUNT,
} Action;

enum {
    BINDING_SLOTS = 2,
    BOUND_DEVICES = DEVICE_TOUCH, // Touch has its rectangles instead.
};

// The keys or buttons of one device that do one action. Zero is none.
typedef struct Binding {
    uint32_t codes[BINDING_SLOTS];
} Binding;

// The one that a prompt names, or zero.
static inline uint32_t binding_first(const Binding *binding) {
    return binding->codes[0] != 0 ? binding->codes[0] : binding->codes[1];
}

#endif
