// Headings, from keys, buttons, either stick, tilting, and the flicks of a finger or the mouse.

#include "boardwalk/input/input.h"
#include "devices.h"

#define STICK_PUSHED 0.5F
// A stick on a diagonal keeps its heading until the other axis is this much the stronger.
#define STICK_HYSTERESIS 1.25F
// A tilt lets go at three quarters of its angle, allowing for the hysteresis.
#define TILT_RELEASED (0.75F * STICK_HYSTERESIS)
#define STROKE_UNITS 20.0F
// A stroke that is nearly diagonal must be longer, so that its direction is clear.
#define STROKE_AXIS_RATIO 1.4F
#define PAUSE_MARGIN 8.0F

enum {
    LONGEST_TAP_MS = 400,
};

static const Heading HEADINGS[ACTION_COUNT] = {
    [ACTION_FIRE] = HEADING_STOP,        [ACTION_FORWARD] = HEADING_UP,
    [ACTION_LEFT] = HEADING_LEFT,        [ACTION_BACK] = HEADING_DOWN,
    [ACTION_RIGHT] = HEADING_RIGHT,      [ACTION_LOOK_UP] = HEADING_UP,
    [ACTION_LOOK_LEFT] = HEADING_LEFT,   [ACTION_LOOK_DOWN] = HEADING_DOWN,
    [ACTION_LOOK_RIGHT] = HEADING_RIGHT,
};

bool four_way_is_on(const Input *input) {
    return input->playing && input->scheme == SCHEME_FOUR_WAY;
}

static void add_heading(Input *input, Heading heading) {
    Actions *gathered = &input->gathered;
    if (heading != HEADING_NONE && gathered->heading_count < ACTIONS_MAX_HEADINGS) {
        gathered->headings[gathered->heading_count++] = heading;
        input->held.latest_heading = heading;
    }
}

void four_way_press(Input *input, Action action) {
    add_heading(input, HEADINGS[action]);
}

static Heading heading_of(vec2s way) {
    if (fabsf(way.x) > fabsf(way.y)) {
        return way.x > 0.0F ? HEADING_RIGHT : HEADING_LEFT;
    }
    return way.y > 0.0F ? HEADING_DOWN : HEADING_UP;
}

// Adds a heading whenever that of `tilt` differs from the one that is held.
static void follow(Input *input, vec2s tilt, float threshold, Heading *held) {
    if (*held != HEADING_NONE) {
        const bool vertical = *held == HEADING_UP || *held == HEADING_DOWN;
        tilt.raw[vertical] *= STICK_HYSTERESIS;
    }
    const Heading heading = glms_vec2_norm(tilt) < threshold ? HEADING_NONE : heading_of(tilt);
    if (heading != *held) {
        *held = heading;
        add_heading(input, heading);
    }
}

void four_way_follow_sticks(Input *input) {
    Held *held = &input->held;
    const vec2s left = {{held->axes[AXIS_LEFT_X], held->axes[AXIS_LEFT_Y]}};
    const vec2s right = {{held->axes[AXIS_RIGHT_X], held->axes[AXIS_RIGHT_Y]}};
    follow(input, glms_vec2_norm(left) >= glms_vec2_norm(right) ? left : right, STICK_PUSHED,
           &held->stick_heading);
}

void four_way_follow_tilt(Input *input, vec2s tilt) {
    Heading *held = &input->held.tilt_heading;
    follow(input, tilt, *held == HEADING_NONE ? 1.0F : TILT_RELEASED, held);
}

Heading four_way_held(const Input *input) {
    const Held *held = &input->held;
    // A hand may tilt without meaning to, so that holds only until something else is pressed.
    const bool tilt_holds = held->tilt_heading == held->latest_heading;
    Heading found =
        tilt_holds && held->tilt_heading != HEADING_NONE ? held->tilt_heading : held->stick_heading;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Heading heading = held->actions[action] != 0 ? HEADINGS[action] : HEADING_NONE;
        if (heading_is_direction(heading) &&
            (found == HEADING_NONE || heading == held->latest_heading)) {
            found = heading;
        }
    }
    return found;
}

static void stroke(Input *input, vec2s place) {
    Flick *flick = &input->held.flick;
    const vec2s way = glms_vec2_sub(place, flick->anchor);
    const float longer = fmaxf(fabsf(way.x), fabsf(way.y));
    const float shorter = fminf(fabsf(way.x), fabsf(way.y));
    if (longer < (longer > STROKE_AXIS_RATIO * shorter ? STROKE_UNITS : 2 * STROKE_UNITS)) {
        return;
    }
    flick->anchor = place;
    if (heading_of(way) != flick->heading) {
        flick->heading = heading_of(way);
        add_heading(input, flick->heading);
    }
}

UiInput four_way_pointer(Input *input, const Event *event, EventKind kind) {
    Flick *flick = &input->held.flick;
    const vec2s place = input_position(input, event);
    if (kind == EVENT_TOUCH_DOWN) {
        if (rect_contains(rect_inset(input_touch_controls(input).pause, -PAUSE_MARGIN), place.x,
                          place.y)) {
            return (UiInput){.kind = UI_INPUT_PAUSE};
        }
        *flick = (Flick){true, event->finger, event->time_ms, place, HEADING_NONE};
    } else if (flick->down && flick->id == event->finger) {
        stroke(input, place);
        flick->down = kind != EVENT_TOUCH_UP;
        if (!flick->down && flick->heading == HEADING_NONE &&
            event->time_ms - flick->began_ms < LONGEST_TAP_MS) {
            add_heading(input, HEADING_STOP);
        }
    }
    return (UiInput){0};
}
