// What the settings and the screens change about the devices.

#include "input_rig.h"

static void a_rebound_key_does_its_new_job_and_not_its_old_one(void **state) {
    Rig *rig = *state;
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE] = (Binding){{KEY_NONE, KEY_E}};
    rig_play(rig);
    rig_key(rig, KEY_SPACE, true);
    assert_false(rig_actions(rig).fire_held);
    rig_key(rig, KEY_E, true);
    assert_true(rig_actions(rig).fire_held);
}

static void a_key_in_conflict_is_found_and_does_both_jobs(void **state) {
    Rig *rig = *state;
    assert_int_equal(settings_conflict(&rig->settings, DEVICE_KEYBOARD, ACTION_FORWARD, KEY_W),
                     ACTION_COUNT);
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE].codes[1] = KEY_W;
    assert_int_equal(settings_conflict(&rig->settings, DEVICE_KEYBOARD, ACTION_FORWARD, KEY_W),
                     ACTION_FIRE);
    rig_play(rig);
    rig_key(rig, KEY_W, true);
    const Actions actions = rig_actions(rig);
    assert_true(actions.fire_held && actions.move_forward == 1.0F);
}

static void no_binding_takes_a_screen_s_keys_or_escape_away(void **state) {
    Rig *rig = *state;
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_PAUSE] = (Binding){{KEY_DOWN, KEY_ENTER}};
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE] = (Binding){{KEY_ESCAPE}};
    assert_int_equal(rig_key(rig, KEY_DOWN, true), UI_INPUT_DOWN);
    assert_int_equal(rig_key(rig, KEY_ENTER, true), UI_INPUT_ACCEPT);
    rig_play(rig);
    assert_int_equal(rig_key(rig, KEY_ESCAPE, true), UI_INPUT_PAUSE);
}

static void with_pause_unbound_a_pad_and_a_mouse_can_still_leave_play(void **state) {
    Rig *rig = *state;
    rig->settings.bindings[DEVICE_PAD][ACTION_PAUSE] = (Binding){{PAD_Y}};
    rig->settings.bindings[DEVICE_MOUSE][ACTION_PAUSE] = (Binding){0};
    rig_play(rig);
    assert_int_equal(rig_pad_button(rig, PAD_START, true), UI_INPUT_NONE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_MIDDLE, true), UI_INPUT_PAUSE);
    rig->settings.bindings[DEVICE_PAD][ACTION_PAUSE] = (Binding){0};
    assert_int_equal(rig_pad_button(rig, PAD_START, true), UI_INPUT_PAUSE);
}

static void listening_hears_one_device_and_leaves_the_others_their_screens(void **state) {
    Rig *rig = *state;
    input_listen(rig->input, DEVICE_PAD);
    const UiInput pulled =
        rig_send(rig, (Event){EVENT_PAD_AXIS, .code = AXIS_LEFT_TRIGGER, .value = 1.0F});
    assert_int_equal(pulled.kind, UI_INPUT_BUTTON);
    assert_int_equal(pulled.code, PAD_LEFT_TRIGGER);
    assert_int_equal(rig_key(rig, KEY_ENTER, true), UI_INPUT_ACCEPT);
}

static void while_typing_letters_do_not_move_the_focus(void **state) {
    Rig *rig = *state;
    input_set_typing(rig->input, true);
    assert_int_equal(rig_key(rig, KEY_W, true), UI_INPUT_NONE);
    assert_int_equal(rig_key(rig, KEY_P, true), UI_INPUT_NONE);
    assert_int_equal(rig_key(rig, KEY_SPACE, true), UI_INPUT_NONE);
    assert_int_equal(rig_key(rig, KEY_UP, true), UI_INPUT_UP);
}

static int32_t repeats_in_a_second(Rig *rig) {
    int32_t repeats = 0;
    for (int32_t poll = 0; poll < 30; poll++) {
        repeats += input_repeat(rig->input, 1.0 / 30.0).kind == UI_INPUT_RIGHT;
    }
    return repeats;
}

static void a_held_direction_steps_on_until_it_is_let_go(void **state) {
    Rig *rig = *state;
    rig_key(rig, KEY_LEFT, true);
    assert_int_equal(
        rig_send(rig, (Event){EVENT_KEY, .code = KEY_LEFT, .down = true, .repeat = true}).kind,
        UI_INPUT_LEFT);
    rig_pad_button(rig, PAD_RIGHT, true);
    assert_int_equal(input_repeat(rig->input, 60.0).kind, UI_INPUT_NONE);
    assert_between(repeats_in_a_second(rig), 5, 8);
    rig_pad_button(rig, PAD_RIGHT, false);
    assert_int_equal(repeats_in_a_second(rig), 0);
}

static void each_device_has_its_own_speed_and_inversion(void **state) {
    Rig *rig = *state;
    Actions seen[2];
    rig_play(rig);
    for (size_t i = 0; i < 2; i++) {
        rig_mouse_move(rig, 10, 10);
        rig_pad_axis(rig, AXIS_RIGHT_Y, 1.0F);
        rig_touch(rig, EVENT_TOUCH_DOWN, 1, (Spot){500.0F, 300.0F});
        rig_touch(rig, EVENT_TOUCH_UP, 1, (Spot){500.0F, 350.0F});
        seen[i] = rig_actions(rig);
        rig->time_ms += 1000;
        rig->settings.mouse.invert = true;
        rig->settings.pad = (PadSettings){.sensitivity_percent = 200.0, .invert = true};
        rig->settings.touch = (TouchSettings){.sensitivity_percent = 50.0, .invert = true};
    }
    assert_true(seen[0].look.exact.pitch < 0.0 && seen[0].stick_rate.pitch < 0.0 &&
                seen[0].look.dragged.pitch < 0.0);
    assert_near(seen[1].look.exact.yaw, seen[0].look.exact.yaw, 0.0);
    assert_near(seen[1].look.exact.pitch, -seen[0].look.exact.pitch, 0.0);
    assert_near(seen[1].stick_rate.pitch, -2.0 * seen[0].stick_rate.pitch, 1e-6);
    assert_near(seen[1].look.dragged.pitch, -0.5 * seen[0].look.dragged.pitch, 1e-6);
}

static void a_wider_dead_zone_ignores_a_worn_stick(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_pad_axis(rig, AXIS_LEFT_X, 0.3F);
    assert_true(rig_actions(rig).move_right > 0.0F);
    rig->settings.pad.inner_dead_zone_percent = 35.0;
    assert_near(rig_actions(rig).move_right, 0.0, 0.0);
}

static void a_left_handed_thumb_fires_on_the_left(void **state) {
    Rig *rig = *state;
    rig->settings.touch.left_handed = true;
    rig_play(rig);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, (Spot){100.0F, 560.0F});
    assert_int_equal(rig_actions(rig).click_count, 1);
    assert_true(input_touch_controls(rig->input).move.x > rig->viewport.width / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_rebound_key_does_its_new_job_and_not_its_old_one),
        rig_test(a_key_in_conflict_is_found_and_does_both_jobs),
        rig_test(no_binding_takes_a_screen_s_keys_or_escape_away),
        rig_test(with_pause_unbound_a_pad_and_a_mouse_can_still_leave_play),
        rig_test(listening_hears_one_device_and_leaves_the_others_their_screens),
        rig_test(while_typing_letters_do_not_move_the_focus),
        rig_test(a_held_direction_steps_on_until_it_is_let_go),
        rig_test(each_device_has_its_own_speed_and_inversion),
        rig_test(a_wider_dead_zone_ignores_a_worn_stick),
        rig_test(a_left_handed_thumb_fires_on_the_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
