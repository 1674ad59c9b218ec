// Window and input events, without any SDL type.
#ifndef BOARDWALK_PLATFORM_EVENT_H
#define BOARDWALK_PLATFORM_EVENT_H

#include "boardwalk/platform/motion_sample.h"

#include <stdbool.h>
#include <stdint.h>

// A key by its place on the keyboard, whatever the layout: these are USB usage numbers.
typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_D = 7,
    KEY_E = 8,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_Y = 28,
    KEY_Z = 29,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_CAPS_LOCK = 57,
    KEY_F1 = 58,
    KEY_F2 = 59,
    KEY_F3 = 60,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_INSERT = 73,
    KEY_PAGE_UP = 75,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_COUNT = 512,
} Key;

typedef enum MouseButton {
    MOUSE_NONE,
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,
    MOUSE_BUTTON_COUNT,
} MouseButton;

typedef enum PadButton {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    // The triggers arrive as axes, and the input module turns them into presses.
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
} PadButton;

typedef enum PadAxis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT,
} PadAxis;

typedef enum EventKind {
    EVENT_QUIT,
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_HIDDEN,
    EVENT_SHOWN,
    EVENT_SUSPENDED,
    EVENT_RESUMED,
    EVENT_GRAPHICS_LOST, // With all that the driver held.
    EVENT_GRAPHICS_RESTORED,
    EVENT_RESIZED, // In size or in pixel density.
    EVENT_EXPOSED,
    EVENT_WORKER, // A background job has finished, or is waiting.
    EVENT_FILE_DROPPED,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_COMPOSITION, // All that an input method has not yet settled on. Empty at its end.
    EVENT_PASTE,
    EVENT_WHEEL,
    EVENT_MOUSE_BUTTON,
    EVENT_MOUSE_MOTION,
    EVENT_PAD_BUTTON,
    EVENT_PAD_AXIS,
    EVENT_PAD_REMOVED,
    EVENT_PAD_ADDED,
    EVENT_TOUCH_DOWN,
    EVENT_TOUCH_MOTION,
    EVENT_TOUCH_UP,
    EVENT_MOTION,
} EventKind;

enum {
    EVENT_TEXT_SIZE = 128,
    NO_PAD = -1,
};

typedef struct Event {
    EventKind kind;
    uint32_t time_ms;
    uint32_t code; // A Key, MouseButton, PadButton or PadAxis.
    // The key that the layout has put in that place. Of the keys that type, only Latin letters and
    // the space bar have one.
    uint32_t meaning;
    int32_t pad; // Which one, by a number that it keeps until it is unplugged.
    bool down;
    bool repeat;
    bool alt;
    bool shift;
    bool control; // Or Command.
    float value;  // An axis, from -1 to 1, or a wheel's notches. Down and right are positive.
    float x;      // The pointer or finger, in pixels from the top left.
    float y;
    int32_t counts_x; // Raw mouse movement.
    int32_t counts_y;
    int64_t finger;
    MotionSample motion;
    char text[EVENT_TEXT_SIZE];
    // Of a dropped file, until the next event is taken. A browser gives a folder, with copies of
    // all that were dropped or picked together.
    const char *path;
} Event;

// What a key means, or its place where the layout does not say: Cyrillic has no Z for Ctrl+Z.
static inline uint32_t event_meant_key(const Event *event) {
    return event->meaning != KEY_NONE ? event->meaning : event->code;
}

#endif
