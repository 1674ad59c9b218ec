#include "dsu_packets.h"
#include "input_rig.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/input/dsu.h"
#include "boardwalk/input/motion.h"
#include "boardwalk/sim/random.h"

#include <string.h>

enum {
    RATE_HZ = 100,
    STEP_US = 10000,
    KEY_LEFT_SHIFT = 225,
};

// A server, and the client's path from its bytes to the Input.
typedef struct Wire {
    Rig *rig;
    DsuReport report;
    uint64_t tick_us; // What the server's clock gains at each step.
    DsuStream stream;
    double seconds;
} Wire;

static void deliver(Wire *wire, DsuReport report) {
    DsuPacket packet;
    assert_true(dsu_parse(dsu_data(report).bytes, DSU_DATA_SIZE, &packet));
    if (dsu_stream_accept(&wire->stream, &packet, wire->seconds)) {
        motion_handle(wire->rig->input, packet.sample, wire->seconds);
    }
}

static DsuReport step(Wire *wire) {
    wire->report.counter++;
    wire->report.time_us += wire->tick_us;
    wire->seconds += 1.0 / (double)RATE_HZ;
    return wire->report;
}

static Actions stream_for(Wire *wire, double seconds) {
    for (long i = 0; i < lround(seconds * (double)RATE_HZ); i++) {
        deliver(wire, step(wire));
    }
    return rig_actions(wire->rig);
}

static Wire begin(Rig *rig, Scheme scheme, DsuReport report) {
    Wire wire = {.rig = rig, .report = report, .tick_us = STEP_US, .stream.slot = DSU_ANY_SLOT};
    rig->settings.motion.gyro.aims = true;
    rig->settings.motion.tilt.steers = true;
    input_set_scheme(rig->input, scheme);
    input_set_playing(rig->input, true);
    deliver(&wire, report);
    return wire;
}

static Wire begin_turning(void **state) {
    return begin(*state, SCHEME_FIRST_PERSON, (DsuReport){.downward = -1.0F, .yaw = 90.0F});
}

static double yaw_after(Wire *wire, double seconds) {
    return stream_for(wire, seconds).look.exact.yaw;
}

static void addresses_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const GOOD[][2] = {
        {"192.168.1.20", "192.168.1.20 26760"}, {" My-Phone.local:1 ", "My-Phone.local 1"},
        {"[::1]:65535", "::1 65535"},           {"[fe80::1%eth0]", "fe80::1%eth0 26760"},
        {"fe80::2", "fe80::2 26760"},           {"::FFFF:1.2.3.4", "::FFFF:1.2.3.4 26760"},
        {"0.0.0.0", "0.0.0.0 26760"},           {"fe80:0000::0001%3", "fe80:0000::0001%3 26760"},
    };
    static const char *const BAD[] = {
        "",          ":1",        "a:",    "a:0",     "a:65536",     "a:-1",   "a:1x",
        "a b",       "26760",     "a..",   "[::1",    "[a]",         "[::1]1", "192.168.1",
        "1.2.3.256", "010.0.0.1", "a:b:z", "udp://a", "1.2.3.4:5:6", "1:2:3",  "::1::",
        "fe80::1%",
    };
    Address address;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        assert_true(address_parse(GOOD[i][0], &address));
        assert_string_equal(phrase("%s %d", address.host.text, address.port).text, GOOD[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(address_parse(BAD[i], &address));
    }
}

static void requests_have_the_protocols_layout(void **state) {
    (void)state;
    uint8_t data[DSU_REQUEST_SIZE] = {'D', 'S', 'U', 'C', 0xE9, 3, 12, [12] = 7, [16] = 2, 0, 0x10};
    uint8_t list[] = {
        'D', 'S', 'U', 'C', 0xE9, 3, 12, [12] = 7, [16] = 1, 0, 0x10, 0, 4, [25] = 1, 2, 3};
    dsu_seal(data, sizeof data);
    dsu_seal(list, sizeof list);
    assert_memory_equal(dsu_request(DSU_DATA, 7).bytes, data, sizeof data);
    assert_memory_equal(dsu_request(DSU_SLOT_LIST, 7).bytes, list, sizeof list);
}

