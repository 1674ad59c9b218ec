#include "input_rig.h"

#include "boardwalk/base/memory.h"

#include <math.h>

static void keys_walk_for_as_long_as_they_are_held(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_W, true);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);
    rig_key(rig, KEY_W, false);
    rig_key(rig, KEY_A, true);
    const Actions actions = rig_actions(rig);
    assert_near(actions.move_forward, 0.0, 0.0);
    assert_near(actions.move_right, -1.0, 0.0);
}

static void walking_diagonally_is_no_faster(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_S, true);
    rig_key(rig, KEY_D, true);
    const Actions actions = rig_actions(rig);
    assert_near(actions.move_right, sqrt(0.5), 1e-6);
    assert_near(actions.move_forward, -sqrt(0.5), 1e-6);
}

static void opposite_keys_cancel_until_one_is_released(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_A, true);
    rig_key(rig, KEY_D, true);
    assert_near(rig_actions(rig).move_right, 0.0, 0.0);
    rig_key(rig, KEY_A, false);
    assert_near(rig_actions(rig).move_right, 1.0, 0.0);
}

static void arrow_keys_look(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_RIGHT, true);
    rig_key(rig, KEY_DOWN, true);
    const Actions actions = rig_actions(rig);
    assert_true(actions.key_rate.yaw > 0.0);
    assert_true(actions.key_rate.pitch < 0.0);
    assert_near(actions.move_right, 0.0, 0.0);
}

static void a_tap_between_two_frames_still_fires_once(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    rig_key(rig, KEY_SPACE, true);
    rig_send(rig, (Event){EVENT_KEY, .code = KEY_SPACE, .down = true, .repeat = true});
    rig_key(rig, KEY_SPACE, false);
    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 1);
    assert_false(actions.fire_held);
    assert_int_equal(rig_actions(rig).click_count, 0);
}

static void escape_and_p_pause_when_pressed_and_not_when_released(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    assert_int_equal(rig_key(rig, KEY_ESCAPE, true), UI_INPUT_PAUSE);
    assert_int_equal(rig_key(rig, KEY_ESCAPE, false), UI_INPUT_NONE);
    assert_int_equal(rig_key(rig, KEY_P, true), UI_INPUT_PAUSE);
    assert_int_equal(rig_key(rig, KEY_P, false), UI_INPUT_NONE);
}

static void keys_work_the_screens(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_key(rig, KEY_ENTER, true), UI_INPUT_ACCEPT);
    assert_int_equal(rig_key(rig, KEY_KEYPAD_ENTER, true), UI_INPUT_ACCEPT);
    assert_int_equal(rig_key(rig, KEY_ESCAPE, true), UI_INPUT_BACK);
    assert_int_equal(rig_key(rig, KEY_UP, true), UI_INPUT_UP);
    assert_int_equal(rig_key(rig, KEY_S, true), UI_INPUT_DOWN);
    assert_int_equal(rig_key(rig, KEY_TAB, true), UI_INPUT_NEXT);
    const Event shift_tab = {EVENT_KEY, .code = KEY_TAB, .down = true, .shift = true};
    assert_int_equal(rig_send(rig, shift_tab).kind, UI_INPUT_PREVIOUS);
}

static void a_key_that_is_still_held_does_not_work_a_screen(void **state) {
    Rig *rig = *state;
    Event held = {EVENT_KEY, .code = KEY_DOWN, .down = true, .repeat = true};
    assert_int_equal(rig_send(rig, held).kind, UI_INPUT_NONE);
    held.code = KEY_SPACE;
    assert_int_equal(rig_send(rig, held).kind, UI_INPUT_NONE);
    held.code = KEY_ESCAPE;
    assert_int_equal(rig_send(rig, held).kind, UI_INPUT_NONE);
}

static void the_press_that_dismisses_a_screen_fires_no_shot(void **state) {
    Rig *rig = *state;
    assert_int_equal(rig_key(rig, KEY_SPACE, true), UI_INPUT_ACCEPT);
    rig_play(rig);
    const Actions actions = rig_actions(rig);
    assert_int_equal(actions.click_count, 0);
    assert_false(actions.fire_held);
}

static void f11_and_alt_enter_toggle_fullscreen_on_screens_and_in_play(void **state) {
    Rig *rig = *state;
    const Event alt_enter = {EVENT_KEY, .code = KEY_ENTER, .down = true, .alt = true};
    for (int32_t playing = 0; playing <= 1; playing++) {
        input_set_playing(rig->input, playing == 1);
        assert_int_equal(rig_key(rig, KEY_F11, true), UI_INPUT_FULLSCREEN);
        assert_int_equal(rig_send(rig, alt_enter).kind, UI_INPUT_FULLSCREEN);
    }
}

