#include "input_rig.h"

#include "boardwalk/base/memory.h"

#include <cglm/util.h>

#include <math.h>

// `degrees` runs anticlockwise from the right.
static Actions push_both_sticks(Rig *rig, float tilt, int32_t degrees) {
    const float across = tilt * cosf(glm_rad((float)degrees));
    const float down = -tilt * sinf(glm_rad((float)degrees));
    rig_pad_axis(rig, AXIS_LEFT_X, across);
    rig_pad_axis(rig, AXIS_LEFT_Y, down);
    rig_pad_axis(rig, AXIS_RIGHT_X, across);
    rig_pad_axis(rig, AXIS_RIGHT_Y, down);
    return rig_actions(rig);
}

static float speed(Actions actions) {
    return hypotf(actions.move_right, actions.move_forward);
}

static void a_drifting_stick_does_nothing_in_any_direction(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    for (int32_t degrees = 0; degrees < 360; degrees += 5) {
        const Actions actions = push_both_sticks(rig, 0.14F, degrees);
        assert_near(speed(actions), 0.0, 0.0);
        assert_near(hypot(actions.stick_rate.yaw, actions.stick_rate.pitch), 0.0, 0.0);
    }
}

static void the_dead_zone_bends_no_direction_and_favours_none(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    const float expected = speed(push_both_sticks(rig, 0.2F, 0));
    assert_true(expected > 0.0F);
    for (int32_t degrees = 0; degrees < 360; degrees += 5) {
        const Actions actions = push_both_sticks(rig, 0.2F, degrees);
        assert_near(actions.move_right, expected * cosf(glm_rad((float)degrees)), 1e-5);
        assert_near(actions.move_forward, expected * sinf(glm_rad((float)degrees)), 1e-5);
    }
}

static void speed_rises_without_a_jump_and_is_full_before_the_rim(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    float previous = 0.0F;
    for (int32_t percent = 0; percent <= 90; percent++) {
        const float now = speed(push_both_sticks(rig, (float)percent / 100.0F, 45));
        assert_true(now >= previous && now < previous + 0.02F);
        previous = now;
    }
    assert_near(previous, 1.0, 1e-5);
    assert_near(speed(push_both_sticks(rig, 1.4F, 45)), 1.0, 1e-5);
}

static void the_right_stick_looks_and_keeps_most_of_its_travel_for_fine_aim(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    const Turn full = push_both_sticks(rig, 1.0F, 45).stick_rate;
    const Turn half = push_both_sticks(rig, 0.5F, 45).stick_rate;
    assert_true(half.yaw > 0.0 && half.yaw < full.yaw / 3.0);
    assert_true(half.pitch > 0.0 && half.pitch < full.pitch / 3.0);
}

static void a_trembling_pull_of_the_trigger_fires_once(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    for (int32_t i = 0; i < 5; i++) {
        rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 0.35F);
        rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 0.25F);
    }
    const Actions pulled = rig_actions(rig);
    assert_int_equal(pulled.click_count, 1);
    assert_true(pulled.fire_held);

    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 0.0F);
    assert_false(rig_actions(rig).fire_held);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 1.0F);
    assert_int_equal(rig_actions(rig).click_count, 1);
}

static void start_pauses(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    assert_int_equal(rig_pad_button(rig, PAD_START, true), UI_INPUT_PAUSE);
}

static void unplugging_pauses_play_and_leaves_a_screen_alone(void **state) {
    Rig *rig = *state;
    const Event unplugged = {.kind = EVENT_PAD_REMOVED};
    rig_pad_button(rig, PAD_A, true);
    assert_int_equal(rig_send(rig, unplugged).kind, UI_INPUT_NONE);
    rig_pad_button(rig, PAD_A, true);
    rig_play(rig);
    assert_int_equal(rig_send(rig, unplugged).kind, UI_INPUT_PAUSE);
}

static void buttons_work_the_screens(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_pad_button(rig, PAD_A, true), UI_INPUT_ACCEPT);
    assert_int_equal(rig_pad_button(rig, PAD_A, false), UI_INPUT_NONE);
    assert_int_equal(rig_pad_button(rig, PAD_B, true), UI_INPUT_BACK);
    assert_int_equal(rig_pad_button(rig, PAD_DOWN, true), UI_INPUT_DOWN);
}

static void on_a_screen_each_push_of_the_stick_is_one_step(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 0.7F), UI_INPUT_DOWN);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 0.5F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 1.0F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 0.0F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_X, -0.7F), UI_INPUT_LEFT);
}

