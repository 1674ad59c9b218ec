#include "input_rig.h"

#include "boardwalk/sim/random.h"

static void no_count_of_an_8_khz_mouse_is_lost_at_any_frame_rate(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    Random random = {1};
    int32_t counts_right = 0;
    Turn turned = {0};
    for (int32_t i = 1; i <= 8000; i++) {
        const int32_t counts = random_below(&random, 9) - 2;
        counts_right += counts;
        rig->time_ms = (uint32_t)i / 8;
        rig_mouse_move(rig, counts, 1);
        if (random_below(&random, 50) == 0 || i == 8000) {
            const Turn frame = rig_actions(rig).look.exact;
            turned.yaw += frame.yaw;
            turned.pitch += frame.pitch;
        }
    }
    assert_near(turned.yaw, counts_right * RIG_DEGREES_PER_COUNT, 1e-9);
    assert_near(turned.pitch, -8000 * RIG_DEGREES_PER_COUNT, 1e-9);
}

static void the_window_size_does_not_scale_a_turn(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_resize(rig, viewport_make(3840, 2160, 2.0F));
    rig_mouse_move(rig, 100, 0);
    assert_near(rig_actions(rig).look.exact.yaw, 100 * RIG_DEGREES_PER_COUNT, 1e-12);
}

static void a_new_sensitivity_applies_at_once(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig->settings.mouse.sensitivity *= 2.0;
    rig_mouse_move(rig, 100, 0);
    assert_near(rig_actions(rig).look.exact.yaw, 200 * RIG_DEGREES_PER_COUNT, 1e-12);
}

static void each_click_of_a_flick_keeps_the_aim_that_it_had(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_mouse_move(rig, 100, -20);
    rig_mouse_button(rig, MOUSE_LEFT, true);
    rig_mouse_button(rig, MOUSE_LEFT, false);
    rig_mouse_move(rig, 50, 0);
    rig_mouse_button(rig, MOUSE_LEFT, true);
    rig_mouse_move(rig, 400, 0);

    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 2);
    assert_near(actions.clicks[0].exact.yaw, 100 * RIG_DEGREES_PER_COUNT, 1e-12);
    assert_near(actions.clicks[0].exact.pitch, 20 * RIG_DEGREES_PER_COUNT, 1e-12);
    assert_near(actions.clicks[1].exact.yaw, 150 * RIG_DEGREES_PER_COUNT, 1e-12);
    assert_near(actions.look.exact.yaw, 550 * RIG_DEGREES_PER_COUNT, 1e-12);
    assert_true(actions.fire_held);
}

static void a_flood_of_clicks_fills_the_frame_and_no_more(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    for (int32_t i = 0; i < 2 * ACTIONS_MAX_CLICKS; i++) {
        rig_mouse_button(rig, MOUSE_LEFT, true);
        rig_mouse_button(rig, MOUSE_LEFT, false);
    }
    assert_int_equal(rig_actions(rig).click_count, ACTIONS_MAX_CLICKS);
}

static void the_right_button_walks_forward(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_mouse_button(rig, MOUSE_RIGHT, true);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);
    rig_mouse_button(rig, MOUSE_RIGHT, false);
    assert_near(rig_actions(rig).move_forward, 0.0, 0.0);
}

static void the_middle_button_pauses(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    assert_int_equal(rig_mouse_button(rig, MOUSE_MIDDLE, true), UI_INPUT_PAUSE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_MIDDLE, false), UI_INPUT_NONE);
}

static void on_a_screen_the_mouse_points_and_neither_turns_nor_fires(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_mouse_move(rig, 30, 30), UI_INPUT_POINTER_MOVE);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_POINTER_DOWN);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, false), UI_INPUT_POINTER_UP);
    rig_play(rig);
    const Actions actions = rig_actions(rig);
    assert_near(actions.look.exact.yaw, 0.0, 0.0);
    assert_int_equal(actions.click_count, 0);
}

static void the_click_that_brings_back_the_focus_presses_nothing(void **state) {
    Rig *rig = *state;
    rig_send(rig, (Event){.kind = EVENT_FOCUS_GAINED});
    rig->time_ms += 40;
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_NONE);
    rig->time_ms += 1000;
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, false), UI_INPUT_NONE);
    assert_int_equal(rig_actions(rig).click_count, 0);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, true), UI_INPUT_POINTER_DOWN);
}

static void letting_go_of_fire_after_play_ends_presses_nothing(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_mouse_button(rig, MOUSE_LEFT, true);
    input_set_playing(rig->input, false);
    assert_int_equal(rig_mouse_button(rig, MOUSE_LEFT, false), UI_INPUT_NONE);
}

static void a_click_lands_on_the_same_place_at_every_density(void **state) {
    Rig *rig = *state;
    for (int32_t halves = 2; halves <= 4; halves++) {
        const float density = (float)halves / 2.0F;
        rig_resize(rig, viewport_make(640 * halves, 320 * halves, density));
        const Event click = {EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true,
                             .x = 900.0F * density, .y = 500.0F * density};
        const UiInput ui_input = rig_send(rig, click);
        assert_near(ui_input.x, 900.0, 1e-3);
        assert_near(ui_input.y, 500.0, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(no_count_of_an_8_khz_mouse_is_lost_at_any_frame_rate),
        rig_test(the_window_size_does_not_scale_a_turn),
        rig_test(a_new_sensitivity_applies_at_once),
        rig_test(each_click_of_a_flick_keeps_the_aim_that_it_had),
        rig_test(a_flood_of_clicks_fills_the_frame_and_no_more),
        rig_test(the_right_button_walks_forward),
        rig_test(the_middle_button_pauses),
        rig_test(on_a_screen_the_mouse_points_and_neither_turns_nor_fires),
        rig_test(the_click_that_brings_back_the_focus_presses_nothing),
        rig_test(letting_go_of_fire_after_play_ends_presses_nothing),
        rig_test(a_click_lands_on_the_same_place_at_every_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
