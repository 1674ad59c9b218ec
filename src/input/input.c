#include "boardwalk/input/input.h"

#include "devices.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/settings/sensitivity.h"

#include <stdlib.h>

#define KEY_YAW_DEGREES_PER_SECOND 80.0
#define KEY_PITCH_DEGREES_PER_SECOND 60.0

Input *input_create(const Settings *settings) {
    Input *input = memory_new(sizeof *input);
    input->settings = settings;
    input->listened_to = DEVICE_COUNT;
    input->pad = NO_PAD;
    input->viewport = viewport_make(1, 1, 1.0F);
    input->last_device = browser_has_only_touch() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    return input;
}

void input_destroy(Input *input) {
    free(input);
}

void input_set_settings(Input *input, const Settings *settings) {
    input->settings = settings;
}

void input_resize(Input *input, Viewport viewport) {
    input->viewport = viewport;
}

void input_reset_motion(Input *input) {
    input->motion = (Motion){0};
    input->held.tilt_heading = HEADING_NONE;
}

void input_set_playing(Input *input, bool playing) {
    input->in_puzzle = playing && input->scheme == SCHEME_PUZZLE;
    input->playing = playing && !input->in_puzzle;
    input->held.pad_step = (UiInput){0};
    input_reset_motion(input);
}

void input_set_scheme(Input *input, Scheme scheme) {
    input->scheme = scheme;
}

void input_set_standing(Input *input, bool standing) {
    input->standing = standing;
}

void input_set_typing(Input *input, bool typing) {
    input->typing = typing;
    input->is_composing = false;
}

void input_listen(Input *input, Device device) {
    input->listened_to = device;
}

void input_drop(Input *input) {
    input->held = (Held){0};
    input->gathered = (Actions){0};
}

Device input_last_device(const Input *input) {
    return input->last_device;
}

UiInput input_handle(Input *input, const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_TEXT:
    case EVENT_COMPOSITION:
    case EVENT_PASTE:
        return keyboard_handle(input, event);
    case EVENT_MOUSE_BUTTON:
    case EVENT_MOUSE_MOTION:
    case EVENT_WHEEL:
        return mouse_handle(input, event);
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS:
    case EVENT_PAD_REMOVED:
        return pad_handle(input, event);
    case EVENT_TOUCH_DOWN:
    case EVENT_TOUCH_MOTION:
    case EVENT_TOUCH_UP:
        return touch_handle(input, event);
    case EVENT_FOCUS_GAINED:
        input->focus_gained = (EventTime){true, event->time_ms};
        // Not every input method says that it has dropped its text along with the focus.
        return input->is_composing ? keyboard_handle(input, &(Event){.kind = EVENT_COMPOSITION})
                                   : (UiInput){0};
    default:
        return (UiInput){0};
    }
}

static float axis_of(const Input *input, Action positive, Action negative) {
    return (float)((input->held.actions[positive] != 0) - (input->held.actions[negative] != 0));
}

Turn input_key_rate(const Input *input, Action up) {
    return (Turn){axis_of(input, up + 3, up + 1) * KEY_YAW_DEGREES_PER_SECOND,
                  axis_of(input, up, up + 2) * KEY_PITCH_DEGREES_PER_SECOND};
}

static vec2s movement(const Input *input) {
    const vec2s buttons = {{
        axis_of(input, ACTION_RIGHT, ACTION_LEFT),
        axis_of(input, ACTION_FORWARD, ACTION_BACK),
    }};
    const vec2s sum =
        glms_vec2_add(buttons, glms_vec2_add(pad_movement(input), touch_movement(input)));
    return glms_vec2_divs(sum, fmaxf(glms_vec2_norm(sum), 1.0F));
}

Actions input_take_actions(Input *input) {
    Actions actions = input->gathered;
    input->gathered = (Actions){0};

    const vec2s move = movement(input);
    actions.move_right = move.x;
    actions.move_forward = move.y;
    actions.stick_rate = pad_turn_rate(input, pad_right_stick(input));
    actions.key_rate = input_key_rate(input, ACTION_LOOK_UP);
    actions.heading_held = four_way_held(input);
    actions.assists = input->settings->assists;
    actions.toggles_holds = input_toggles_holds(input);
    actions.slow_down = input->settings->slow_down_percent / 100.0;
    actions.mouse_degrees_per_count = mouse_degrees_per_count(&input->settings->mouse);
    actions.fire_held = input->held.actions[ACTION_FIRE] != 0 || input_touch_controls(input).firing;
    return actions;
}
