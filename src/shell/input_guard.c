#include "input_guard.h"

InputGuard input_guard_raise(Nanoseconds now, bool accept_fires) {
    return (InputGuard){
        .is_up = true, .drops_at = now + GUARD_QUIET_TIME, .accept_fires = accept_fires};
}

void input_guard_update(InputGuard *guard, Nanoseconds seen_until) {
    guard->is_up &= seen_until < guard->drops_at;
}

const char *input_guard_advice(const InputGuard *guard) {
    return guard->is_up && guard->has_stopped ? tr("Hands off for a moment…") : "";
}

static bool is_bound_to_fire(const Settings *settings, const Event *event) {
    Device device = DEVICE_KEYBOARD;
    if (event->kind == EVENT_MOUSE_BUTTON) {
        device = DEVICE_MOUSE;
    } else if (event->kind == EVENT_PAD_BUTTON) {
        device = DEVICE_PAD;
    } else if (event->kind != EVENT_KEY) {
        return false;
    }
    return event->down && binding_has(&settings->bindings[device][ACTION_FIRE], event->code);
}

// By the event, since a click that only brings back the focus gives no UiInput.
static bool points(const Event *event) {
    return event->kind == EVENT_TOUCH_DOWN ||
           (event->kind == EVENT_MOUSE_BUTTON && event->down && event->code == MOUSE_LEFT);
}

bool input_guard_stops(InputGuard *guard, const Settings *settings, const Event *event,
                       UiInput input, Nanoseconds now) {
    const bool fires =
        guard->accept_fires ? input.kind == UI_INPUT_ACCEPT : is_bound_to_fire(settings, event);
    if (!guard->is_up || !(fires || points(event))) {
        return false;
    }
    guard->drops_at = now + GUARD_QUIET_TIME;
    guard->has_stopped = true;
    return true;
}