static void alt_tab_is_left_to_the_window_manager(void **state) {
    Rig *rig = *state;
    const Event alt_tab = {EVENT_KEY, .code = KEY_TAB, .down = true, .alt = true};
    assert_int_equal(rig_send(rig, alt_tab).kind, UI_INPUT_NONE);
}

static UiInput press_remapped(Rig *rig, Key place, Key meaning) {
    return rig_send(rig, (Event){EVENT_KEY, .code = place, .meaning = meaning, .down = true});
}

static void keys_that_are_known_by_their_meaning_follow_the_layout(void **state) {
    static const Key KEYS[] = {KEY_ESCAPE,    KEY_ENTER, KEY_TAB, KEY_BACKSPACE, KEY_SPACE,
                               KEY_PAGE_DOWN, KEY_UP,    KEY_F3,  KEY_F11,       KEY_F12};
    Rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const UiInputKind usual = rig_key(rig, KEYS[i], true);
        assert_int_not_equal(usual, UI_INPUT_NONE);
        assert_int_equal(press_remapped(rig, KEY_CAPS_LOCK, KEYS[i]).kind, usual);
    }
    rig_play(rig);
    assert_int_equal(press_remapped(rig, KEY_CAPS_LOCK, KEY_ESCAPE).kind, UI_INPUT_PAUSE);
    assert_int_equal(press_remapped(rig, KEY_ESCAPE, KEY_CAPS_LOCK).kind, UI_INPUT_NONE);
}

static void bindings_keep_their_places_whatever_the_layout_puts_there(void **state) {
    Rig *rig = *state;
    rig_play(rig);
    press_remapped(rig, KEY_Z, KEY_W);
    assert_near(rig_actions(rig).move_forward, 0.0, 0.0);
    press_remapped(rig, KEY_W, KEY_Z);
    assert_near(rig_actions(rig).move_forward, 1.0, 0.0);

    input_set_scheme(rig->input, SCHEME_PUZZLE);
    rig_play(rig);
    assert_int_equal(press_remapped(rig, KEY_CAPS_LOCK, KEY_BACKSPACE).code, ACTION_UNDO);
    rig->settings.bindings[DEVICE_KEYBOARD][ACTION_HINT] = (Binding){{KEY_CAPS_LOCK}};
    assert_int_equal(press_remapped(rig, KEY_CAPS_LOCK, KEY_BACKSPACE).code, ACTION_HINT);
}

static void a_place_that_the_settings_file_refuses_is_not_offered_for_binding(void **state) {
    Rig *rig = *state;
    input_listen(rig->input, DEVICE_KEYBOARD);
    assert_int_equal(press_remapped(rig, KEY_ESCAPE, KEY_CAPS_LOCK).kind, UI_INPUT_NONE);
    assert_int_equal(press_remapped(rig, KEY_CAPS_LOCK, KEY_BACKSPACE).code, KEY_CAPS_LOCK);
}

static void control_z_undoes_and_with_shift_redoes_wherever_the_z_is(void **state) {
    static const Key PLACES[] = {KEY_Z, KEY_Y, KEY_W}; // In America, Germany and France.
    Rig *rig = *state;
    input_set_scheme(rig->input, SCHEME_PUZZLE);
    for (size_t i = 0; i < 2 * COUNT_OF(PLACES); i++) {
        input_set_playing(rig->input, i % 2 == 0);
        Event event = {EVENT_KEY, .code = PLACES[i / 2], .meaning = KEY_Z, .down = true,
                       .control = true};
        assert_int_equal(rig_send(rig, event).code, ACTION_UNDO);
        assert_true(rig_send(rig, event).undoes);
        event.shift = true;
        assert_int_equal(rig_send(rig, event).code, ACTION_REDO);
        assert_false(rig_send(rig, event).undoes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(keys_walk_for_as_long_as_they_are_held),
        rig_test(walking_diagonally_is_no_faster),
        rig_test(opposite_keys_cancel_until_one_is_released),
        rig_test(arrow_keys_look),
        rig_test(a_tap_between_two_frames_still_fires_once),
        rig_test(escape_and_p_pause_when_pressed_and_not_when_released),
        rig_test(keys_work_the_screens),
        rig_test(a_key_that_is_still_held_does_not_work_a_screen),
        rig_test(the_press_that_dismisses_a_screen_fires_no_shot),
        rig_test(f11_and_alt_enter_toggle_fullscreen_on_screens_and_in_play),
        rig_test(alt_tab_is_left_to_the_window_manager),
        rig_test(keys_that_are_known_by_their_meaning_follow_the_layout),
        rig_test(bindings_keep_their_places_whatever_the_layout_puts_there),
        rig_test(a_place_that_the_settings_file_refuses_is_not_offered_for_binding),
        rig_test(control_z_undoes_and_with_shift_redoes_wherever_the_z_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
