#include "players/stage_rig.h"
#include "testing.h"

#include "games/gallery/rules/gun/gun.h"
#include "games/gallery/rules/levels/scoring.h"

#define BIG_TARGET "'targets': [{'at': [0, 2, -2], 'radius': 1, 'effect': {'hits': 200}}]"

// Returns the share of the time for which the gun was overheated.
static double hold_fire(Run *run, vec3s point, int32_t seconds) {
    int32_t hot_ticks = 0;
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        run_apply(run, &(GalleryCommand){.guns[0].aim = stage_rig_aim_at(run, point),
                                         .guns[0].fire_held = true});
        hot_ticks += state_of(run)->shooters[0].is_overheated;
    }
    return seconds_in(hot_ticks) / seconds;
}

static void every_gun_but_the_classic_overheats_on_misses_and_none_on_hits(void **state) {
    Run *run = *state;
    for (GunId gun = 0; gun < GUN_COUNT; gun++) {
        char keys[256];
        text_format(keys, sizeof keys, "'gun': '%s', " BIG_TARGET, GUN_IDS[gun]);
        stage_rig_begin(run, 1, keys);
        assert_int_equal(hold_fire(run, vector(3.0F, 5.0F, -2.0F), 20) > 0.25, gun != GUN_CLASSIC);
        stage_rig_begin(run, 1, keys);
        assert_near(hold_fire(run, vector(0.0F, 2.0F, -2.0F), 10), 0.0, 0.0);
        assert_true(stats_of(run)->hits > 10);
    }
}

static void a_click_on_a_hot_gun_is_answered_and_never_fires_later(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, BIG_TARGET);
    while (!state_of(run)->shooters[0].is_overheated) {
        run_apply(run, &(GalleryCommand){.guns[0].aim.yaw = angle_from_degrees(90.0),
                                         .guns[0].fire_held = true});
    }
    const int32_t shots = stats_of(run)->shots;
    stage_rig_wait(run, 0.2);
    assert_int_equal(stage_rig_fire_at(run, GLMS_VEC3_ZERO, GALLERY_EVENT_EMPTY), 1);
    stage_rig_wait(run, 2.0);
    assert_true(gun_can_fire(gallery_of(run)) && stats_of(run)->shots == shots);
}

static void the_last_ball_may_win_more_and_otherwise_ends_the_stage(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'ammo': 1, 'targets': [{'at': [-2, 2, 0], 'effect': {'ammo': 2}}, {'at': [2, 2, 0]}]");
    stage_rig_shoot(run, 0);
    stage_rig_miss(run);
    assert_true(state_of(run)->phase == LEVEL_PLAYING && state_of(run)->shooters[0].ammo == 1);
    stage_rig_miss(run);
    assert_int_equal(state_of(run)->phase, LEVEL_EXPIRED);
}

static void a_rifle_goes_through_a_line_and_each_further_target_pays_more(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'gun': 'rifle', 'targets': [{'at': [0, 1.7, 0], 'step': [0, 0, -1], 'count': 3, "
        "'radius': 0.6, 'effect': {'points': 1}}]");
    assert_int_equal(stage_rig_fire_at(run, vector(0.0F, 1.7F, 0.0F), GALLERY_EVENT_HIT), 3);
    assert_true(stats_of(run)->points == 1 + 2 + 3 && stats_of(run)->hits == 1);
}

static void only_a_falling_ring_stays_on_a_peg(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, "'targets': [{'shape': 'peg', 'at': [0, 4.5, 0]}]");
    stage_rig_shoot(run, 0);
    assert_int_equal(stats_of(run)->hits, 0);
    stage_rig_begin(run, 1, "'gun': 'rings', 'targets': [{'shape': 'peg', 'at': [0, 1.2, -2]}]");
    stage_rig_shoot(run, 0);
    assert_true(stats_of(run)->hits == 1 && state_of(run)->balls[0].status == BALL_UNUSED);
}

static void a_ball_that_falls_in_the_sea_splashes_and_one_in_the_sky_is_soon_a_miss(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'venue': 'sea', 'ride': {'from_z': -10, 'to_z': -10}, 'targets': [{'at': [9, 9, -20]}]");
    const vec3s ahead = glms_vec3_add(state_of(run)->eye, vector(0.0F, -1.7F, -6.0F));
    assert_int_equal(stage_rig_fire_at(run, ahead, GALLERY_EVENT_SPLASH), 1);
    const int32_t fired = state_of(run)->tick;
    stage_rig_miss(run);
    assert_true(state_of(run)->has_erred && state_of(run)->tick - fired <= TICKS_PER_SECOND);
}

static int32_t score_of_row(Run *run, double pause_seconds, int32_t misses, float off_centre) {
    stage_rig_begin(run, 1, "'targets': [{'at': [-3, 2, -2], 'step': [1, 0, 0], 'count': 7}]");
    for (int32_t i = 0; i < 7; i++) {
        stage_rig_wait(run, pause_seconds);
        if (i < misses) {
            stage_rig_miss(run);
        }
        stage_rig_fire_at(run, vector((float)i - 3.0F, 2.0F + off_centre, -2.0F),
                          GALLERY_EVENT_HIT);
    }
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
    return scoring_level_points(gallery_of(run), 0);
}

static void speed_accuracy_and_precision_each_score(void **state) {
    Run *run = *state;
    const int32_t best = score_of_row(run, 0.1, 0, 0.0F);
    const int32_t from_hits = stats_of(run)->points;
    assert_true(score_of_row(run, 1.5, 0, 0.0F) < best - 900 && stats_of(run)->points < from_hits);
    assert_true(score_of_row(run, 0.1, 1, 0.0F) < best && stats_of(run)->points < from_hits);
    assert_true(score_of_row(run, 0.1, 0, 0.35F) < best - 500);
}

static void letting_everything_escape_wins_nothing(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, "'ammo': 9, 'lives': 3, 'targets': [{'at': [0, 2, 0], 'stay': 1}]");
    stage_rig_wait(run, 3.0);
    assert_int_equal(state_of(run)->phase, LEVEL_LOST);
    assert_int_equal(scoring_total(gallery_of(run)).points, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(every_gun_but_the_classic_overheats_on_misses_and_none_on_hits),
        stage_test(a_click_on_a_hot_gun_is_answered_and_never_fires_later),
        stage_test(the_last_ball_may_win_more_and_otherwise_ends_the_stage),
        stage_test(a_rifle_goes_through_a_line_and_each_further_target_pays_more),
        stage_test(only_a_falling_ring_stays_on_a_peg),
        stage_test(a_ball_that_falls_in_the_sea_splashes_and_one_in_the_sky_is_soon_a_miss),
        stage_test(speed_accuracy_and_precision_each_score),
        stage_test(letting_everything_escape_wins_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
