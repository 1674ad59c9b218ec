#include "boardwalk/input/input.h"
#include "devices.h"

#include <string.h>

#define SECONDS_TO_FIRST_REPEAT 0.45
#define SECONDS_BETWEEN_REPEATS 0.09
#define YAW_DEGREES_PER_SECOND 150.0
#define PITCH_DEGREES_PER_SECOND 110.0

// Hysteresis, so that a trembling finger presses once.
#define TRIGGER_PRESSED 0.3F
#define TRIGGER_RELEASED 0.15F
#define STICK_PUSHED 0.6F
#define STICK_RELEASED 0.35F

// The dead zones go by distance from the centre, so that no direction is favoured.
static vec2s stick(const Input *input, PadAxis across, PadAxis down) {
    const vec2s raw = {{input->held.axes[across], -input->held.axes[down]}};
    const float tilt = glms_vec2_norm(raw);
    const float inner = (float)input->settings->pad.inner_dead_zone_percent / 100.0F;
    const float outer = (float)input->settings->pad.outer_dead_zone_percent / 100.0F;
    if (tilt <= inner) {
        return (vec2s){{0.0F, 0.0F}};
    }
    const float live = (tilt - inner) / (1.0F - outer - inner);
    return glms_vec2_scale(raw, fminf(live, 1.0F) / tilt);
}

vec2s pad_movement(const Input *input) {
    return stick(input, AXIS_LEFT_X, AXIS_LEFT_Y);
}

vec2s pad_right_stick(const Input *input) {
    return stick(input, AXIS_RIGHT_X, AXIS_RIGHT_Y);
}

Turn pad_turn_rate(const Input *input, vec2s tilt) {
    // Squaring the tilt spends most of the stick's travel on fine aim.
    const vec2s curved = glms_vec2_scale(tilt, glms_vec2_norm(tilt));
    const PadSettings *pad = &input->settings->pad;
    const double speed = pad->sensitivity_percent / 100.0;
    return (Turn){curved.x * YAW_DEGREES_PER_SECOND * speed,
                  curved.y * PITCH_DEGREES_PER_SECOND * (pad->invert ? -speed : speed)};
}

static UiInput hold(Input *input, UiInput ui_input) {
    input->held.pad_step = ui_input;
    input->held.seconds_to_repeat = SECONDS_TO_FIRST_REPEAT;
    return ui_input;
}

static UiInputKind hold_step(Input *input, UiInputKind step) {
    return hold(input, (UiInput){.kind = step}).kind;
}

UiInput input_repeat(Input *input, double seconds_passed) {
    Held *held = &input->held;
    // The first call after a press may cover a long wait that came before it.
    held->seconds_to_repeat -= fmin(seconds_passed, SECONDS_BETWEEN_REPEATS);
    if (held->seconds_to_repeat > 0.0) {
        return (UiInput){0};
    }
    held->seconds_to_repeat = SECONDS_BETWEEN_REPEATS;
    return held->pad_step;
}

static UiInput button(Input *input, uint32_t code, bool down) {
    static const UiInputKind ON_SCREENS[PAD_BUTTON_COUNT] = {
        [PAD_A] = UI_INPUT_ACCEPT,
        [PAD_B] = UI_INPUT_BACK,
        [PAD_UP] = UI_INPUT_UP,
        [PAD_DOWN] = UI_INPUT_DOWN,
        [PAD_LEFT] = UI_INPUT_LEFT,
        [PAD_RIGHT] = UI_INPUT_RIGHT,
        [PAD_START] = UI_INPUT_ACCEPT,
        [PAD_X] = UI_INPUT_ERASE,
        [PAD_LEFT_SHOULDER] = UI_INPUT_PREVIOUS_TAB,
        [PAD_RIGHT_SHOULDER] = UI_INPUT_NEXT_TAB,
    };
    if (down) {
        input->last_device = DEVICE_PAD;
    }
    hold_step(input, UI_INPUT_NONE);
    if (input->playing || !down) {
        return bindings_apply(input, DEVICE_PAD, code, down);
    }
    if (input_is_listening(input, DEVICE_PAD)) {
        return (UiInput){.kind = UI_INPUT_BUTTON, .code = code};
    }
    const UiInput tool = tools_press(input, DEVICE_PAD, code);
    if (tool.kind != UI_INPUT_NONE) {
        return tools_repeat(tool) ? hold(input, tool) : tool;
    }
    const bool is_direction = code >= PAD_UP && code <= PAD_RIGHT;
    const UiInputKind kind = is_direction ? hold_step(input, ON_SCREENS[code]) : ON_SCREENS[code];
    const UiInput meant = tools_or_shortcut(input, DEVICE_PAD, code, (UiInput){.kind = kind});
    // It may be bound to something else.
    return meant.kind == UI_INPUT_NONE && code == PAD_RIGHT_STICK
               ? (UiInput){.kind = UI_INPUT_READ_ALOUD}
               : meant;
}

