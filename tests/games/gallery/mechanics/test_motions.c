#include "players/stage_rig.h"
#include "testing.h"

#include "games/gallery/rules/levels/player.h"
#include "games/gallery/rules/midway.h"
#include "games/gallery/rules/targets/pose.h"

static vec3s centre_after(const Run *run, int32_t target, double seconds) {
    return target_centre(gallery_of(run), target, seconds * (double)TICKS_PER_SECOND);
}

static void assert_at(vec3s found, float x, float y, float z) {
    if (glms_vec3_distance(found, vector(x, y, z)) > 1e-3F) {
        fail_msg("at %g %g %g, and not %g %g %g", found.x, found.y, found.z, x, y, z);
    }
}

static void formations_place_rows_grids_and_pyramids(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [-2, 1, 0], 'step': [1, 0, 0], 'columns': 2, "
                    "'row_step': [0, 1, -1], 'count': 4},"
                    "{'at': [1, 0, 0], 'places': [[0, 1, 0], [0, 3, 0]]},"
                    "{'at': [2, 0, -3], 'shape': 'box', 'size': [0.47, 0.498, 1], 'pyramid': 2}]");
    assert_at(centre_after(run, 3, 0.0), -1.0F, 2.0F, -1.0F);
    assert_at(centre_after(run, 5, 0.0), 1.0F, 3.0F, 0.0F);
    assert_at(centre_after(run, 6, 0.0), 1.75F, 0.251F, -3.0F);
    assert_at(centre_after(run, 8, 0.0), 2.0F, 0.751F, -3.0F);
}

static void a_pass_goes_through_its_points_and_then_escapes(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'motion': {'kind': 'pass', 'seconds': 4, 'path': "
                    "[[-3, 1, 0], [0, 4, -2], [3, 1, 0]]}}]");
    assert_at(centre_after(run, 0, 0.0), -3.0F, 1.0F, 0.0F);
    assert_at(centre_after(run, 0, 2.0), 0.0F, 4.0F, -2.0F);
    assert_int_equal(stage_rig_wait_for(run, 3.9, GALLERY_EVENT_ESCAPE), 0);
    assert_int_equal(stage_rig_wait_for(run, 0.2, GALLERY_EVENT_ESCAPE), 1);
}

static void orbits_and_swings_keep_to_their_circles(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [0, 2, -2], 'count': 4, 'motion': {'kind': 'orbit', "
                    "'radius': 1, 'seconds': 8, 'level': true}},"
                    "{'at': [0, 5, 0], 'motion': {'kind': 'swing', 'radius': 2, 'seconds': 4, "
                    "'degrees': 90}}]");
    assert_at(centre_after(run, 0, 0.0), 0.0F, 2.0F, -3.0F);
    assert_at(centre_after(run, 1, 2.0), 0.0F, 2.0F, -1.0F);
    assert_at(centre_after(run, 4, 0.0), 0.0F, 3.0F, 0.0F);
    assert_at(centre_after(run, 4, 1.0), -2.0F, 5.0F, 0.0F);
}

static void a_carried_target_moves_with_its_carrier_on_either_side(void **state) {
    Run *run = *state;
    float sides = 0.0F;
    for (uint64_t seed = 0; seed < 16; seed++) {
        stage_rig_begin(run, seed,
                        "'targets': [{'group': 'cart', 'either_side': true, 'motion': {'kind': "
                        "'loop', 'seconds': 4, 'path': [[1, 1, 0], [3, 1, 0]]}},"
                        "{'carrier': 'cart', 'at': [0, 1, 0]}]");
        const float side = copysignf(1.0F, centre_after(run, 0, 0.0).x);
        assert_at(centre_after(run, 1, 1.0), 2.0F * side, 2.0F, 0.0F);
        sides += side;
    }
    assert_true(fabsf(sides) < 16.0F);
}

