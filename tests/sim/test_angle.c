#include "testing.h"
#include "vectors.h"

#include "boardwalk/sim/angle.h"
#include "boardwalk/sim/random.h"

#include <float.h>
#include <math.h>

static void sine_and_cosine_agree_with_the_c_library(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 100000; i++) {
        const Angle angle = (Angle)random_next(&random);
        const double radians = angle / 0x1p31 * acos(-1.0);
        assert_near(angle_sin(angle), sin(radians), FLT_EPSILON / 2);
        assert_near(angle_cos(angle), cos(radians), FLT_EPSILON / 2);
    }
}

static void right_angles_are_exact(void **state) {
    (void)state;
    const float sines[] = {0.0F, 1.0F, 0.0F, -1.0F};
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const Angle angle = angle_from_degrees(90.0 * quarter);
        assert_near(angle_sin(angle), sines[quarter], 0.0);
        assert_near(angle_cos(angle), sines[(quarter + 1) % 4], 0.0);
    }
}

static void degrees_wrap_to_half_a_turn_either_way(void **state) {
    (void)state;
    assert_near(angle_degrees(angle_from_degrees(270.0)), -90.0, 0.0);
    assert_near(angle_degrees(angle_from_degrees(-405.0)), -45.0, 0.0);
    assert_near(angle_degrees(angle_from_degrees(180.0)), -180.0, 0.0);
    assert_int_equal(angle_from_turns(1000.0), 0);
    assert_int_equal(angle_from_turns(-1e-12), 0);
}

static void an_angle_survives_the_trip_through_degrees(void **state) {
    (void)state;
    Random random = {2};
    for (int32_t i = 0; i < 10000; i++) {
        const Angle angle = (Angle)random_next(&random);
        assert_int_equal(angle_from_degrees(angle_degrees(angle)), angle);
    }
}

static void yaw_turns_right_and_pitch_turns_up(void **state) {
    (void)state;
    const Angle quarter = angle_from_degrees(90.0);
    assert_same_vector(aim_axes((Aim){0}).forward, vector(0.0F, 0.0F, -1.0F));
    assert_same_vector(aim_axes((Aim){.yaw = quarter}).forward, vector(1.0F, 0.0F, 0.0F));
    assert_same_vector(aim_axes((Aim){.pitch = quarter}).forward, vector(0.0F, 1.0F, 0.0F));
}

static void the_axes_of_any_aim_are_square_and_never_roll(void **state) {
    (void)state;
    Random random = {3};
    for (int32_t i = 0; i < 1000; i++) {
        const uint64_t bits = random_next(&random);
        const AimAxes axes = aim_axes((Aim){(Angle)bits, (Angle)(bits >> 32)});
        assert_near(glms_vec3_norm(axes.forward), 1.0, 1e-6);
        assert_near(glms_vec3_norm(axes.up), 1.0, 1e-6);
        assert_near(glms_vec3_dot(axes.forward, axes.up), 0.0, 1e-6);
        assert_same_vector(glms_vec3_cross(axes.forward, axes.up), axes.right);
        assert_near(axes.right.y, 0.0, 0.0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_the_c_library),
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(degrees_wrap_to_half_a_turn_either_way),
        cmocka_unit_test(an_angle_survives_the_trip_through_degrees),
        cmocka_unit_test(yaw_turns_right_and_pitch_turns_up),
        cmocka_unit_test(the_axes_of_any_aim_are_square_and_never_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