static UiInput trigger(Input *input, const Event *event) {
    bool *pressed = &input->held.triggers[event->code];
    if (*pressed ? event->value > TRIGGER_RELEASED : event->value < TRIGGER_PRESSED) {
        return (UiInput){0};
    }
    *pressed = !*pressed;
    return button(input, event->code == AXIS_LEFT_TRIGGER ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER,
                  *pressed);
}

// On a screen, each push of the left stick is one step.
static UiInputKind stick_step(Input *input, const Event *event) {
    vec2s *stick = &input->left_stick;
    stick->raw[event->code - AXIS_LEFT_X] = event->value;
    const bool was_pushed = input->left_stick_pushed;
    input->left_stick_pushed =
        glms_vec2_norm(*stick) >= (was_pushed ? STICK_RELEASED : STICK_PUSHED);
    if (was_pushed && !input->left_stick_pushed) {
        return hold_step(input, UI_INPUT_NONE);
    }
    if (was_pushed || !input->left_stick_pushed || input->playing) {
        return UI_INPUT_NONE;
    }
    if (fabsf(stick->x) > fabsf(stick->y)) {
        return hold_step(input, stick->x > 0.0F ? UI_INPUT_RIGHT : UI_INPUT_LEFT);
    }
    return hold_step(input, stick->y > 0.0F ? UI_INPUT_DOWN : UI_INPUT_UP);
}

int32_t input_pad(const Input *input) {
    return input->pad_in_use ? input->pad : NO_PAD;
}

// Resets the old pad's state, since its releases will be ignored from now on.
static void change_pad(Input *input, int32_t pad) {
    Held *held = &input->held;
    input->pad = pad;
    input->pad_in_use = false;
    input->left_stick = glms_vec2_zero();
    input->left_stick_pushed = false;
    memset(held->axes, 0, sizeof held->axes);
    memset(held->triggers, 0, sizeof held->triggers);
    held->stick_heading = HEADING_NONE;
    held->pad_step = (UiInput){0};
    bindings_release_all(input, DEVICE_PAD);
}

// In play only a button takes over, since an idle pad may be resting on its stick.
static bool accept_pad(Input *input, const Event *event) {
    const bool presses = event->kind == EVENT_PAD_BUTTON && event->down;
    const bool pushes = event->kind == EVENT_PAD_AXIS && fabsf(event->value) >= STICK_PUSHED;
    const bool takes_over =
        !input->pad_in_use || presses || (pushes && !input->playing && !input->in_puzzle);
    if (event->pad != input->pad) {
        if (!takes_over) {
            return false;
        }
        change_pad(input, event->pad);
    }
    input->pad_in_use |= presses || pushes;
    return true;
}

// Losing a pad pauses only if it was the last device used: an idle one may go to sleep.
static UiInput unplugged(Input *input, int32_t pad) {
    if (pad != input->pad) {
        return (UiInput){0};
    }
    change_pad(input, NO_PAD);
    if (input->last_device != DEVICE_PAD) {
        return (UiInput){0};
    }
    input->last_device = DEVICE_KEYBOARD;
    return (UiInput){.kind = input->playing || input->in_puzzle ? UI_INPUT_PAUSE : UI_INPUT_NONE};
}

static UiInput interpret(Input *input, const Event *event) {
    if (event->kind == EVENT_PAD_REMOVED) {
        return unplugged(input, event->pad);
    }
    if (!accept_pad(input, event)) {
        return (UiInput){0};
    }
    if (event->kind == EVENT_PAD_BUTTON) {
        return button(input, event->code, event->down);
    }
    if (event->code == AXIS_LEFT_TRIGGER || event->code == AXIS_RIGHT_TRIGGER) {
        return trigger(input, event);
    }
    input->held.axes[event->code] = event->value;
    if (four_way_is_on(input)) {
        four_way_follow_sticks(input);
    }
    if (fabsf(event->value) > STICK_RELEASED) {
        input->last_device = DEVICE_PAD;
    }
    const bool is_left = event->code == AXIS_LEFT_X || event->code == AXIS_LEFT_Y;
    return (UiInput){.kind = is_left ? stick_step(input, event) : UI_INPUT_NONE};
}

UiInput pad_handle(Input *input, const Event *event) {
    const UiInput ui_input = interpret(input, event);
    // Pads are not polled in the background, so what was pressed there arrives on coming back.
    if (!input->playing && input_is_refocusing(input, event)) {
        return (UiInput){.kind = hold_step(input, UI_INPUT_NONE)};
    }
    return ui_input;
}