static void a_short_packet_or_any_flipped_bit_is_refused(void **state) {
    (void)state;
    const DsuBytes good = dsu_data((DsuReport){.yaw = 1.0F});
    DsuPacket packet;
    for (size_t at = 0; at < DSU_DATA_SIZE; at++) {
        assert_false(dsu_parse(good.bytes, at, &packet));
        for (uint32_t bit = 0; bit < 8; bit++) {
            DsuBytes bad = good;
            bad.bytes[at] ^= (uint8_t)(1U << bit);
            assert_false(dsu_parse(bad.bytes, DSU_DATA_SIZE, &packet));
        }
    }
    DsuBytes honestly_short = good;
    honestly_short.bytes[6]--;
    dsu_seal(honestly_short.bytes, DSU_DATA_SIZE - 1);
    assert_false(dsu_parse(honestly_short.bytes, DSU_DATA_SIZE - 1, &packet));
}

static void plain_yaw_is_one_for_one_whatever_gravity_reads(void **state) {
    static const float GRAVITY[][3] = {{0, -1, 0}, {0, 0, 0},     {0, 1, 0},   {1, 0, 0},
                                       {0, 0, 1},  {0, -9.8F, 0}, {NAN, 0, 0}, {0, 1e30F, 0}};
    for (size_t i = 0; i < COUNT_OF(GRAVITY); i++) {
        const float *g = GRAVITY[i];
        Wire wire =
            begin(*state, SCHEME_FIRST_PERSON,
                  (DsuReport){.leftward = g[0], .downward = g[1], .forward = g[2], .yaw = 90.0F});
        const Turn turn = stream_for(&wire, 1.0).look.exact;
        assert_near(turn.yaw, 90.0, 1e-6);
        assert_near(turn.pitch, 0.0, 1e-6);
    }
}

// With its nose raised, the device's forward axis points up. A turn to the right is then a left
// roll.
static void a_turn_about_the_vertical_is_one_for_one_at_any_lean(void **state) {
    for (int32_t degrees = -90; degrees <= 120; degrees += 15) {
        const float sine = sinf(glm_rad((float)degrees));
        const float cosine = cosf(glm_rad((float)degrees));
        Wire wire = begin(
            *state, SCHEME_FIRST_PERSON,
            (DsuReport){
                .downward = -cosine, .forward = sine, .yaw = 90 * cosine, .roll = -90 * sine});
        assert_near(yaw_after(&wire, 1.0), 90.0, 0.01);
    }
}

static void sensitivity_invert_and_drift_apply(void **state) {
    Rig *rig = *state;
    rig->settings.motion.gyro = (GyroSettings){.sensitivity = 2.0, .invert = true, .drift = {1.0}};
    Wire wire = begin(rig, SCHEME_FIRST_PERSON, (DsuReport){.pitch = 11.0F});
    assert_near(stream_for(&wire, 1.0).look.exact.pitch, -20.0, 1e-6);
}

static void nothing_turns_while_held_off_or_paused_or_switched_off(void **state) {
    Wire wire = begin_turning(state);
    rig_key(wire.rig, (Key)KEY_LEFT_SHIFT, true);
    assert_near(yaw_after(&wire, 1.0), 0.0, 0.0);
    rig_key(wire.rig, (Key)KEY_LEFT_SHIFT, false);
    assert_near(yaw_after(&wire, 1.0), 90.0, 1e-6);

    input_set_playing(wire.rig->input, false);
    assert_near(yaw_after(&wire, 1.0), 0.0, 0.0);
    input_set_playing(wire.rig->input, true);
    wire.rig->settings.motion.gyro.aims = false;
    assert_near(yaw_after(&wire, 1.0), 0.0, 0.0);
}

