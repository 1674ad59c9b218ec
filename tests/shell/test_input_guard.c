#include "testing.h"

#include "shell/input_guard.h"

#include "boardwalk/input/input.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/sim/random.h"

typedef struct Gate {
    Settings settings;
    InputGuard guard;
    Nanoseconds now;
} Gate;

static Gate raise_gate(bool accept_fires) {
    return (Gate){settings_defaults(), input_guard_raise(SECOND, accept_fires), SECOND};
}

static bool stops(Gate *gate, Nanoseconds delay, EventKind kind, uint32_t code) {
    const Event event = {.kind = kind, .code = code, .down = true};
    Input *input = input_create(&gate->settings);
    const UiInput ui_input = input_handle(input, &event);
    input_destroy(input);
    gate->now += delay;
    input_guard_update(&gate->guard, gate->now);
    return input_guard_stops(&gate->guard, &gate->settings, &event, ui_input, gate->now);
}

static void firing_at_any_pace_on_any_device_is_stopped_until_a_lull(void **state) {
    (void)state;
    static const Event SHOTS[] = {
        {.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT},
        {.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_BACK},
        {.kind = EVENT_KEY, .code = KEY_SPACE},
        {.kind = EVENT_KEY, .code = KEY_ENTER},
        {.kind = EVENT_PAD_BUTTON, .code = PAD_A},
        {.kind = EVENT_PAD_BUTTON, .code = PAD_B},
        {.kind = EVENT_TOUCH_DOWN},
    };
    Random random = {1};
    for (const Event *shot = SHOTS; shot < SHOTS + COUNT_OF(SHOTS); shot++) {
        Gate gate = raise_gate(false);
        gate.settings.bindings[DEVICE_MOUSE][ACTION_FIRE] = (Binding){{MOUSE_BACK}};
        gate.settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE] = (Binding){{KEY_SPACE, KEY_ENTER}};
        gate.settings.bindings[DEVICE_PAD][ACTION_FIRE] = (Binding){{PAD_A, PAD_B}};
        for (int32_t i = 0; i < 100; i++) {
            const Nanoseconds delay = random_below(&random, 1000) * MILLISECOND;
            assert_true(stops(&gate, delay, shot->kind, shot->code));
        }
        assert_false(stops(&gate, GUARD_QUIET_TIME, shot->kind, shot->code));
    }
}

static void a_press_that_does_not_fire_passes_and_lengthens_nothing(void **state) {
    (void)state;
    Gate gate = raise_gate(false);
    assert_false(stops(&gate, GUARD_QUIET_TIME / 2, EVENT_KEY, KEY_ENTER));
    assert_false(stops(&gate, 0, EVENT_PAD_BUTTON, PAD_A));
    assert_false(stops(&gate, 0, EVENT_MOUSE_MOTION, 0));
    assert_false(stops(&gate, GUARD_QUIET_TIME / 2, EVENT_KEY, KEY_SPACE));
}

static void a_slow_frame_is_no_lull(void **state) {
    (void)state;
    Gate gate = raise_gate(false);
    const Event tap = {.kind = EVENT_TOUCH_DOWN};
    assert_true(input_guard_stops(&gate.guard, &gate.settings, &tap, (UiInput){0}, 5 * SECOND));
    input_guard_update(&gate.guard, 5 * SECOND);
    assert_true(gate.guard.is_up);
}

static void in_a_puzzle_whatever_accepts_fires(void **state) {
    (void)state;
    Gate gate = raise_gate(true);
    assert_true(stops(&gate, 0, EVENT_KEY, KEY_ENTER));
    assert_true(stops(&gate, 0, EVENT_PAD_BUTTON, PAD_A));
    assert_true(stops(&gate, 0, EVENT_MOUSE_BUTTON, MOUSE_LEFT));
    assert_false(stops(&gate, 0, EVENT_PAD_BUTTON, PAD_RIGHT_SHOULDER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(firing_at_any_pace_on_any_device_is_stopped_until_a_lull),
        cmocka_unit_test(a_press_that_does_not_fire_passes_and_lengthens_nothing),
        cmocka_unit_test(a_slow_frame_is_no_lull),
        cmocka_unit_test(in_a_puzzle_whatever_accepts_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
