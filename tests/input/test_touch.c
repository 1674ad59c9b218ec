#include "input_rig.h"

// Clear of every control. A mouse event with no place of its own is in this corner too.
static const Spot CORNER = {2.0F, 2.0F};
static const Spot MIDDLE = {500.0F, 300.0F};

static TouchControls controls(const Rig *rig) {
    return input_touch_controls(rig->input);
}

static void drag(Rig *rig, int64_t finger, Spot from, float right, float up) {
    rig_touch(rig, EVENT_TOUCH_DOWN, finger, from);
    rig_touch(rig, EVENT_TOUCH_MOTION, finger, (Spot){from.x + right, from.y - up});
}

static void tap(Rig *rig, Spot spot) {
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, spot);
    rig_touch(rig, EVENT_TOUCH_UP, 1, spot);
}

static void three_fingers_move_look_and_fire_at_once(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    drag(rig, 1, spot_in(controls(rig).move), 0.0F, 100.0F);
    drag(rig, 2, MIDDLE, 50.0F, 20.0F);
    rig_touch(rig, EVENT_TOUCH_DOWN, 3, spot_in(controls(rig).fire));

    const Actions actions = rig_actions(rig);
    assert_near(actions.move_forward, 1.0, 1e-5);
    assert_true(actions.look.dragged.yaw > 0.0 && actions.look.dragged.pitch > 0.0);
    assert_near(actions.look.exact.yaw, 0.0, 0.0);
    assert_true(actions.fire_held);
    assert_true(controls(rig).moving && controls(rig).firing);
}

static void lifting_one_finger_leaves_the_others_at_work(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    const Spot fire = spot_in(controls(rig).fire);
    drag(rig, 1, spot_in(controls(rig).move), -100.0F, 0.0F);
    rig_touch(rig, EVENT_TOUCH_DOWN, 2, fire);
    rig_touch(rig, EVENT_TOUCH_UP, 2, fire);

    const Actions actions = rig_actions(rig);
    assert_false(actions.fire_held);
    assert_near(actions.move_right, -1.0, 1e-5);
}

static void a_finger_keeps_its_role_wherever_it_slides(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, MIDDLE);
    rig_touch(rig, EVENT_TOUCH_MOTION, 1, spot_in(controls(rig).fire));
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_MOTION, 1, spot_in(controls(rig).pause)),
                     UI_INPUT_NONE);

    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 0);
    assert_false(actions.fire_held);
    assert_true(actions.look.dragged.yaw > 0.0);
}

static void a_resting_thumb_does_not_walk(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    drag(rig, 1, spot_in(controls(rig).move), 0.0F, 3.0F);
    assert_near(rig_actions(rig).move_forward, 0.0, 0.0);
}

static void a_finger_aims_from_anywhere_in_a_game_without_walking(void **state) {
    Rig *rig = *state;
    input_set_standing(rig->input, true);
    rig_play(rig);
    drag(rig, 1, spot_in(controls(rig).move), 60.0F, 0.0F);
    const Actions actions = rig_actions(rig);
    assert_true(actions.look.dragged.yaw > 0.0 && actions.move_right == 0.0F);
}

static void one_tap_is_one_shot_even_if_the_system_adds_a_click(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    tap(rig, spot_in(controls(rig).fire));
    rig->time_ms += 30;
    rig_mouse_move(rig, 300, 200);
    rig_mouse_button(rig, MOUSE_LEFT, true);
    rig_mouse_button(rig, MOUSE_LEFT, false);

    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 1);
    assert_near(actions.look.exact.yaw, 0.0, 0.0);
    assert_int_equal(input_last_device(rig->input), DEVICE_TOUCH);
}

static void one_tap_is_one_press_even_if_the_system_adds_a_click(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_DOWN, 1, CORNER), UI_INPUT_POINTER_DOWN);
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_UP, 1, CORNER), UI_INPUT_POINTER_UP);
    rig->time_ms += 30;
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_NONE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, false), UI_INPUT_NONE);
}