static void lost_late_repeated_and_absurd_packets_change_nothing(void **state) {
    Wire wire = begin_turning(state);
    Random random = {1};
    DsuReport earlier = wire.report;
    for (int32_t i = 1; i < 20 * RATE_HZ; i++) {
        DsuReport report = step(&wire);
        const int32_t fate = random_below(&random, 8);
        report.yaw = fate == 0 ? NAN : report.yaw;
        report.pitch = fate == 1 ? 1e9F : report.pitch;
        if (fate == 2) {
            earlier = report;
        } else {
            deliver(&wire, report);
            deliver(&wire, fate == 3 ? earlier : report);
        }
    }
    assert_near(yaw_after(&wire, 0.01), 20 * 90.0, 1e-6);
}

static void a_clock_that_is_zero_stuck_or_coarse_gives_way_to_ours(void **state) {
    Wire wire = begin_turning(state);
    wire.tick_us = 0;
    assert_near(yaw_after(&wire, 1.0), 90.0, 1e-6);
    wire.report.time_us = 123456789;
    assert_near(yaw_after(&wire, 1.0), 90.0, 1e-6);

    wire = begin_turning(state);
    double yaw = 0.0;
    for (int32_t i = 1; i <= RATE_HZ; i++) {
        wire.tick_us = i % 4 == 0 ? 4 * STEP_US : 0;
        yaw += yaw_after(&wire, 0.01);
    }
    assert_near(yaw, 90.0, 1e-6);
}

static void a_server_that_restarts_is_followed_and_its_absence_turns_nothing(void **state) {
    Wire wire = begin_turning(state);
    stream_for(&wire, 1.0);
    wire.report = (DsuReport){.server = 2, .yaw = 90.0F};
    assert_near(yaw_after(&wire, 1.0), 90.0, 1e-6);

    wire.seconds += 2.0;
    wire.report = (DsuReport){.server = 2, .yaw = 90.0F};
    assert_near(yaw_after(&wire, 1.01), 90.0, 1e-6);
    wire.seconds += 2.0;
    wire.report.time_us += 2000000;
    assert_near(yaw_after(&wire, 0.01), 0.0, 0.0);
}

static double yaw_beside_another_slot(Wire *wire) {
    for (int32_t i = 0; i < RATE_HZ; i++) {
        DsuReport other = step(wire);
        deliver(wire, other);
        other.slot = 3;
        other.yaw = -30.0F;
        deliver(wire, other);
    }
    return rig_actions(wire->rig).look.exact.yaw;
}

static void only_the_first_slot_or_the_chosen_one_counts(void **state) {
    Wire wire = begin_turning(state);
    assert_near(yaw_beside_another_slot(&wire), 90.0, 1e-6);
    wire.stream = (DsuStream){.slot = 3};
    assert_near(yaw_beside_another_slot(&wire), -29.7, 1e-6);
}

static void tremor_is_steadied_and_slow_turning_is_not_lost(void **state) {
    Wire wire = begin(*state, SCHEME_FIRST_PERSON, (DsuReport){.yaw = 1.0F});
    double yaw = yaw_after(&wire, 0.01);
    assert_true(yaw > 0.0 && yaw < 0.002);
    yaw += yaw_after(&wire, 0.99);
    wire.report.yaw = 0.0F;
    assert_near(yaw + yaw_after(&wire, 2.0), 1.0, 1e-6);
}

// Holds the device with its nose raised and its right side lowered by these angles.
static Actions hold(Wire *wire, float raised, float lowered) {
    wire->report.leftward = sinf(glm_rad(lowered));
    wire->report.downward = -cosf(glm_rad(lowered)) * cosf(glm_rad(raised));
    wire->report.forward = cosf(glm_rad(lowered)) * sinf(glm_rad(raised));
    return stream_for(wire, 1.0);
}

static void tilt_steers_from_the_pose_at_the_start_with_hysteresis(void **state) {
    Wire wire = begin(*state, SCHEME_FOUR_WAY, (DsuReport){.downward = -0.5F, .forward = 0.866F});
    assert_int_equal(hold(&wire, 60, 11).heading_count, 0);
    const Actions right = hold(&wire, 60, 13);
    assert_int_equal(right.heading_count, 1);
    assert_int_equal(right.headings[0], HEADING_RIGHT);
    assert_int_equal(hold(&wire, 60, 10).heading_held, HEADING_RIGHT);
    assert_int_equal(hold(&wire, 60, 8).heading_held, HEADING_NONE);
    assert_int_equal(hold(&wire, 60, -20).heading_held, HEADING_LEFT);
    assert_int_equal(hold(&wire, 40, 0).heading_held, HEADING_UP);
    assert_int_equal(hold(&wire, 80, 0).heading_held, HEADING_DOWN);
}

