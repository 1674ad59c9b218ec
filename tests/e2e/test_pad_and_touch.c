#include "harness/widgets.h"

static void pull_trigger(App *app) {
    app_send(app, "axis righttrigger 1");
    app_send(app, "axis righttrigger 0");
}

static void a_pad_alone_plays_from_launch_to_quit(void **state) {
    App *app = *state;
    start_with_a_late_pad(app);
    pull_trigger(app);
    app_send(app, "axis lefty -1");
    await(app_status(app).z < START_Z);
    app_send(app, "axis lefty 0");
    app_send(app, "axis rightx -0.4");
    await(app_status(app).yaw_degrees < 0.0);
    app_send(app, "axis rightx 0");
    push_button(app, "start");
    assert_true(app_expect_pause(app).shots >= 1);
    assert_true(app_read(app).rumbles > 0);

    choose_widget_by_pad(app, "Quit", "dpleft");
    app_expect_exit(app, 0);
}

static void unplugging_pauses_and_the_pad_works_when_plugged_in_again(void **state) {
    App *app = *state;
    start_with_a_late_pad(app);
    app_send(app, "axis rightx 0.4");
    await(app_status(app).yaw_degrees > 0.0);
    app_send(app, "unplug");
    const Status unplugged = app_expect_pause(app);

    app_send(app, "plug");
    push_button(app, "start");
    app_expect_countdown(app);
    pull_trigger(app);
    await(app_status(app).shots > unplugged.shots);
    assert_near(app_status(app).yaw_degrees, unplugged.yaw_degrees, 0);
}

static void of_two_pads_only_the_one_in_use_rumbles_turns_and_pauses_when_unplugged(void **state) {
    App *app = *state;
    write_data_file(app, "settings.ini", "[motion]\nsource = sensors\n[gyro]\naiming = on\n");
    app_launch(app);
    app_send(app, "plug");
    app_send(app, "select 1");
    app_send(app, "plug");
    push_button(app, "a");
    app_expect_phase(app, "playing");
    await(app_read(app).has_gyroscope_on);
    assert_true(app_read(app).asks_for_extended_reports);
    pull_trigger(app);
    await(app_read(app).rumbles > 0);

    const Readings idle = app_send(app, "select 0");
    assert_false(idle.rumbles > 0 || idle.has_gyroscope_on);
    app_send(app, "unplug");
    app_await_frames(app);
    assert_true(app_send(app, "select 1").holds_pointer);
    app_send(app, "unplug");
    app_expect_pause(app);
}

static void a_pad_s_mode_is_left_alone_until_it_is_to_rumble(void **state) {
    App *app = *state;
    start_with_a_late_pad(app);
    fire_the_first_shot(app);
    assert_false(app_read(app).asks_for_extended_reports);
    await(app_send(app, "axis righttrigger 1").rumbles > 0);
    assert_true(app_read(app).asks_for_extended_reports);
}

static void start_with_a_tap(App *app) {
    app_launch(app);
    tap(app, WINDOW_CENTRE);
    app_expect_phase(app, "playing");
}

static void touch_alone_plays_from_launch_to_quit_and_one_tap_is_one_shot(void **state) {
    App *app = *state;
    start_with_a_tap(app);
    tap_widget(app, "FIRE");
    // By then a finger that was taken to be still down would have fired again.
    await(app_status(app).played_seconds >= 1.0);
    tap_widget(app, "Pause");
    assert_near(app_expect_pause(app).shots, 1, 0);

    tap_widget(app, "Quit");
    app_expect_exit(app, 0);
}

static void three_fingers_walk_look_and_fire_at_once(void **state) {
    App *app = *state;
    start_with_a_tap(app);
    const Point stick = point_on_widget(app, "WALK");
    const Point trigger = point_on_widget(app, "FIRE");
    finger(app, "touch", 1, stick);
    finger(app, "touch", 2, (Point){0.5, 0.5});
    finger(app, "touch", 3, trigger);
    finger(app, "drag", 1, (Point){stick.x, stick.y - 0.15});
    finger(app, "drag", 2, (Point){0.6, 0.4});
    app_await_frames(app);
    await(app_status(app).shots >= 3);
    const Status status = app_status(app);
    assert_true(status.z < START_Z);
    assert_true(status.yaw_degrees > 0.0);
    assert_true(status.pitch_degrees > START_PITCH_DEGREES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_pad_alone_plays_from_launch_to_quit),
        e2e_test(unplugging_pauses_and_the_pad_works_when_plugged_in_again),
        e2e_test(of_two_pads_only_the_one_in_use_rumbles_turns_and_pauses_when_unplugged),
        e2e_test(a_pad_s_mode_is_left_alone_until_it_is_to_rumble),
        e2e_test(touch_alone_plays_from_launch_to_quit_and_one_tap_is_one_shot),
        e2e_test(three_fingers_walk_look_and_fire_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
