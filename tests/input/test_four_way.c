#include "input_rig.h"

static Rig *in_a_maze(void **state) {
    Rig *rig = *state;
    input_set_scheme(rig->input, SCHEME_FOUR_WAY);
    rig_play(rig);
    return rig;
}

// The headings since the last call, a letter each.
static void expect(Rig *rig, const char *expected) {
    const Actions actions = rig_actions(rig);
    char letters[ACTIONS_MAX_HEADINGS + 1] = "";
    for (int32_t i = 0; i < actions.heading_count; i++) {
        letters[i] = "-ULDRS"[actions.headings[i]];
    }
    assert_string_equal(letters, expected);
}

static void keys_and_the_d_pad_give_headings_in_the_order_pressed(void **state) {
    Rig *rig = in_a_maze(state);
    rig_key(rig, KEY_RIGHT, true);
    rig_key(rig, KEY_W, true);
    rig_pad_button(rig, PAD_LEFT, true);
    rig_key(rig, KEY_SPACE, true);
    expect(rig, "RULS");
}

static void of_two_held_keys_the_later_counts_until_it_is_let_go(void **state) {
    Rig *rig = in_a_maze(state);
    rig_key(rig, KEY_W, true);
    rig_key(rig, KEY_RIGHT, true);
    assert_int_equal(rig_actions(rig).heading_held, HEADING_RIGHT);
    rig_key(rig, KEY_RIGHT, false);
    assert_int_equal(rig_actions(rig).heading_held, HEADING_UP);
    rig_key(rig, KEY_W, false);
    assert_int_equal(rig_actions(rig).heading_held, HEADING_NONE);
}

static void a_stick_that_trembles_on_a_diagonal_turns_once(void **state) {
    Rig *rig = in_a_maze(state);
    rig_pad_axis(rig, AXIS_LEFT_X, 0.7F);
    for (int32_t i = 0; i < 6; i++) {
        rig_pad_axis(rig, AXIS_LEFT_Y, i % 2 == 0 ? 0.75F : 0.65F);
    }
    expect(rig, "R");
    rig_pad_axis(rig, AXIS_LEFT_X, 0.1F);
    rig_pad_axis(rig, AXIS_LEFT_Y, 0.0F);
    rig_pad_axis(rig, AXIS_RIGHT_Y, -1.0F);
    expect(rig, "DU");
}

static void flicks_count_before_the_finger_lifts_and_chain(void **state) {
    Rig *rig = in_a_maze(state);
    rig_touch(rig, EVENT_TOUCH_DOWN, 1, (Spot){100.0F, 500.0F});
    for (int32_t step = 1; step <= 20; step++) {
        rig_touch(rig, EVENT_TOUCH_MOTION, 1,
                  (Spot){100.0F + 10.0F * (float)step, 500.0F + (float)step});
    }
    expect(rig, "R");
    rig_touch(rig, EVENT_TOUCH_MOTION, 1, (Spot){304.0F, 490.0F});
    rig_touch(rig, EVENT_TOUCH_UP, 1, (Spot){270.0F, 488.0F});
    expect(rig, "UL");
}

static void a_tap_stops_and_a_resting_finger_does_not(void **state) {
    Rig *rig = in_a_maze(state);
    for (uint32_t held_ms = 100; held_ms <= 900; held_ms += 800) {
        rig_touch(rig, EVENT_TOUCH_DOWN, 1, (Spot){300.0F, 300.0F});
        rig->time_ms += held_ms;
        rig_touch(rig, EVENT_TOUCH_UP, 1, (Spot){305.0F, 296.0F});
    }
    expect(rig, "S");
}

static void the_mouse_flicks_only_while_its_button_is_down(void **state) {
    Rig *rig = in_a_maze(state);
    rig_send(rig, (Event){EVENT_MOUSE_MOTION, .x = 200.0F, .y = 200.0F, .counts_x = 200});
    rig_send(rig, (Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .x = 200.0F,
                          .y = 200.0F});
    rig_send(rig, (Event){EVENT_MOUSE_MOTION, .x = 200.0F, .y = 260.0F, .counts_y = 60});
    rig_send(rig, (Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .x = 200.0F, .y = 260.0F});
    rig_send(rig, (Event){EVENT_MOUSE_MOTION, .x = 500.0F, .y = 260.0F, .counts_x = 300});
    rig_mouse_button(rig, MOUSE_RIGHT, true);
    expect(rig, "D");
    assert_int_equal(rig_mouse_button(rig, MOUSE_MIDDLE, true), UI_INPUT_PAUSE);
    assert_int_equal(
        rig_touch(rig, EVENT_TOUCH_DOWN, 1, spot_in(input_touch_controls(rig->input).pause)),
        UI_INPUT_PAUSE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(keys_and_the_d_pad_give_headings_in_the_order_pressed),
        rig_test(of_two_held_keys_the_later_counts_until_it_is_let_go),
        rig_test(a_stick_that_trembles_on_a_diagonal_turns_once),
        rig_test(flicks_count_before_the_finger_lifts_and_chain),
        rig_test(a_tap_stops_and_a_resting_finger_does_not),
        rig_test(the_mouse_flicks_only_while_its_button_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
