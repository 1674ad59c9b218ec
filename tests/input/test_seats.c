#include "dsu_packets.h"
#include "testing.h"

#include "boardwalk/input/seats.h"
#include "boardwalk/settings/settings_table.h"

enum {
    STEP_US = 10000,
};

static Seats *seat(Party party) {
    Settings settings[MAX_PLAYERS];
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        settings[i] = settings_defaults();
    }
    settings[1].pad.invert = true;
    Seats *seats = seats_create();
    seats_resize(seats, viewport_make(1000, 800, 1.0F));
    seats_begin(seats, &party, settings);
    return seats;
}

static Seat seat_with(ControllerKind kind, int32_t number, Gyro gyro) {
    return (Seat){.controller = {.kind = kind, .number = number}, .gyro = gyro};
}

static void a_press_of_fire_reaches_only_its_own_player(void **state) {
    (void)state;
    const Event presses[MAX_PLAYERS + 1] = {
        {.kind = EVENT_KEY, .code = KEY_SPACE, .down = true},
        {.kind = EVENT_PAD_BUTTON, .code = PAD_RIGHT_SHOULDER, .pad = 3, .down = true},
        {.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .x = 250.0F, .y = 400.0F},
        {.kind = EVENT_TOUCH_DOWN, .x = 750.0F, .y = 400.0F},
        {.kind = EVENT_PAD_BUTTON, .code = PAD_RIGHT_SHOULDER, .pad = 9, .down = true},
    };
    Seats *seats = seat((Party){.seats = {seat_with(CONTROLLER_KEYBOARD, 0, GYRO_NONE),
                                          seat_with(CONTROLLER_PAD, 3, GYRO_NONE),
                                          seat_with(CONTROLLER_MOUSE, 0, GYRO_NONE),
                                          seat_with(CONTROLLER_TOUCH, 0, GYRO_NONE)},
                                .count = MAX_PLAYERS});
    for (size_t i = 0; i <= MAX_PLAYERS; i++) {
        Actions actions[MAX_PLAYERS];
        seats_handle(seats, &presses[i], 0.0, &(UiInput){0});
        seats_take_actions(seats, actions);
        for (size_t other = 0; other < MAX_PLAYERS; other++) {
            assert_int_equal(actions[other].click_count, other == i);
        }
        if (i < MAX_PLAYERS && presses[i].x > 0.0F) {
            assert_near(actions[i].clicks[0].place.x, presses[i].x / 1000.0F, 0.001);
        }
    }
    seats_destroy(seats);
}

static void either_stick_aims_by_its_own_players_settings(void **state) {
    (void)state;
    Seats *seats = seat((Party){
        .seats = {seat_with(CONTROLLER_PAD, 0, GYRO_NONE), seat_with(CONTROLLER_PAD, 1, GYRO_NONE)},
        .count = 2});
    Actions actions[MAX_PLAYERS];
    seats_handle(seats, &(Event){.kind = EVENT_PAD_AXIS, .code = AXIS_LEFT_Y, .value = -1.0F}, 0.0,
                 &(UiInput){0});
    seats_handle(seats,
                 &(Event){.kind = EVENT_PAD_AXIS, .code = AXIS_RIGHT_Y, .pad = 1, .value = -1.0F},
                 0.0, &(UiInput){0});
    seats_take_actions(seats, actions);
    assert_true(actions[0].stick_rate.pitch > 0.0);
    assert_near(actions[1].stick_rate.pitch, -actions[0].stick_rate.pitch, 0.001);
    seats_destroy(seats);
}

static bool send_phone(Seats *seats, DsuReport report) {
    DsuPacket packet;
    report.time_us = (uint64_t)report.counter * STEP_US;
    report.downward = -1.0F;
    assert_true(dsu_parse(dsu_data(report).bytes, DSU_DATA_SIZE, &packet));
    return seats_hear(seats, &packet, (double)report.time_us / 1e6);
}

static void a_phone_turns_and_fires_the_gun_of_its_slot(void **state) {
    (void)state;
    Seats *seats = seat((Party){.seats = {seat_with(CONTROLLER_PAD, 0, GYRO_PHONE),
                                          seat_with(CONTROLLER_PHONE, 1, GYRO_PHONE + 1)},
                                .count = 2});
    Actions actions[MAX_PLAYERS];
    for (uint32_t counter = 1; counter <= 51; counter++) {
        const bool is_pressed = counter >= 50;
        assert_false(send_phone(seats, (DsuReport){.slot = 0, .counter = counter, .yaw = -20.0F}));
        assert_int_equal(
            send_phone(
                seats,
                (DsuReport){.slot = 1, .counter = counter, .yaw = 40.0F, .is_pressed = is_pressed}),
            counter == 50);
    }
    seats_take_actions(seats, actions);
    assert_near(actions[0].look.exact.yaw, -10.0, 0.5);
    assert_near(actions[1].look.exact.yaw, 20.0, 0.5);
    assert_true(actions[0].click_count == 0 && actions[1].click_count == 1 && actions[1].fire_held);
    seats_destroy(seats);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_of_fire_reaches_only_its_own_player),
        cmocka_unit_test(either_stick_aims_by_its_own_players_settings),
        cmocka_unit_test(a_phone_turns_and_fires_the_gun_of_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
