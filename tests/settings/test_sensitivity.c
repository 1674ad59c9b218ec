#include "testing.h"

#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/settings/settings_table.h"

static double cm_per_360(MouseScale scale, double sensitivity, double dpi) {
    return mouse_cm_per_360(
        &(MouseSettings){.scale = scale, .sensitivity = sensitivity, .dpi = dpi});
}

static void a_sensitivity_from_another_game_turns_as_it_does_there(void **state) {
    (void)state;
    assert_near(cm_per_360(MOUSE_SCALE_SOURCE, 1.0, 800.0), 51.95, 0.005);
    assert_near(cm_per_360(MOUSE_SCALE_VALORANT, 0.4, 800.0), 40.82, 0.005);
    assert_near(cm_per_360(MOUSE_SCALE_OVERWATCH, 6.5, 1000.0), 21.31, 0.005);
    assert_near(cm_per_360(MOUSE_SCALE_FORTNITE, 8.0, 800.0), 25.72, 0.005);
    assert_near(cm_per_360(MOUSE_SCALE_RAINBOW_SIX, 10.0, 400.0), 39.90, 0.005);
}

static void a_custom_yaw_multiplies_the_sensitivity(void **state) {
    (void)state;
    const MouseSettings mouse = {MOUSE_SCALE_CUSTOM, .sensitivity = 2.0, .dpi = 800.0,
                                 .yaw = 0.1125};
    assert_near(mouse_degrees_per_count(&mouse), 0.225, 1e-12);
}

static void a_distance_is_kept_at_any_dpi(void **state) {
    (void)state;
    assert_near(cm_per_360(MOUSE_SCALE_CM_PER_360, 30.0, 400.0), 30.0, 1e-9);
    assert_near(cm_per_360(MOUSE_SCALE_CM_PER_360, 30.0, 3200.0), 30.0, 1e-9);
}

static void moving_the_stated_distance_makes_one_whole_turn(void **state) {
    (void)state;
    const MouseSettings mouse = {MOUSE_SCALE_CM_PER_360, .sensitivity = 25.4, .dpi = 800.0};
    const double counts_in_ten_inches = 8000.0;
    assert_near(mouse_degrees_per_count(&mouse) * counts_in_ten_inches, 360.0, 1e-9);
}

static void any_distance_carries_over_to_every_scale(void **state) {
    (void)state;
    MouseSettings mouse = {MOUSE_SCALE_VALORANT, .sensitivity = 0.4, .dpi = 800.0, .yaw = 0.1125};
    const double distance = mouse_cm_per_360(&mouse);
    for (int32_t scale = MOUSE_SCALE_CM_PER_360; scale >= 0; scale--) {
        mouse.scale = (MouseScale)scale;
        mouse_set_cm_per_360(&mouse, distance);
        assert_near(mouse_cm_per_360(&mouse), distance, 1e-9);
    }
    assert_near(mouse.sensitivity, 1.2727, 0.00005);
}

static void a_field_of_view_is_read_in_its_games_convention(void **state) {
    (void)state;
    assert_near(fov_to_vertical(fov_convention(MOUSE_SCALE_SOURCE, 1.6), 90.0), 73.74, 0.005);
    assert_near(fov_to_vertical(fov_convention(MOUSE_SCALE_VALORANT, 1.6), 103.0), 70.53, 0.005);
    assert_near(fov_from_vertical(fov_convention(MOUSE_SCALE_OVERWATCH, 1.6), 73.74), 106.26,
                0.005);
    assert_near(fov_to_vertical(fov_convention(MOUSE_SCALE_RAINBOW_SIX, 1.6), 84.0), 84.0, 1e-9);
}

static void choosing_a_game_brings_its_field_of_view_unless_the_player_has_their_own(void **state) {
    (void)state;
    Settings settings = settings_defaults();
    const double distance = mouse_cm_per_360(&settings.mouse);
    for (MouseScale scale = MOUSE_SCALE_CM_PER_360; scale >= MOUSE_SCALE_VALORANT; scale--) {
        settings_change_scale(&settings, scale, 1.6);
    }
    assert_near(settings.view.field_of_view, 70.53, 0.005);
    assert_near(mouse_cm_per_360(&settings.mouse), distance, 1e-9);
    settings.view.field_of_view = 66.0;
    settings_change_scale(&settings, MOUSE_SCALE_SOURCE, 1.6);
    assert_near(settings.view.field_of_view, 66.0, 0.0);
    assert_near(fov_to_vertical(fov_convention(MOUSE_SCALE_CALL_OF_DUTY, 4.0 / 3.0), 90), 73.74,
                0.005);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensitivity_from_another_game_turns_as_it_does_there),
        cmocka_unit_test(choosing_a_game_brings_its_field_of_view_unless_the_player_has_their_own),
        cmocka_unit_test(a_custom_yaw_multiplies_the_sensitivity),
        cmocka_unit_test(any_distance_carries_over_to_every_scale),
        cmocka_unit_test(a_field_of_view_is_read_in_its_games_convention),
        cmocka_unit_test(a_distance_is_kept_at_any_dpi),
        cmocka_unit_test(moving_the_stated_distance_makes_one_whole_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
