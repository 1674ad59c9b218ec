// The state that the input module's files share: one file for each kind of device.
#ifndef BOARDWALK_INPUT_DEVICES_H
#define BOARDWALK_INPUT_DEVICES_H

#include "boardwalk/input/actions.h"
#include "boardwalk/input/ui_input.h"
#include "boardwalk/settings/settings.h"

#include <cglm/struct/vec2.h>

enum {
    REFOCUS_MS = 250,
};

typedef enum FingerRole {
    FINGER_MOVE,
    FINGER_LOOK,
    FINGER_FIRE,
    FINGER_POINTER, // On a screen, rather than in play.
    FINGER_ROLE_COUNT,
} FingerRole;

typedef struct Finger {
    bool down;
    int64_t id;
    vec2s landed; // In units.
    vec2s at;
} Finger;

// A finger or the mouse, while it is down in a four-way game.
typedef struct Flick {
    bool down;
    int64_t id;
    uint32_t began_ms;
    vec2s anchor;    // Where its latest stroke ended.
    Heading heading; // Of that stroke.
} Flick;

// Everything that input_drop() forgets.
typedef struct Held {
    uint32_t actions[ACTION_COUNT]; // A bit for each key or button that holds the action down.
    float axes[AXIS_COUNT];
    bool triggers[AXIS_COUNT];

    bool pointer_down;
    bool is_touch_firing; // Where holds are toggled.
    Flick flick;
    Heading stick_heading;
    Heading tilt_heading;
    Heading latest_heading;
    uint32_t screen_key; // The latest to go down on a screen. Only this one repeats.
    UiInput pad_step;
    double seconds_to_repeat;
    Finger fingers[FINGER_ROLE_COUNT];
} Held;

// What is known of the device whose motion is being followed.
typedef struct Motion {
    bool is_live;
    MotionSample latest;
    double latest_seconds;    // When it arrived.
    double estimated_seconds; // By our clock, since the device's last changed.
    vec3s up;                 // In the device's axes, and of length 1.
    bool has_gravity;         // Otherwise `up` comes from the gyroscope alone.
    bool has_level;
    vec3s level;  // What `up` was when play began.
    Turn pending; // Held back by smoothing.
} Motion;

// When something happened after which presses are briefly ignored.
typedef struct EventTime {
    bool happened;
    uint32_t time_ms;
} EventTime;

typedef struct Input {
    const Settings *settings;
    Viewport viewport;
    bool playing;   // Events gather into actions.
    bool in_puzzle; // A puzzle is in play, which takes UiInput instead.
    Scheme scheme;
    bool standing;
    bool typing;
    bool is_composing; // An input method has the keys.
    Device listened_to;
    Device last_device;
    Held held;
    Motion motion;
    int32_t pad;     // The only one whose events count, or NO_PAD.
    bool pad_in_use; // It has been pressed or pushed.
    // Where the left stick really is, which outlasts input_drop(): a stick that was pushed in play
    // must come back to rest before it makes a step on a screen.
    vec2s left_stick;
    bool left_stick_pushed;
    Actions gathered;
    EventTime focus_gained;
    EventTime touched;
    vec2s touched_at;
} Input;

// Where a pointer or finger event happened, in units.
static inline vec2s input_position(const Input *input, const Event *event) {
    return glms_vec2_divs((vec2s){{event->x, event->y}}, input->viewport.pixels_per_unit);
}

static inline bool input_is_within(EventTime since, const Event *event, uint32_t milliseconds) {
    return since.happened && event->time_ms - since.time_ms < milliseconds;
}

// Whether this press is the one that brought the window back into focus.
static inline bool input_is_refocusing(const Input *input, const Event *event) {
    return input_is_within(input->focus_gained, event, REFOCUS_MS);
}

// Whether the next press on this device is wanted for a binding.
static inline bool input_is_listening(const Input *input, Device device) {
    return !input->playing && input->listened_to == device;
}

// A four-way game needs nothing held.
static inline bool input_toggles_holds(const Input *input) {
    return input->settings->toggles_holds && input->scheme != SCHEME_FOUR_WAY;
}

static inline bool input_points(const Input *input) {
    return input->playing && input->scheme == SCHEME_POINTER;
}

// For a crosshair that follows the mouse or a finger, unless a gyroscope moves it.
static inline void input_place(Input *input, const Event *event) {
    const vec2s window = {{input->viewport.width, input->viewport.height}};
    input->gathered.look.place = glms_vec2_div(input_position(input, event), window);
    input->gathered.look.is_placed = !input->settings->motion.gyro.aims;
}

static inline void input_click(Input *input) {
    Actions *gathered = &input->gathered;
    if (gathered->click_count < ACTIONS_MAX_CLICKS) {
        gathered->clicks[gathered->click_count++] = gathered->look;
    }
}

// A press or release in play, of whatever `code` on `device` is bound to.
UiInput bindings_apply(Input *input, Device device, uint32_t code, bool down);

void bindings_release_all(Input *input, Device device);

bool bindings_include(const Input *input, Action action, Device device, uint32_t code);
bool bindings_is_pause(const Input *input, Device device, uint32_t code);

// The tool or the pause that a press means in a puzzle. Anywhere else it means neither.
UiInput tools_press(const Input *input, Device device, uint32_t code);
// Outside a puzzle, a press that means nothing else may still be the one that restarts or undoes.
UiInput tools_or_shortcut(const Input *input, Device device, uint32_t code, UiInput ui_input);
// Whether the tool repeats while it is held.
bool tools_repeat(UiInput ui_input);

UiInput keyboard_handle(Input *input, const Event *event);
UiInput mouse_handle(Input *input, const Event *event);
UiInput pad_handle(Input *input, const Event *event);
UiInput touch_handle(Input *input, const Event *event);

// Whether events are for the functions below, which make headings of them.
bool four_way_is_on(const Input *input);
void four_way_press(Input *input, Action action);
void four_way_follow_sticks(Input *input);
// `tilt` points right and down, and is 1 long where it begins to steer.
void four_way_follow_tilt(Input *input, vec2s tilt);
Heading four_way_held(const Input *input);
// `kind` is one of the three of touch, for the mouse as well.
UiInput four_way_pointer(Input *input, const Event *event, EventKind kind);

// These point right and forward, and are no longer than 1.
vec2s pad_movement(const Input *input);
vec2s pad_right_stick(const Input *input);
vec2s touch_movement(const Input *input);

Turn pad_turn_rate(const Input *input, vec2s tilt);

// By four actions from `up`, in the order up, left, down and right.
Turn input_key_rate(const Input *input, Action up);

#endif