static void hits_drive_a_target_along_its_path_in_equal_steps(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'motion': {'kind': 'driven', 'path': [[-2, 2, 0], [2, 2, 0]]}, "
                    "'effect': {'hits': 4}}]");
    for (int32_t hit = 0; hit < 4; hit++) {
        stage_rig_wait(run, 0.5);
        assert_at(target_centre(gallery_of(run), 0, state_of(run)->tick), (float)(hit - 2), 2.0F,
                  0.0F);
        stage_rig_shoot(run, 0);
    }
    assert_true(state_of(run)->targets[0].down);
}

static void swaps_never_jump_and_leave_one_target_in_each_place(void **state) {
    Run *run = *state;
    uint32_t ends_of_first = 0;
    for (uint64_t seed = 0; seed < 48; seed++) {
        stage_rig_begin(run, seed,
                        "'targets': [{'at': [0, 2, 0], 'step': [1, 0, 0], 'count': 4, 'motion': "
                        "{'kind': 'swap', 'swaps': 5, 'seconds': 0.4, 'after': 1}}]");
        stage_rig_wait(run, 0.1);
        uint32_t ends = 0;
        for (int32_t i = 0; i < 4; i++) {
            assert_at(centre_after(run, i, 1.0), (float)i, 2.0F, 0.0F);
            for (int32_t step = 0; step < 400; step++) {
                assert_true(glms_vec3_distance(centre_after(run, i, 0.01 * step),
                                               centre_after(run, i, 0.01 * (step + 1))) < 0.2F);
            }
            const float end = roundf(centre_after(run, i, 3.0).x);
            assert_at(centre_after(run, i, 9.0), end, 2.0F, 0.0F);
            ends |= 1U << (int32_t)end;
            ends_of_first |= i == 0 ? ends : 0;
        }
        assert_int_equal(ends, 0xF);
    }
    assert_int_equal(ends_of_first, 0xF);
}

static void a_hopper_moves_on_at_each_hit(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'motion': {'kind': 'hop', 'path': [[-2, 2, 0], [2, 3, 0]]}, "
                    "'effect': {'hits': 9}}]");
    for (int32_t hit = 0; hit < 3; hit++) {
        stage_rig_wait(run, 0.5);
        assert_near(target_centre(gallery_of(run), 0, state_of(run)->tick).x, hit % 2 == 0 ? -2 : 2,
                    1e-5);
        stage_rig_shoot(run, 0);
    }
}

static void a_free_wheel_rests_until_it_loses_a_plate_and_then_its_heavy_side_falls(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'targets': [{'at': [0, 3, -2], 'count': 5, 'motion': {'kind': 'wheel', 'radius': 1.2}}]");
    stage_rig_wait(run, 5.0);
    assert_near(state_of(run)->sets[0].turns_per_second, 0.0, 1e-3);
    stage_rig_shoot(run, 1);
    stage_rig_wait(run, 1.0);
    assert_true(state_of(run)->sets[0].turns_per_second < -0.05F);
}

static void a_paddle_is_on_the_right_while_it_is_down_and_then_swings_back(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', 'targets': [{'at': [0, 3, -2], 'rearm': 3, "
                    "'motion': {'kind': 'flip', 'radius': 1}}]");
    assert_near(target_centre(gallery_of(run), 0, state_of(run)->tick).x, -1.0, 1e-3);
    stage_rig_shoot(run, 0);
    stage_rig_wait(run, 0.5);
    assert_near(target_centre(gallery_of(run), 0, state_of(run)->tick).x, 1.0, 1e-3);
    stage_rig_wait(run, 3.0);
    assert_near(target_centre(gallery_of(run), 0, state_of(run)->tick).x, -1.0, 1e-3);
}

static void the_spoke_of_a_fallen_plate_stays_until_its_set_is_hidden(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', 'triggers': [{'after': 4, 'hide': 'star'}], 'targets': ["
                    "{'group': 'star', 'at': [0, 3, -2], 'count': 5, 'support': 'spoke', "
                    "'motion': {'kind': 'wheel', 'radius': 1.2}}]");
    stage_rig_shoot(run, 0);
    assert_true(state_of(run)->targets[0].down && target_keeps_support(gallery_of(run), 0));
    stage_rig_wait(run, 4.0);
    assert_false(target_keeps_support(gallery_of(run), 0));
}

