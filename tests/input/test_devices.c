// What holds across devices.
#include "input_rig.h"

#include <math.h>

static void hold_everything(Rig *rig) {
    const TouchControls controls = input_touch_controls(rig->input);
    rig_key(rig, KEY_W, true);
    rig_key(rig, KEY_LEFT, true);
    rig_mouse_move(rig, 100, 0);
    rig_mouse_button(rig, MOUSE_LEFT, true);
    rig_pad_axis(rig, AXIS_LEFT_X, 1.0F);
    rig_pad_axis(rig, AXIS_RIGHT_X, 1.0F);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 1.0F);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, spot_in(controls.fire));
    rig_touch(rig, EVENT_TOUCH_DOWN, 2, spot_in(controls.move));
    rig_touch(rig, EVENT_TOUCH_MOTION, 2, (Spot){0.0F, 0.0F});
}

static void dropped_input_neither_moves_turns_nor_fires(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    hold_everything(rig);
    input_drop(rig->input);
    // A key that is still down goes on repeating.
    rig_send(rig, (Event){EVENT_KEY, .code = KEY_W, .down = true, .repeat = true});

    const Actions actions = rig_actions(rig);
    assert_near(hypotf(actions.move_right, actions.move_forward), 0.0, 0.0);
    assert_near(actions.look.exact.yaw, 0.0, 0.0);
    assert_near(actions.key_rate.yaw, 0.0, 0.0);
    assert_near(actions.stick_rate.yaw, 0.0, 0.0);
    assert_int_equal(actions.click_count, 0);
    assert_false(actions.fire_held);
}

static void several_devices_together_walk_no_faster_than_one(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    hold_everything(rig);
    const Actions actions = rig_actions(rig);
    assert_near(hypotf(actions.move_right, actions.move_forward), 1.0, 1e-6);
}

static void an_action_lasts_until_its_last_holder_lets_go(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_SPACE, true);
    rig_pad_button(rig, PAD_RIGHT_SHOULDER, true);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 1.0F);
    rig_key(rig, KEY_SPACE, false);
    rig_pad_button(rig, PAD_RIGHT_SHOULDER, false);
    assert_true(rig_actions(rig).fire_held);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 0.0F);
    assert_false(rig_actions(rig).fire_held);
}

static void prompts_follow_the_device_last_used(void **state) {
    Rig *rig = *state;
    rig_mouse_move(rig, 1, 0);
    assert_int_equal(input_last_device(rig->input), DEVICE_MOUSE);
    rig_pad_button(rig, PAD_A, true);
    assert_int_equal(input_last_device(rig->input), DEVICE_PAD);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, (Spot){100.0F, 100.0F});
    assert_int_equal(input_last_device(rig->input), DEVICE_TOUCH);
    rig_key(rig, KEY_W, true);
    assert_int_equal(input_last_device(rig->input), DEVICE_KEYBOARD);
    rig_pad_axis(rig, AXIS_RIGHT_Y, -1.0F);
    assert_int_equal(input_last_device(rig->input), DEVICE_PAD);
}

static void drift_releases_and_a_still_pointer_do_not_change_the_prompts(void **state) {
    Rig *rig = *state;
    rig_key(rig, KEY_W, true);
    rig_pad_axis(rig, AXIS_LEFT_X, 0.1F);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 0.05F);
    rig_pad_button(rig, PAD_A, false);
    rig_mouse_button(rig, MOUSE_LEFT, false);
    rig_mouse_move(rig, 0, 0);
    assert_int_equal(input_last_device(rig->input), DEVICE_KEYBOARD);
}

static void prompts_stop_naming_a_pad_that_is_unplugged(void **state) {
    Rig *rig = *state;
    rig_pad_button(rig, PAD_A, true);
    rig_send(rig, (Event){.kind = EVENT_PAD_REMOVED});
    assert_int_not_equal(input_last_device(rig->input), DEVICE_PAD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(dropped_input_neither_moves_turns_nor_fires),
        rig_test(several_devices_together_walk_no_faster_than_one),
        rig_test(an_action_lasts_until_its_last_holder_lets_go),
        rig_test(prompts_follow_the_device_last_used),
        rig_test(drift_releases_and_a_still_pointer_do_not_change_the_prompts),
        rig_test(prompts_stop_naming_a_pad_that_is_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
