#include "devices.h"

#include "boardwalk/settings/sensitivity.h"

#define EMULATED_UNITS 24.0F

enum {
    EMULATED_MS = 500,
};

// Windows follows a tap with mouse events of its own, and does not always mark them.
static bool is_emulated_from_touch(const Input *input, const Event *event) {
    if (!input_is_within(input->touched, event, EMULATED_MS)) {
        return false;
    }
    // A captured pointer has no place on the screen to compare.
    return (input->playing && !input_points(input)) ||
           glms_vec2_distance(input_position(input, event), input->touched_at) < EMULATED_UNITS;
}

static UiInput pointer(const Input *input, UiInputKind kind, const Event *event) {
    const vec2s place = input_position(input, event);
    return (UiInput){.kind = kind, .x = place.x, .y = place.y};
}

static UiInput move(Input *input, const Event *event) {
    // Capturing or freeing the pointer reports its place without anyone having moved it.
    if (event->counts_x == 0 && event->counts_y == 0) {
        return (UiInput){0};
    }
    input->last_device = DEVICE_MOUSE;
    if (!input->playing) {
        return pointer(input, UI_INPUT_POINTER_MOVE, event);
    }
    if (four_way_is_on(input)) {
        return four_way_pointer(input, event, EVENT_TOUCH_MOTION);
    }
    if (input_points(input)) {
        input_place(input, event);
        return (UiInput){0};
    }
    const MouseSettings *mouse = &input->settings->mouse;
    const double degrees = mouse_degrees_per_count(mouse);
    input->gathered.look.exact.yaw += event->counts_x * degrees;
    input->gathered.look.exact.pitch -= event->counts_y * (mouse->invert ? -degrees : degrees);
    return (UiInput){0};
}

static UiInput press(Input *input, const Event *event) {
    input->last_device = DEVICE_MOUSE;
    if (four_way_is_on(input) && event->code == MOUSE_LEFT) {
        return four_way_pointer(input, event, EVENT_TOUCH_DOWN);
    }
    if (input_points(input)) {
        input_place(input, event);
    }
    if (input->playing) {
        return bindings_apply(input, DEVICE_MOUSE, event->code, true);
    }
    if (input_is_refocusing(input, event)) {
        return (UiInput){0};
    }
    if (input_is_listening(input, DEVICE_MOUSE)) {
        return (UiInput){.kind = UI_INPUT_BUTTON, .code = event->code};
    }
    if (event->code == MOUSE_LEFT) {
        input->held.pointer_down = true;
        return pointer(input, UI_INPUT_POINTER_DOWN, event);
    }
    const UiInput tool = tools_press(input, DEVICE_MOUSE, event->code);
    if (tool.kind != UI_INPUT_NONE) {
        return tool;
    }
    if (event->code == (input->in_puzzle ? MOUSE_RIGHT : MOUSE_BACK)) {
        return (UiInput){.kind = UI_INPUT_BACK};
    }
    if (bindings_is_pause(input, DEVICE_MOUSE, event->code)) {
        return (UiInput){.kind = UI_INPUT_PAUSE};
    }
    return tools_or_shortcut(input, DEVICE_MOUSE, event->code, (UiInput){0});
}

static UiInput release(Input *input, const Event *event) {
    if (four_way_is_on(input) && event->code == MOUSE_LEFT) {
        return four_way_pointer(input, event, EVENT_TOUCH_UP);
    }
    if (event->code == MOUSE_LEFT && input->held.pointer_down && !input->playing) {
        input->held.pointer_down = false;
        return pointer(input, UI_INPUT_POINTER_UP, event);
    }
    return bindings_apply(input, DEVICE_MOUSE, event->code, false);
}

UiInput mouse_handle(Input *input, const Event *event) {
    if (event->kind == EVENT_WHEEL) {
        return (UiInput){.kind = input->playing ? UI_INPUT_NONE : UI_INPUT_SCROLL,
                         .y = event->value};
    }
    if (event->kind == EVENT_MOUSE_BUTTON && !event->down) {
        return release(input, event);
    }
    if (is_emulated_from_touch(input, event)) {
        return (UiInput){0};
    }
    return event->kind == EVENT_MOUSE_MOTION ? move(input, event) : press(input, event);
}
