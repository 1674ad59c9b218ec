// What the player means, whichever device said it. The input module writes these; games and
// menus read them.
#ifndef BOARDWALK_CORE_ACTIONS_H
#define BOARDWALK_CORE_ACTIONS_H

#include "boardwalk/core/event.h"
#include "boardwalk/core/heading.h"
#include "boardwalk/core/viewport.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum Device {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_PAD,
    DEVICE_TOUCH,
    DEVICE_COUNT,
} Device;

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
    // The tools of a tabletop game.
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_SHOW,
    ACTION_PEEK,
    ACTION_RETRY,
    ACTION_NEW_GAME,
    ACTION_COUNT,
} Action;

// Degrees, or degrees a second: to the right, and upward.
typedef struct Turn {
    double yaw;
    double pitch;
} Turn;

typedef struct Look {
    Turn exact;   // The mouse's and the gyroscope's, which nothing may scale.
    Turn dragged; // A finger's, which a game may slow over a target.
} Look;

// How a game reads the devices.
typedef enum Scheme {
    SCHEME_FIRST_PERSON, // The pointer is captured, and turns the camera.
    SCHEME_FOUR_WAY,     // Keys, sticks and flicks give headings.
    SCHEME_TABLETOP,     // Every input is a gesture, as on a screen.
} Scheme;

enum {
    ACTIONS_MAX_HEADINGS = 8,
    ACTIONS_MAX_CLICKS = 16,
};

// One frame of play.
typedef struct Actions {
    float move_right; // With move_forward, a vector no longer than 1.
    float move_forward;
    Look look; // Since the previous frame.
    Turn stick_rate;
    Turn key_rate;    // At full speed; a game eases into it, so that a tap is a small step.
    double slow_down; // The share of any turning but the mouse's that is lost over a target.
    bool fire_held;
    Look clicks[ACTIONS_MAX_CLICKS]; // How much of `look` had arrived at each press of fire.
    int32_t click_count;

    Heading headings[ACTIONS_MAX_HEADINGS]; // Each press, flick or tap, in order.
    int32_t heading_count;
    Heading heading_held; // Of the keys and sticks that are held, the latest.
} Actions;

// One input that is meant for the screens rather than for a game.
typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_NEXT,
    GESTURE_PREVIOUS,
    GESTURE_NEXT_TAB,
    GESTURE_PREVIOUS_TAB,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_POINTER_DOWN,
    GESTURE_POINTER_MOVE,
    GESTURE_POINTER_UP,
    GESTURE_SCROLL, // By `y` notches of a wheel, downward.
    GESTURE_TYPE,
    GESTURE_ERASE,
    GESTURE_PASTE,
    GESTURE_BUTTON, // On the device that is being listened to.
    GESTURE_TOOL,   // Its code is an Action.
    GESTURE_PAUSE,
    GESTURE_FULLSCREEN,
    GESTURE_SCREENSHOT,
    GESTURE_FRAME_GRAPH,
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    float x; // The pointer, in units.
    float y;
    uint32_t code; // A Key, MouseButton, PadButton or Action.
    bool undoes;   // On a card that offers Undo, whatever its kind means on other screens.
    char text[EVENT_TEXT_SIZE];
} Gesture;

// The on-screen controls, in units.
typedef struct TouchControls {
    Rect move;
    Rect fire;
    Rect pause;
    bool walks; // Otherwise there is no `move`.
    bool moving;
    bool firing;
    float stick_x; // Where the moving finger landed.
    float stick_y;
    float knob_x; // Where it has pulled the stick to.
    float knob_y;
} TouchControls;

#endif
