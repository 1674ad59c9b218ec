#include "scanning.h"

#define TIME_TO_REST (180 * SECOND)
// The switch is a trigger in a game against a clock, and holding it this long pauses.
#define HOLD_TO_PAUSE (2 * SECOND)
// After a press the focus stays longer, so that a value can be stepped again.
#define FIRST_STEP_SHARE 1.5

static SwitchKind switch_kind(const Shell *shell) {
    return shell->preferences.settings.access.scanning;
}

static Nanoseconds step_time(const Shell *shell, double share) {
    return (Nanoseconds)(share * shell->preferences.settings.access.scan_seconds * (double)SECOND);
}

static bool is_pointer(const Event *event) {
    return event->kind == EVENT_MOUSE_MOTION ||
           (event->kind == EVENT_MOUSE_BUTTON && event->code == MOUSE_LEFT) ||
           (event->kind >= EVENT_TOUCH_DOWN && event->kind <= EVENT_TOUCH_UP);
}

static bool is_switch(const Shell *shell, const Event *event) {
    const uint32_t key =
        event->kind == EVENT_KEY && !event->alt ? event_meant_key(event) : KEY_NONE;
    const bool is_button = key == KEY_SPACE || key == KEY_ENTER || key == KEY_KEYPAD_ENTER ||
                           (event->kind == EVENT_PAD_BUTTON && event->code == PAD_A) ||
                           (event->kind == EVENT_TEXT && event->text[0] == ' ');
    return switch_kind(shell) != SWITCH_NONE &&
           (is_button || (switch_kind(shell) == SWITCH_ANY && is_pointer(event)));
}

void scanning_wait(Shell *shell) {
    shell->scanning.step_at = clock_now() + step_time(shell, FIRST_STEP_SHARE);
    shell->scanning.rests_at = clock_now() + TIME_TO_REST;
}

bool scanning_takes(Shell *shell, const Event *event, UiInput *input) {
    Scanning *scanning = &shell->scanning;
    if (!is_switch(shell, event)) {
        return false;
    }
    const bool is_press = (event->down && !event->repeat) || event->kind == EVENT_TOUCH_DOWN;
    const bool is_release =
        !event->down && (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE_BUTTON ||
                         event->kind == EVENT_PAD_BUTTON || event->kind == EVENT_TOUCH_UP);
    if (is_press || is_release) {
        scanning->held_since = is_press && shell_plays_in_real_time(shell) ? clock_now() : 0;
    }
    if (shell_plays_in_real_time(shell)) {
        return false;
    }
    const bool chooses = is_press && clock_now() < scanning->rests_at;
    *input = (UiInput){.kind = chooses ? UI_INPUT_ACCEPT : UI_INPUT_NONE, .by_switch = true};
    if (is_press) {
        scanning_wait(shell);
    }
    return true;
}

Event scanning_as_trigger(const Shell *shell, const Event *event) {
    if (!is_switch(shell, event) || (event->kind != EVENT_KEY && event->kind != EVENT_PAD_BUTTON)) {
        return *event;
    }
    return (Event){.kind = EVENT_KEY,
                   .time_ms = event->time_ms,
                   .code =
                       shell->preferences.settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE].codes[0],
                   .down = event->down,
                   .repeat = event->repeat};
}

Nanoseconds scanning_due(const Shell *shell) {
    const Scanning *scanning = &shell->scanning;
    if (switch_kind(shell) == SWITCH_NONE || shell_is_interrupted(shell) ||
        shell->lifecycle.phase == PHASE_LOADING) {
        return NEVER;
    }
    if (shell_plays_in_real_time(shell)) {
        return scanning->held_since != 0 ? scanning->held_since + HOLD_TO_PAUSE : NEVER;
    }
    // A player who listens must first hear what has the focus.
    const Nanoseconds heard_at = shell->speech.busy_until + step_time(shell, 0.5);
    const Nanoseconds due = scanning->step_at > heard_at ? scanning->step_at : heard_at;
    return due < scanning->rests_at ? due : NEVER;
}

UiInput scanning_update(Shell *shell) {
    if (shell->frame.now < scanning_due(shell)) {
        return (UiInput){0};
    }
    shell->scanning.held_since = 0;
    shell->scanning.step_at = shell->frame.now + step_time(shell, 1.0);
    return (UiInput){.kind = shell_plays_in_real_time(shell) ? UI_INPUT_PAUSE : UI_INPUT_SCAN};
}
