// With "Toggle every hold", a press turns an action on, and the next turns it off.
#include "input_rig.h"

static void tap(Rig *rig, Key key) {
    rig_key(rig, key, true);
    rig_key(rig, key, false);
}

static Rig *play_toggled(void **state) {
    Rig *rig = *state;
    rig->settings.toggles_holds = true;
    rig_play(rig);
    return rig;
}

static void walking_goes_on_until_the_same_key_or_its_opposite(void **state) {
    Rig *rig = play_toggled(state);
    tap(rig, KEY_W);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);
    tap(rig, KEY_S);
    assert_near(rig_actions(rig).move_forward, -1.0, 0.0);
    tap(rig, KEY_S);
    assert_near(rig_actions(rig).move_forward, 0.0, 0.0);
    tap(rig, KEY_LEFT);
    tap(rig, KEY_RIGHT);
    assert_true(rig_actions(rig).key_rate.yaw > 0.0);
}

static void each_press_of_fire_shoots_and_a_pause_lets_go(void **state) {
    Rig *rig = play_toggled(state);
    tap(rig, KEY_SPACE);
    const Actions first = rig_actions(rig);
    assert_true(first.fire_held && first.click_count == 1);
    tap(rig, KEY_SPACE);
    const Actions second = rig_actions(rig);
    assert_true(!second.fire_held && second.click_count == 1);

    const Spot trigger = spot_in(input_touch_controls(rig->input).fire);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, trigger);
    rig_touch(rig, EVENT_TOUCH_UP, 1, trigger);
    assert_true(rig_actions(rig).fire_held);
    input_drop(rig->input);
    assert_false(rig_actions(rig).fire_held);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(walking_goes_on_until_the_same_key_or_its_opposite),
        rig_test(each_press_of_fire_shoots_and_a_pause_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
