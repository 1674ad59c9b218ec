#include "input_rig.h"

#include "boardwalk/base/memory.h"

static Rig *in_a_puzzle(void **state) {
    Rig *rig = *state;
    for (size_t device = 0; device < BOUND_DEVICES; device++) {
        const uint32_t undo[] = {KEY_Q, MOUSE_BACK, PAD_LEFT_SHOULDER};
        const uint32_t hint[] = {KEY_E, MOUSE_FORWARD, PAD_Y};
        rig->settings.bindings[device][ACTION_UNDO] = (Binding){{undo[device]}};
        rig->settings.bindings[device][ACTION_HINT] = (Binding){{hint[device]}};
    }
    input_set_scheme(rig->input, SCHEME_PUZZLE);
    rig_play(rig);
    return rig;
}

static UiInput key_repeat(Rig *rig, Key key) {
    return rig_send(rig, (Event){.kind = EVENT_KEY, .code = key, .down = true, .repeat = true});
}

static void every_device_gives_the_ui_input_of_a_screen(void **state) {
    Rig *rig = in_a_puzzle(state);
    assert_int_equal(rig_key(rig, KEY_LEFT, true), UI_INPUT_LEFT);
    assert_int_equal(rig_key(rig, KEY_SPACE, true), UI_INPUT_ACCEPT);
    assert_int_equal(rig_pad_button(rig, PAD_B, true), UI_INPUT_BACK);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 1.0F), UI_INPUT_DOWN);
    assert_int_equal(rig_mouse_move(rig, 3, 0), UI_INPUT_POINTER_MOVE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_RIGHT, true), UI_INPUT_BACK);
    const Spot on_pause = spot_in(input_touch_controls(rig->input).pause);
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_DOWN, 1, on_pause), UI_INPUT_POINTER_DOWN);
    assert_int_equal(rig_actions(rig).click_count, 0);
}

static void escape_start_and_a_lost_pad_pause(void **state) {
    Rig *rig = in_a_puzzle(state);
    assert_int_equal(rig_key(rig, KEY_ESCAPE, true), UI_INPUT_PAUSE);
    assert_int_equal(rig_pad_button(rig, PAD_START, true), UI_INPUT_PAUSE);
    assert_int_equal(rig_send(rig, (Event){.kind = EVENT_PAD_REMOVED}).kind, UI_INPUT_PAUSE);
}

static void tools_are_for_play_and_not_for_its_menus(void **state) {
    Rig *rig = in_a_puzzle(state);
    assert_int_equal(rig_mouse_button(rig, MOUSE_BACK, true), UI_INPUT_TOOL);
    assert_int_equal(rig_key(rig, KEY_Q, true), UI_INPUT_TOOL);
    input_set_playing(rig->input, false);
    assert_int_equal(rig_mouse_button(rig, MOUSE_BACK, true), UI_INPUT_BACK);
    assert_int_equal(rig_key(rig, KEY_Q, true), UI_INPUT_PREVIOUS_TAB);
}

static void a_held_undo_repeats_and_a_held_hint_does_not(void **state) {
    Rig *rig = in_a_puzzle(state);
    rig_key(rig, KEY_Q, true);
    assert_int_equal(key_repeat(rig, KEY_Q).code, ACTION_UNDO);
    rig_key(rig, KEY_E, true);
    assert_int_equal(key_repeat(rig, KEY_E).kind, UI_INPUT_NONE);

    const PadButton buttons[] = {PAD_Y, PAD_LEFT_SHOULDER};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        int32_t repeats = 0;
        assert_int_equal(rig_pad_button(rig, buttons[i], true), UI_INPUT_TOOL);
        for (int32_t poll = 0; poll < 30; poll++) {
            repeats += input_repeat(rig->input, 0.033).kind == UI_INPUT_TOOL;
        }
        assert_int_equal(repeats > 0, buttons[i] == PAD_LEFT_SHOULDER);
    }
}

static void the_retry_key_reaches_play_and_cards_but_not_a_text_field(void **state) {
    Rig *rig = *state;
    const Key key = (Key)(KEY_Q + 1); // R
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_RETRY] = (Binding){{key, KEY_ENTER}};
    rig_play(rig);
    assert_int_equal(rig_key(rig, key, true), UI_INPUT_TOOL);
    assert_int_equal(key_repeat(rig, key).kind, UI_INPUT_NONE);
    assert_int_equal(rig_key(rig, key, false), UI_INPUT_NONE);
    input_set_playing(rig->input, false);
    assert_int_equal(rig_key(rig, key, true), UI_INPUT_TOOL);
    assert_int_equal(rig_key(rig, KEY_ENTER, true), UI_INPUT_ACCEPT);
    input_set_typing(rig->input, true);
    assert_int_equal(rig_key(rig, key, true), UI_INPUT_NONE);
}

static UiInput press_on(Rig *rig, Device device, uint32_t code) {
    static const EventKind KINDS[] = {EVENT_KEY, EVENT_MOUSE_BUTTON, EVENT_PAD_BUTTON};
    return rig_send(rig, (Event){.kind = KINDS[device], .code = code, .down = true});
}

static void every_device_retries_in_every_scheme_in_play_and_on_cards(void **state) {
    Rig *rig = *state;
    const uint32_t codes[] = {KEY_Q + 1, MOUSE_FORWARD, PAD_BACK};
    rig->settings.bindings[DEVICE_MOUSE][ACTION_MOTION_OFF] = (Binding){0};
    rig->settings.bindings[DEVICE_MOUSE][ACTION_REDO] = (Binding){0};
    rig->settings.bindings[DEVICE_MOUSE][ACTION_RETRY] = (Binding){{MOUSE_FORWARD}};
    for (Scheme scheme = 0; scheme <= SCHEME_PUZZLE; scheme++) {
        input_set_scheme(rig->input, scheme);
        for (uint32_t i = 0; i < 2 * COUNT_OF(codes); i++) {
            input_set_playing(rig->input, i % 2 == 0);
            const UiInput ui_input = press_on(rig, (Device)(i / 2), codes[i / 2]);
            assert_int_equal(ui_input.kind, UI_INPUT_TOOL);
            assert_int_equal(ui_input.code, ACTION_RETRY);
        }
    }
}

static void retry_can_share_its_key_with_no_other_action(void **state) {
    const Settings *settings = &((Rig *)*state)->settings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(settings_conflict(settings, DEVICE_PAD, action, PAD_BACK),
                         action == ACTION_RETRY ? ACTION_COUNT : ACTION_RETRY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_device_gives_the_ui_input_of_a_screen),
        rig_test(escape_start_and_a_lost_pad_pause),
        rig_test(tools_are_for_play_and_not_for_its_menus),
        rig_test(a_held_undo_repeats_and_a_held_hint_does_not),
        rig_test(the_retry_key_reaches_play_and_cards_but_not_a_text_field),
        rig_test(every_device_retries_in_every_scheme_in_play_and_on_cards),
        rig_test(retry_can_share_its_key_with_no_other_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