static void a_click_elsewhere_or_later_is_not_emulated(void **state) {
    Rig *rig = *state;
    tap(rig, MIDDLE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_POINTER_DOWN);
    rig_mouse_button(rig, MOUSE_LEFT, false);
    tap(rig, CORNER);
    rig->time_ms += 1000;
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_POINTER_DOWN);
}

static void the_tap_that_pauses_presses_nothing_on_the_screen_that_follows(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    const Spot pause = spot_in(controls(rig).pause);
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_DOWN, 1, pause), UI_INPUT_PAUSE);
    input_set_playing(rig->input, false);
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_UP, 1, pause), UI_INPUT_NONE);
}

static void the_tap_that_brings_back_the_focus_presses_nothing(void **state) {
    Rig *rig = *state;
    rig_send(rig, (Event){.kind = EVENT_FOCUS_GAINED});
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_DOWN, 1, MIDDLE), UI_INPUT_NONE);
    assert_int_equal(rig_touch(rig, EVENT_TOUCH_UP, 1, MIDDLE), UI_INPUT_NONE);
}

static void a_finger_whose_lifting_was_lost_blocks_nothing(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    const Spot fire = spot_in(controls(rig).fire);
    rig_touch(rig, EVENT_TOUCH_DOWN, 99, fire);
    tap(rig, fire);

    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 2);
    assert_false(actions.fire_held);
}

static UiInputKind land_on_pixel(Rig *rig, float x, float y) {
    return rig_send(rig, (Event){EVENT_TOUCH_DOWN, .x = x, .y = y}).kind;
}

static void the_controls_are_under_the_same_thumbs_at_every_density(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    for (int32_t halves = 2; halves <= 4; halves++) {
        const float density = (float)halves / 2.0F;
        rig_resize(rig, viewport_make(640 * halves, 360 * halves, density));
        input_drop(rig->input);

        land_on_pixel(rig, 640.0F * density, 620.0F * density);
        assert_false(controls(rig).moving || controls(rig).firing);
        land_on_pixel(rig, 100.0F * density, 620.0F * density);
        assert_true(controls(rig).moving);
        assert_false(controls(rig).firing);
        land_on_pixel(rig, 1180.0F * density, 620.0F * density);
        assert_true(controls(rig).firing);
        assert_int_equal(land_on_pixel(rig, 1230.0F * density, 140.0F * density), UI_INPUT_PAUSE);
    }
}

static void the_controls_fit_a_tall_window_without_overlapping(void **state) {
    Rig *rig = *state;
    rig_resize(rig, viewport_make(360, 800, 1.0F));
    const TouchControls tall = controls(rig);
    assert_true(tall.move.x + tall.move.width < tall.fire.x);
    assert_true(tall.pause.y + tall.pause.height < tall.fire.y);
    assert_true(tall.fire.x + tall.fire.width < rig->viewport.width);
    assert_true(tall.fire.y + tall.fire.height < rig->viewport.height);
    assert_true(tall.move.y > rig->viewport.height / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(three_fingers_move_look_and_fire_at_once),
        rig_test(lifting_one_finger_leaves_the_others_at_work),
        rig_test(a_finger_keeps_its_role_wherever_it_slides),
        rig_test(a_resting_thumb_does_not_walk),
        rig_test(a_finger_aims_from_anywhere_in_a_game_without_walking),
        rig_test(one_tap_is_one_shot_even_if_the_system_adds_a_click),
        rig_test(one_tap_is_one_press_even_if_the_system_adds_a_click),
        rig_test(a_click_elsewhere_or_later_is_not_emulated),
        rig_test(the_tap_that_pauses_presses_nothing_on_the_screen_that_follows),
        rig_test(the_tap_that_brings_back_the_focus_presses_nothing),
        rig_test(a_finger_whose_lifting_was_lost_blocks_nothing),
        rig_test(the_controls_are_under_the_same_thumbs_at_every_density),
        rig_test(the_controls_fit_a_tall_window_without_overlapping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