static void targets_are_slower_and_larger_on_easy_and_have_more_shots(void **state) {
    Run *run = *state;
    float before[] = {0.0F, INFINITY, INFINITY};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        run->options = midway_options(0, difficulty);
        stage_rig_begin(run, 1,
                        "'ammo': 10, 'targets': [{'motion': {'kind': 'pass', 'seconds': 4, "
                        "'path': [[0, 1, 0], [4, 1, 0]]}}]");
        const Disc disc = target_disc(gallery_of(run), 0, TICKS_PER_SECOND);
        assert_true(disc.centre.x > before[0] && disc.radius < before[1]);
        assert_true((float)state_of(run)->shooters[0].ammo < before[2]);
        before[0] = disc.centre.x;
        before[1] = disc.radius;
        before[2] = (float)state_of(run)->shooters[0].ammo;
    }
}

static void a_ride_carries_the_player_past_targets_which_then_escape(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'venue': 'sea', 'seconds': 10, 'ride': {'from_z': -10, 'to_z': -50}, 'targets': ["
        "{'at': [0, 2, -30], 'within': 12}, {'rides': true, 'at': [0, 1, -5]}]");
    assert_near(state_of(run)->eye.z, -10.0, 1e-4);
    assert_int_equal(stage_rig_wait_for(run, 1.9, GALLERY_EVENT_APPEAR), 0);
    assert_int_equal(stage_rig_wait_for(run, 2.1, GALLERY_EVENT_APPEAR), 1);
    assert_int_equal(stage_rig_wait_for(run, 1.0, GALLERY_EVENT_ESCAPE), 1);
    assert_near(state_of(run)->eye.z, -30.0, 1e-3);
    assert_near(target_centre(gallery_of(run), 1, state_of(run)->tick).z, -35.0, 1e-3);
}

static void a_walk_never_enters_a_solid_or_jumps(void **state) {
    Run *run = *state;
    Random random = {1};
    stage_rig_begin(
        run, 1, "'venue': 'roof', 'walks': true, 'seconds': 600, 'targets': [{'at': [0, 9, 0]}]");
    GalleryCommand command = {.move_forward = INT8_MAX};
    float farthest = 0.0F;
    for (int32_t tick = 0; tick < 400 * TICKS_PER_SECOND; tick++) {
        command.guns[0].aim.yaw =
            tick % 200 == 0 ? (Angle)random_next(&random) : command.guns[0].aim.yaw;
        run_apply(run, &command);
        const Stage *stage = gallery_stage(gallery_of(run));
        assert_true(player_fits(stage, state_of(run)->eye));
        assert_true(glms_vec3_distance(state_of(run)->eye, state_of(run)->previous_eye) < 0.05F);
        farthest = fmaxf(farthest, glms_vec3_distance(state_of(run)->eye, stage->room.start));
    }
    assert_true(farthest > 10.0F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(formations_place_rows_grids_and_pyramids),
        stage_test(a_pass_goes_through_its_points_and_then_escapes),
        stage_test(orbits_and_swings_keep_to_their_circles),
        stage_test(a_carried_target_moves_with_its_carrier_on_either_side),
        stage_test(hits_drive_a_target_along_its_path_in_equal_steps),
        stage_test(swaps_never_jump_and_leave_one_target_in_each_place),
        stage_test(a_hopper_moves_on_at_each_hit),
        stage_test(a_free_wheel_rests_until_it_loses_a_plate_and_then_its_heavy_side_falls),
        stage_test(a_paddle_is_on_the_right_while_it_is_down_and_then_swings_back),
        stage_test(the_spoke_of_a_fallen_plate_stays_until_its_set_is_hidden),
        stage_test(targets_are_slower_and_larger_on_easy_and_have_more_shots),
        stage_test(a_ride_carries_the_player_past_targets_which_then_escape),
        stage_test(a_walk_never_enters_a_solid_or_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
