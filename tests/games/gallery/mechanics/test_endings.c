// How a stage ends, and what it is then worth.

#include "players/stage_rig.h"
#include "testing.h"

#include "games/gallery/rules/levels/goal.h"

static void wait_for_the_clock_to_stop(Run *run) {
    while (state_of(run)->phase <= LEVEL_PLAYING) {
        stage_rig_wait(run, TICK_SECONDS);
    }
}

static Record record_of(const Run *run) {
    Record record = {0};
    assert_true(run->rules->result(run->content, run->state, &record));
    return record;
}

static void a_medal_is_won_as_soon_as_the_clock_stops(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, "'targets': [{'at': [0, 2, 0]}]");
    stage_rig_shoot(run, 0);
    wait_for_the_clock_to_stop(run);
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
    const Record early = record_of(run);
    const uint32_t feats = run->rules->feats(run->content, run->state);
    assert_true(feats == feat_of_medal(0, MEDAL_SILVER));

    stage_rig_wait(run, 2.0);
    assert_int_equal(run_stage(run), RUN_OVER);
    assert_int_equal(record_of(run).score, early.score);
    assert_memory_equal(record_of(run).stats, early.stats, sizeof early.stats);
}

static void a_body_that_is_lost_has_escaped(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'venue': 'roof', 'targets': [{'shape': 'box', 'size': [1, 1, 1], "
                    "'at': [0, 5, -7], 'motion': {'kind': 'rigid', 'velocity': [30, 0, 0]}, "
                    "'effect': {'kind': 'score'}}]");
    assert_int_equal(stage_rig_wait_for(run, 5.0, GALLERY_EVENT_ESCAPE), 1);
    assert_int_equal(state_of(run)->phase, LEVEL_LOST);
}

static void a_clock_that_waits_starts_at_an_escape(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', 'seconds': 2, 'clock_waits_for_hit': true, "
                    "'targets': [{'stay': 1}]");
    wait_for_the_clock_to_stop(run);
    assert_near(seconds_in(state_of(run)->tick), 3.0, 0.05);
}

static void no_stage_outlasts_the_limit(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, "'clock_waits_for_hit': true, 'targets': [{}]");
    wait_for_the_clock_to_stop(run);
    assert_near(seconds_in(state_of(run)->tick), MAX_STAGE_SECONDS, 0.05);
}

static void the_last_shot_may_let_a_weight_fall(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'ammo': 1, 'targets': [{'at': [0, 4, -2], 'effect': {'kind': 'crush'}, "
                    "'motion': {'kind': 'drop', 'height': 2, 'seconds': 2}}, "
                    "{'at': [0, 2, -2], 'effect': {'kind': 'none'}}]");
    stage_rig_shoot(run, 0);
    wait_for_the_clock_to_stop(run);
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
    assert_true(stats_of(run)->points > 0);
}

static void a_target_that_a_ride_has_passed_escapes_only_once(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'venue': 'ghost-train', 'seconds': 10, 'ride': {'from_z': 0, 'to_z': -10}, "
                    "'targets': [{'at': [0, 2, -3], 'again': 0.5}]");
    assert_int_equal(stage_rig_wait_for(run, 9.0, GALLERY_EVENT_ESCAPE), 1);
    assert_int_equal(goal_targets_left(gallery_of(run)), 0);
}

static void showing_a_group_again_does_not_forgive_its_escapes(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'seconds': 12, 'targets': [{'group': 'a', 'count': 3, 'stay': 0.5}, "
                    "{'at': [0, 3, -2]}], "
                    "'triggers': [{'after': 1, 'show': 'a'}, {'after': 1.1, 'hide': 'a'}]");
    stage_rig_wait(run, 1.5);
    stage_rig_shoot(run, 3);
    wait_for_the_clock_to_stop(run);
    assert_near(stats_of(run)->time_points, 100 * seconds_in(stats_of(run)->ticks_left) / 4, 1.0);
}

static void a_stage_is_cleared_although_the_bell_beats_a_trigger(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'seconds': 3, 'targets': [{'group': 'a', 'at': [0, 2, 0]}], "
                    "'triggers': [{'when': 'down', 'group': 'a', 'after': 9, 'say': 'Late'}]");
    stage_rig_shoot(run, 0);
    wait_for_the_clock_to_stop(run);
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_medal_is_won_as_soon_as_the_clock_stops),
        stage_test(a_body_that_is_lost_has_escaped),
        stage_test(a_clock_that_waits_starts_at_an_escape),
        stage_test(no_stage_outlasts_the_limit),
        stage_test(the_last_shot_may_let_a_weight_fall),
        stage_test(a_target_that_a_ride_has_passed_escapes_only_once),
        stage_test(showing_a_group_again_does_not_forgive_its_escapes),
        stage_test(a_stage_is_cleared_although_the_bell_beats_a_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