static void level_waits_for_an_accelerometer_that_reports_late(void **state) {
    Wire wire = begin(*state, SCHEME_FOUR_WAY, (DsuReport){0});
    assert_int_equal(hold(&wire, 60, 0).heading_count, 0);
    assert_int_equal(hold(&wire, 40, 0).heading_held, HEADING_UP);
}

static void a_gyroscope_alone_steers(void **state) {
    Wire wire = begin(*state, SCHEME_FOUR_WAY, (DsuReport){.roll = 20.0F});
    assert_int_equal(stream_for(&wire, 1.0).heading_held, HEADING_RIGHT);
}

static void a_key_or_silence_ends_a_tilts_hold(void **state) {
    Wire wire = begin(*state, SCHEME_FOUR_WAY, (DsuReport){.downward = -1.0F});
    assert_int_equal(hold(&wire, 0, 20).heading_held, HEADING_RIGHT);
    motion_update(wire.rig->input, wire.seconds += 1.0);
    assert_int_equal(rig_actions(wire.rig).heading_held, HEADING_NONE);

    assert_int_equal(hold(&wire, 0, 20).heading_held, HEADING_RIGHT);
    rig_key(wire.rig, KEY_UP, true);
    rig_key(wire.rig, KEY_UP, false);
    assert_int_equal(hold(&wire, 0, 20).heading_held, HEADING_NONE);
}

static Calibration calibrate(int32_t count, float wobble) {
    Calibration calibration = calibration_begin(0.0);
    for (int32_t i = 0; i < count; i++) {
        const MotionSample sample = {.spin = vector(0.5F, i % 2 == 0 ? wobble : -wobble, -2.0F)};
        calibration_add(&calibration, &sample, (double)i / (double)RATE_HZ);
    }
    calibration_finish(&calibration, 3.0);
    return calibration;
}

static void calibration_takes_the_mean_and_refuses_movement_or_silence(void **state) {
    (void)state;
    const Calibration still = calibrate(3 * RATE_HZ, 0.5F);
    assert_int_equal(still.state, CALIBRATION_DONE);
    assert_near(glms_vec3_distance(still.drift, vector(0.5F, 0.0F, -2.0F)), 0.0, 1e-4);
    assert_int_equal(calibrate(3 * RATE_HZ, 3.0F).state, CALIBRATION_MOVED);
    assert_int_equal(calibrate(RATE_HZ, 0.5F).state, CALIBRATION_NO_SAMPLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(addresses_are_read_as_people_type_them),
        rig_test(requests_have_the_protocols_layout),
        rig_test(a_short_packet_or_any_flipped_bit_is_refused),
        rig_test(plain_yaw_is_one_for_one_whatever_gravity_reads),
        rig_test(a_turn_about_the_vertical_is_one_for_one_at_any_lean),
        rig_test(sensitivity_invert_and_drift_apply),
        rig_test(nothing_turns_while_held_off_or_paused_or_switched_off),
        rig_test(lost_late_repeated_and_absurd_packets_change_nothing),
        rig_test(a_clock_that_is_zero_stuck_or_coarse_gives_way_to_ours),
        rig_test(a_server_that_restarts_is_followed_and_its_absence_turns_nothing),
        rig_test(only_the_first_slot_or_the_chosen_one_counts),
        rig_test(tremor_is_steadied_and_slow_turning_is_not_lost),
        rig_test(tilt_steers_from_the_pose_at_the_start_with_hysteresis),
        rig_test(level_waits_for_an_accelerometer_that_reports_late),
        rig_test(a_gyroscope_alone_steers),
        rig_test(a_key_or_silence_ends_a_tilts_hold),
        rig_test(calibration_takes_the_mean_and_refuses_movement_or_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