static void a_stick_that_was_pushed_in_play_makes_no_step_on_its_way_back(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_pad_axis(rig, AXIS_LEFT_Y, -1.0F);
    input_drop(rig->input);
    input_set_playing(rig->input, false);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_X, 0.05F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, -0.8F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 0.0F), UI_INPUT_NONE);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, -0.8F), UI_INPUT_UP);
}

static void a_press_made_in_the_background_does_not_count_on_coming_back(void **state) {
    Rig *rig = *state;
    rig_send(rig, (Event){.kind = EVENT_FOCUS_GAINED});
    assert_int_equal(rig_pad_button(rig, PAD_A, true), UI_INPUT_NONE);
    rig->time_ms += 1000;
    assert_int_equal(rig_pad_button(rig, PAD_A, true), UI_INPUT_ACCEPT);
}

static void an_unplugged_stick_does_not_walk_on(void **state) {
    Rig *rig = *state;
    rig_pad_axis(rig, AXIS_LEFT_Y, -1.0F);
    rig_send(rig, (Event){.kind = EVENT_PAD_REMOVED});
    rig_play(rig);
    assert_near(rig_actions(rig).move_forward, 0.0, 0.0);
}

enum {
    OTHER_PAD = 7,
};

static void an_idle_second_pad_changes_nothing_even_when_unplugged(void **state) {
    Rig *rig = *state;
    rig_pad_button(rig, PAD_A, true);
    rig_play(rig);
    rig_pad_axis(rig, AXIS_LEFT_Y, -1.0F);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 1.0F);
    const Event noises[] = {
        {EVENT_PAD_AXIS, .pad = OTHER_PAD, .code = AXIS_LEFT_Y, .value = 0.02F},
        {EVENT_PAD_AXIS, .pad = OTHER_PAD, .code = AXIS_LEFT_Y, .value = 0.9F},
        {EVENT_PAD_AXIS, .pad = OTHER_PAD, .code = AXIS_RIGHT_TRIGGER},
        {EVENT_PAD_REMOVED, .pad = OTHER_PAD},
    };
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        assert_int_equal(rig_send(rig, noises[i]).kind, UI_INPUT_NONE);
        const Actions actions = rig_actions(rig);
        assert_near(actions.move_forward, 1.0, 1e-6);
        assert_true(actions.fire_held);
        assert_int_equal(input_pad(rig->input), 0);
    }
}

static void a_press_on_another_pad_takes_over_and_lets_go_of_the_first(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_pad_axis(rig, AXIS_LEFT_Y, -1.0F);
    rig_pad_axis(rig, AXIS_RIGHT_TRIGGER, 1.0F);
    rig_send(rig, (Event){EVENT_PAD_BUTTON, .pad = OTHER_PAD, .code = PAD_RIGHT, .down = true});
    const Actions actions = rig_actions(rig);
    assert_near(actions.move_right, 1.0, 1e-6);
    assert_near(actions.move_forward, 0.0, 0.0);
    assert_false(actions.fire_held);
    assert_int_equal(input_pad(rig->input), OTHER_PAD);

    input_set_playing(rig->input, false);
    assert_int_equal(rig_pad_axis(rig, AXIS_LEFT_Y, 1.0F), UI_INPUT_DOWN);
    assert_int_equal(input_pad(rig->input), 0);
}

static void an_unused_pad_goes_to_sleep_without_stopping_the_keyboard(void **state) {
    Rig *rig = *state;
    rig_pad_button(rig, PAD_A, true);
    rig_play(rig);
    rig_key(rig, KEY_W, true);
    assert_int_equal(rig_send(rig, (Event){.kind = EVENT_PAD_REMOVED}).kind, UI_INPUT_NONE);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_drifting_stick_does_nothing_in_any_direction),
        rig_test(the_dead_zone_bends_no_direction_and_favours_none),
        rig_test(speed_rises_without_a_jump_and_is_full_before_the_rim),
        rig_test(the_right_stick_looks_and_keeps_most_of_its_travel_for_fine_aim),
        rig_test(a_trembling_pull_of_the_trigger_fires_once),
        rig_test(start_pauses),
        rig_test(unplugging_pauses_play_and_leaves_a_screen_alone),
        rig_test(buttons_work_the_screens),
        rig_test(a_stick_that_was_pushed_in_play_makes_no_step_on_its_way_back),
        rig_test(a_press_made_in_the_background_does_not_count_on_coming_back),
        rig_test(an_unplugged_stick_does_not_walk_on),
        rig_test(on_a_screen_each_push_of_the_stick_is_one_step),
        rig_test(an_idle_second_pad_changes_nothing_even_when_unplugged),
        rig_test(a_press_on_another_pad_takes_over_and_lets_go_of_the_first),
        rig_test(an_unused_pad_goes_to_sleep_without_stopping_the_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
