#include "moves.h"

#define ON_MOVE_CONTROL ((Place){0.14, 0.85})
#define ON_FIRE_CONTROL ((Place){0.88, 0.85})
#define ON_PAUSE_CONTROL ((Place){0.95, 0.19})

static void pull_trigger(Cabinet *cabinet) {
    cabinet_puppet(cabinet, "axis righttrigger 1");
    cabinet_puppet(cabinet, "axis righttrigger 0");
}

static void a_pad_alone_plays_from_launch_to_quit(void **state) {
    Cabinet *cabinet = *state;
    start_with_a_late_pad(cabinet);
    pull_trigger(cabinet);
    cabinet_puppet(cabinet, "axis lefty -1");
    await(cabinet_status(cabinet).z < START_Z);
    cabinet_puppet(cabinet, "axis lefty 0");
    cabinet_puppet(cabinet, "axis rightx -0.4");
    await(cabinet_status(cabinet).yaw_degrees < 0.0);
    cabinet_puppet(cabinet, "axis rightx 0");
    push_button(cabinet, "start");
    assert_true(cabinet_expect_pause(cabinet).shots >= 1);
    assert_true(cabinet_puppet(cabinet, "count").rumbles > 0);

    push_button(cabinet, "dpleft");
    push_button(cabinet, "a");
    cabinet_expect_exit(cabinet, 0);
}

static void unplugging_pauses_and_the_pad_works_when_plugged_in_again(void **state) {
    Cabinet *cabinet = *state;
    start_with_a_late_pad(cabinet);
    cabinet_puppet(cabinet, "axis rightx 0.4");
    await(cabinet_status(cabinet).yaw_degrees > 0.0);
    cabinet_puppet(cabinet, "unplug");
    const Status unplugged = cabinet_expect_pause(cabinet);

    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "start");
    cabinet_expect_countdown(cabinet);
    pull_trigger(cabinet);
    await(cabinet_status(cabinet).shots > unplugged.shots);
    assert_near(cabinet_status(cabinet).yaw_degrees, unplugged.yaw_degrees, 0);
}

static void of_two_pads_only_the_one_in_hand_rumbles_turns_and_is_missed(void **state) {
    Cabinet *cabinet = *state;
    write_data_file(cabinet, "settings.ini", "[motion]\nsource = sensors\n[gyro]\naiming = on\n");
    cabinet_launch(cabinet);
    cabinet_puppet(cabinet, "plug");
    cabinet_puppet(cabinet, "hold 1");
    cabinet_puppet(cabinet, "plug");
    push_button(cabinet, "a");
    cabinet_expect_phase(cabinet, "playing");
    await(cabinet_puppet(cabinet, "count").has_gyroscope_on);
    assert_true(cabinet_puppet(cabinet, "count").asks_for_extended_reports);
    pull_trigger(cabinet);
    await(cabinet_puppet(cabinet, "count").rumbles > 0);

    const Counts idle = cabinet_puppet(cabinet, "hold 0");
    assert_false(idle.rumbles > 0 || idle.has_gyroscope_on);
    cabinet_puppet(cabinet, "unplug");
    cabinet_await_frames(cabinet);
    assert_true(cabinet_puppet(cabinet, "hold 1").holds_pointer);
    cabinet_puppet(cabinet, "unplug");
    cabinet_expect_pause(cabinet);
}

static void a_pad_s_mode_is_left_alone_until_it_is_to_rumble(void **state) {
    Cabinet *cabinet = *state;
    start_with_a_late_pad(cabinet);
    fire_the_first_shot(cabinet);
    assert_false(cabinet_puppet(cabinet, "count").asks_for_extended_reports);
    await(cabinet_puppet(cabinet, "axis righttrigger 1").rumbles > 0);
    assert_true(cabinet_puppet(cabinet, "count").asks_for_extended_reports);
}

static void start_with_a_tap(Cabinet *cabinet) {
    cabinet_launch(cabinet);
    tap(cabinet, ON_PANEL);
    cabinet_expect_phase(cabinet, "playing");
}

static void touch_alone_plays_from_launch_to_quit_and_one_tap_is_one_shot(void **state) {
    Cabinet *cabinet = *state;
    start_with_a_tap(cabinet);
    tap(cabinet, ON_FIRE_CONTROL);
    // By then a finger that was taken to be still down would have fired again.
    await(cabinet_status(cabinet).played_seconds >= 1.0);
    tap(cabinet, ON_PAUSE_CONTROL);
    assert_near(cabinet_expect_pause(cabinet).shots, 1, 0);

    tap(cabinet, ON_PAUSED_QUIT);
    cabinet_expect_exit(cabinet, 0);
}

static void three_fingers_walk_look_and_fire_at_once(void **state) {
    Cabinet *cabinet = *state;
    start_with_a_tap(cabinet);
    finger(cabinet, "touch", 1, ON_MOVE_CONTROL);
    finger(cabinet, "touch", 2, (Place){0.5, 0.5});
    finger(cabinet, "touch", 3, ON_FIRE_CONTROL);
    finger(cabinet, "drag", 1, (Place){ON_MOVE_CONTROL.across, 0.7});
    finger(cabinet, "drag", 2, (Place){0.6, 0.4});
    cabinet_await_frames(cabinet);
    await(cabinet_status(cabinet).shots >= 3);
    const Status status = cabinet_status(cabinet);
    assert_true(status.z < START_Z);
    assert_true(status.yaw_degrees > 0.0);
    assert_true(status.pitch_degrees > START_PITCH_DEGREES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(a_pad_alone_plays_from_launch_to_quit),
        cabinet_test(unplugging_pauses_and_the_pad_works_when_plugged_in_again),
        cabinet_test(of_two_pads_only_the_one_in_hand_rumbles_turns_and_is_missed),
        cabinet_test(a_pad_s_mode_is_left_alone_until_it_is_to_rumble),
        cabinet_test(touch_alone_plays_from_launch_to_quit_and_one_tap_is_one_shot),
        cabinet_test(three_fingers_walk_look_and_fire_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
