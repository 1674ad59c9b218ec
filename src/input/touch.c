#include "boardwalk/input/input.h"
#include "devices.h"

#define MARGIN 16.0F
#define MOVE_SIZE 208.0F
#define FIRE_SIZE 176.0F
#define PAUSE_SIZE 56.0F
#define PAUSE_TOP 96.0F
#define STICK_DEAD_ZONE 6.0F
#define STICK_REACH 56.0F
#define DEGREES_PER_UNIT 0.14

// How far the moving finger has pulled the stick from where it landed.
static vec2s stick_pull(const Finger *finger) {
    const vec2s pull = glms_vec2_sub(finger->at, finger->landed);
    return glms_vec2_scale(pull, STICK_REACH / fmaxf(glms_vec2_norm(pull), STICK_REACH));
}

TouchControls input_touch_controls(const Input *input) {
    const float right = input->viewport.width - MARGIN;
    const float bottom = input->viewport.height - MARGIN;
    const bool swapped = input->settings->touch.left_handed;
    const Finger *mover = &input->held.fingers[FINGER_MOVE];
    const vec2s knob = glms_vec2_add(mover->landed, stick_pull(mover));
    return (TouchControls){
        .move = {swapped ? right - MOVE_SIZE : MARGIN, bottom - MOVE_SIZE, MOVE_SIZE, MOVE_SIZE},
        .fire = {swapped ? MARGIN : right - FIRE_SIZE, bottom - FIRE_SIZE, FIRE_SIZE, FIRE_SIZE},
        .pause = {right - PAUSE_SIZE, PAUSE_TOP, PAUSE_SIZE, PAUSE_SIZE},
        .walks = !input->standing,
        .moving = mover->down,
        .firing = input->held.fingers[FINGER_FIRE].down || input->held.is_touch_firing,
        .stick_x = mover->landed.x,
        .stick_y = mover->landed.y,
        .knob_x = knob.x,
        .knob_y = knob.y,
    };
}

vec2s touch_movement(const Input *input) {
    const Finger *finger = &input->held.fingers[FINGER_MOVE];
    const vec2s pull = stick_pull(finger);
    const float distance = glms_vec2_norm(pull);
    if (!finger->down || distance <= STICK_DEAD_ZONE) {
        return (vec2s){{0.0F, 0.0F}};
    }
    const float speed = (distance - STICK_DEAD_ZONE) / (STICK_REACH - STICK_DEAD_ZONE);
    return glms_vec2_scale((vec2s){{pull.x, -pull.y}}, speed / distance);
}

// A thumb that lands between a control and the window's edge means that control.
static bool hits(Rect control, vec2s place) {
    return rect_contains(rect_inset(control, -MARGIN), place.x, place.y);
}

static FingerRole role_at(const Input *input, vec2s place) {
    const TouchControls controls = input_touch_controls(input);
    if (!input->playing) {
        return FINGER_POINTER;
    }
    if (input_points(input)) {
        return FINGER_FIRE;
    }
    if (controls.walks && hits(controls.move, place)) {
        return FINGER_MOVE;
    }
    return hits(controls.fire, place) ? FINGER_FIRE : FINGER_LOOK;
}

static UiInput touch_down(Input *input, const Event *event, vec2s place) {
    if (input->playing && hits(input_touch_controls(input).pause, place)) {
        return (UiInput){.kind = UI_INPUT_PAUSE};
    }
    const FingerRole role = role_at(input, place);
    if (role == FINGER_POINTER && input_is_refocusing(input, event)) {
        return (UiInput){0};
    }
    if (input_points(input)) {
        input_place(input, event);
    }
    if (role == FINGER_FIRE) {
        input->held.is_touch_firing = input_toggles_holds(input) && !input->held.is_touch_firing;
        input_click(input);
    }
    // The newest finger takes the role, so one whose lifting was never reported blocks nothing.
    input->held.fingers[role] = (Finger){true, event->finger, place, place};
    return (UiInput){.kind = role == FINGER_POINTER ? UI_INPUT_POINTER_DOWN : UI_INPUT_NONE,
                     .x = place.x,
                     .y = place.y};
}

static UiInput follow(Input *input, FingerRole role, vec2s place, bool lifted) {
    Finger *finger = &input->held.fingers[role];
    if (role == FINGER_LOOK) {
        const TouchSettings *touch = &input->settings->touch;
        // A larger interface has fewer units to the inch, and must not change the aim.
        const double degrees =
            DEGREES_PER_UNIT * input->viewport.zoom * touch->sensitivity_percent / 100.0;
        input->gathered.look.dragged.yaw += (place.x - finger->at.x) * degrees;
        input->gathered.look.dragged.pitch -=
            (place.y - finger->at.y) * (touch->invert ? -degrees : degrees);
    }
    finger->at = place;
    finger->down = !lifted;
    if (role != FINGER_POINTER || input->playing) {
        return (UiInput){0};
    }
    return (UiInput){
        .kind = lifted ? UI_INPUT_POINTER_UP : UI_INPUT_POINTER_MOVE, .x = place.x, .y = place.y};
}

UiInput touch_handle(Input *input, const Event *event) {
    const vec2s place = input_position(input, event);
    input->last_device = DEVICE_TOUCH;
    input->touched = (EventTime){true, event->time_ms};
    input->touched_at = place;
    if (four_way_is_on(input)) {
        return four_way_pointer(input, event, event->kind);
    }
    if (event->kind == EVENT_TOUCH_DOWN) {
        return touch_down(input, event, place);
    }
    for (FingerRole role = 0; role < FINGER_ROLE_COUNT; role++) {
        const Finger *finger = &input->held.fingers[role];
        if (finger->down && finger->id == event->finger) {
            if (input_points(input)) {
                input_place(input, event);
            }
            return follow(input, role, place, event->kind == EVENT_TOUCH_UP);
        }
    }
    return (UiInput){0};
}
