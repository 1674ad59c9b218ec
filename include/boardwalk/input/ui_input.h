// One input for a menu, a card or a puzzle, whichever device it came from.
#ifndef BOARDWALK_INPUT_UI_INPUT_H
#define BOARDWALK_INPUT_UI_INPUT_H

#include "boardwalk/platform/event.h"
#include "boardwalk/settings/bindings.h"

typedef enum UiInputKind {
    UI_INPUT_NONE,
    UI_INPUT_UP,
    UI_INPUT_DOWN,
    UI_INPUT_LEFT,
    UI_INPUT_RIGHT,
    UI_INPUT_NEXT,
    UI_INPUT_PREVIOUS,
    UI_INPUT_NEXT_TAB,
    UI_INPUT_PREVIOUS_TAB,
    UI_INPUT_ACCEPT,
    UI_INPUT_BACK,
    UI_INPUT_POINTER_DOWN,
    UI_INPUT_POINTER_MOVE,
    UI_INPUT_POINTER_UP,
    UI_INPUT_SCROLL, // By `y` notches of a wheel, downward.
    UI_INPUT_TYPE,
    UI_INPUT_COMPOSE, // Its text replaces that of the one before.
    UI_INPUT_ERASE,
    UI_INPUT_PASTE,
    UI_INPUT_BUTTON, // On the device that is being listened to.
    UI_INPUT_TOOL,   // Its code is an Action.
    UI_INPUT_PAUSE,
    UI_INPUT_FULLSCREEN,
    UI_INPUT_SCREENSHOT,
    UI_INPUT_FRAME_GRAPH,
    UI_INPUT_SCAN, // One-switch scanning moves on to the next thing.
    UI_INPUT_READ_ALOUD,
    UI_INPUT_TOGGLE_SPEECH,
} UiInputKind;

typedef struct UiInput {
    UiInputKind kind;
    float x; // The pointer, in units.
    float y;
    uint32_t code;  // A Key, MouseButton, PadButton or Action.
    bool undoes;    // On a card that offers Undo, whatever its kind means on other screens.
    bool by_switch; // An ACCEPT, from a player who has no other input.
    char text[EVENT_TEXT_SIZE];
} UiInput;

#endif
