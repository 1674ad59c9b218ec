#include "players/stage_rig.h"
#include "testing.h"

#include "games/gallery/rules/effects/effects.h"
#include "games/gallery/rules/levels/goal.h"
#include "games/gallery/rules/targets/pose.h"

#define ROW "'at': [-3, 2.5, -2], 'step': [1.1, 0, 0], "

static const Target *targets_of(const Run *run) {
    return state_of(run)->targets;
}

// -1 if there is none.
static int32_t first_unwanted(const Run *run) {
    for (int32_t i = 0; i < gallery_stage(gallery_of(run))->target_count; i++) {
        if (target_is_standing(&targets_of(run)[i]) && !targets_of(run)[i].is_marked &&
            !target_is_wanted(gallery_of(run), i)) {
            return i;
        }
    }
    return -1;
}

static void armour_takes_its_hits_shrinks_and_pays_more_for_each(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [0, 2, -2], 'radius': 0.8, 'effect': "
                    "{'points': 10, 'growth': 100, 'hits': 3, 'shrink': 0.5}}]");
    for (int32_t hit = 0; hit < 3; hit++) {
        assert_false(targets_of(run)[0].down);
        assert_near(target_disc(gallery_of(run), 0, 0.0).radius, 0.8 - 0.2 * hit, 1e-6);
        stage_rig_wait(run, 3.0);
        stage_rig_shoot(run, 0);
    }
    assert_true(targets_of(run)[0].down);
    assert_int_equal(stats_of(run)->points, 10 + 110 + 210);
}

static void a_decoy_costs_the_penalty_and_the_streak_and_an_obstacle_only_the_streak(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'lives': 3, 'penalty': {'points': 30, 'seconds': 2, 'lives': 1}, 'targets': ["
                    "{" ROW "'count': 3, 'effect': {'points': 50}},"
                    "{'at': [1, 2, -2], 'effect': {'kind': 'penalty'}},"
                    "{'at': [3, 2, -2], 'effect': {'kind': 'none'}}]");
    assert_int_equal(goal_targets_left(gallery_of(run)), 3);
    stage_rig_wait(run, 3.0);
    stage_rig_shoot(run, 0);
    stage_rig_shoot(run, 4);
    assert_true(state_of(run)->shooters[0].streak == 0 && stats_of(run)->points == 50 &&
                !targets_of(run)[4].down);
    stage_rig_wait(run, 3.0);
    stage_rig_shoot(run, 1);
    stage_rig_shoot(run, 3);
    assert_true(state_of(run)->shooters[0].streak == 0 && stats_of(run)->points == 70);
    assert_int_equal(state_of(run)->tick + stats_of(run)->ticks_left, 28 * TICKS_PER_SECOND);
    assert_int_equal(goal_lives_left(gallery_of(run)), 2);
}

static void every_seed_makes_the_same_number_of_decoys_but_not_the_same_ones(void **state) {
    Run *run = *state;
    uint32_t ever = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        stage_rig_begin(run, seed, "'targets': [{" ROW "'count': 6, 'decoys': 2}]");
        assert_int_equal(goal_targets_left(gallery_of(run)), 4);
        for (int32_t i = 0; i < 6; i++) {
            const bool is_decoy = targets_of(run)[i].role == ROLE_DECOY;
            assert_string_equal(target_look(gallery_of(run), i), is_decoy ? "bomb" : "bullseye");
            ever |= (uint32_t)is_decoy << i;
        }
    }
    assert_int_equal(ever, 0x3F);
}

static void a_pair_falls_together_and_a_mismatch_lets_go_of_the_first(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 2, "'targets': [{" ROW "'count': 6, 'effect': {'kind': 'pair'}}]");
    stage_rig_shoot(run, 0);
    stage_rig_shoot(run, first_unwanted(run));
    assert_true(!targets_of(run)[0].is_marked && stats_of(run)->points == 0);
    assert_int_equal(state_of(run)->shooters[0].streak, 0);
    stage_rig_shoot(run, 0);
    const int32_t partner = stage_rig_first_wanted(run);
    assert_int_equal(targets_of(run)[partner].number, targets_of(run)[0].number);
    stage_rig_shoot(run, partner);
    assert_true(targets_of(run)[0].down && targets_of(run)[partner].down);
    assert_int_equal(goal_targets_left(gallery_of(run)), 4);
}

static void a_hidden_pair_that_is_matched_is_two_hits(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 2,
                    "'targets': [{" ROW "'count': 4, 'effect': {'kind': 'pair', 'hidden': true}}]");
    stage_rig_shoot(run, 0);
    assert_int_equal(stats_of(run)->hits, 0);
    stage_rig_shoot(run, stage_rig_first_wanted(run));
    assert_int_equal(stats_of(run)->hits, 2);
}

static void hidden_faces_show_at_first_and_when_they_are_turned(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 2,
                    "'targets': [{" ROW "'count': 4, 'effect': {'kind': 'pair', 'hidden': true}}]");
    assert_int_not_equal(target_number_shown(gallery_of(run), 0), 0);
    stage_rig_wait(run, 3.0);
    assert_int_equal(target_number_shown(gallery_of(run), 0), 0);
    stage_rig_shoot(run, 0);
    assert_int_not_equal(target_number_shown(gallery_of(run), 0), 0);
    assert_int_equal(target_number_shown(gallery_of(run), 1), 0);
    assert_int_equal(state_of(run)->shooters[0].streak, 0);
}

static void every_sum_can_be_made_and_a_wrong_term_is_a_penalty(void **state) {
    Run *run = *state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        stage_rig_begin(run, seed,
                        "'targets': [{" ROW "'count': 6, 'effect': {'kind': 'sum', 'rounds': 5}}]");
        const SetState *sum = &state_of(run)->sets[0];
        while (!state_of(run)->has_erred) {
            const int32_t wrong = first_unwanted(run);
            stage_rig_shoot(run, wrong >= 0 ? wrong : stage_rig_first_wanted(run));
        }
        assert_true(sum->step == 0 && state_of(run)->shooters[0].streak == 0);
        while (state_of(run)->phase == LEVEL_PLAYING) {
            const SetState before = *sum;
            const int32_t term = stage_rig_first_wanted(run);
            assert_true(term >= 0);
            stage_rig_shoot(run, term);
            assert_int_equal(sum->rounds - before.rounds,
                             before.step + targets_of(run)[term].number == before.goal);
        }
        assert_true(state_of(run)->phase == LEVEL_CLEARED && sum->rounds == 5);
    }
}

static void exactly_one_differs_in_each_round_of_a_pick(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 4,
                    "'targets': [{" ROW "'count': 5, 'effect': {'kind': 'pick', 'rounds': 8}}]");
    stage_rig_shoot(run, first_unwanted(run));
    assert_true(state_of(run)->has_erred && stage_rig_first_wanted(run) < 0);
    for (int32_t round = 0; round < 8; round++) {
        stage_rig_wait(run, 0.8);
        const int32_t odd = stage_rig_first_wanted(run);
        for (int32_t i = 0; i < 5; i++) {
            assert_true(target_is_standing(&targets_of(run)[i]));
            assert_int_equal(targets_of(run)[i].number == targets_of(run)[(odd + 1) % 5].number,
                             i != odd);
        }
        stage_rig_shoot(run, odd);
    }
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
}

// Returns how many notes there were.
static int32_t listen(Run *run, int32_t notes[MAX_SEQUENCE]) {
    int32_t count = 0;
    while (stage_rig_first_wanted(run) < 0) {
        if (stage_rig_wait_for(run, TICK_SECONDS, GALLERY_EVENT_NOTE) > 0) {
            notes[count++] = ((const GalleryEvents *)run->events)->list[0].target;
        }
    }
    return count;
}

static void a_tune_that_is_played_back_grows_and_one_that_is_not_repeats(void **state) {
    Run *run = *state;
    int32_t notes[MAX_SEQUENCE] = {0};
    stage_rig_begin(run, 5,
                    "'targets': [{" ROW "'count': 4, 'effect': {'kind': 'echo', 'rounds': 3}}]");
    assert_int_equal(listen(run, notes), 2);
    stage_rig_shoot(run, notes[1]);
    for (int32_t length = 2; length <= 4; length++) {
        assert_int_equal(listen(run, notes), length);
        for (int32_t i = 0; i < length; i++) {
            stage_rig_shoot(run, notes[i]);
        }
    }
    assert_true(state_of(run)->phase == LEVEL_CLEARED && stats_of(run)->hits == 9);
}

static void a_target_that_is_followed_scores_only_after_its_last_swap(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [-1, 2, 0], 'step': [2, 0, 0], 'count': 2, 'motion': "
                    "{'kind': 'swap', 'swaps': 3, 'seconds': 0.5, 'after': 2}, "
                    "'effect': {'kind': 'follow'}}]");
    assert_int_equal(stage_rig_fire_at(run, vector(-1.0F, 2.0F, 0.0F), GALLERY_EVENT_HIT), 0);
    assert_int_equal(stage_rig_first_wanted(run), -1);
    stage_rig_wait(run, 3.5);
    assert_int_equal(stage_rig_fire_at(run, vector(-1.0F, 2.0F, 0.0F), GALLERY_EVENT_HIT), 1);
    assert_true(targets_of(run)[1].down);
}

static void a_juggled_target_stays_up_only_while_it_is_hit(void **state) {
    Run *run = *state;
    const char *const stage =
        "'gun': 'rifle', 'targets': [{'at': [0, 1.5, -2], 'motion': {'kind': "
        "'toss', 'velocity': [0, 3, 0]}, 'effect': {'kind': 'juggle', 'hits': 6}}]";
    stage_rig_begin(run, 1, stage);
    assert_int_equal(stage_rig_wait_for(run, 2.0, GALLERY_EVENT_ESCAPE), 1);
    stage_rig_begin(run, 1, stage);
    for (int32_t hit = 0; hit < 6; hit++) {
        stage_rig_wait(run, 0.9);
        stage_rig_shoot(run, 0);
    }
    assert_true(targets_of(run)[0].down && state_of(run)->shooters[0].streak == 6);
}

static void an_explosion_runs_along_a_chain_and_spares_decoys_and_what_is_far(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{" ROW "'count': 4, 'effect': {'kind': 'explode', 'blast': 1.2}},"
                    "{'at': [1.3, 2.5, -2]}, {'at': [2.4, 2.5, -2]},"
                    "{'at': [-3, 3.5, -2], 'effect': {'kind': 'penalty'}}]");
    stage_rig_shoot(run, 0);
    assert_int_equal(stage_rig_wait_for(run, 1.0, GALLERY_EVENT_HIT), 4);
    assert_true(targets_of(run)[4].down && !targets_of(run)[5].down && !targets_of(run)[6].down);
    assert_true(stats_of(run)->hits == 1 && !state_of(run)->has_erred);
}

#define WEIGHTS                                                                            \
    "'goal': 'score', 'targets': [{'at': [-2, 4, -2], 'step': [2, 0, 0], 'count': 3, "     \
    "'motion': {'kind': 'drop', 'height': 2, 'seconds': 1}, 'effect': {'kind': 'crush'}}," \
    "{'places': [[-2.5, 2, -2], [-1.5, 2, -2]], 'effect': {'kind': 'none'}},"              \
    "{'at': [2, 2, -2], 'effect': {'kind': 'penalty'}}]"

static void a_weight_scores_for_each_obstacle_under_it_once_it_has_landed(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, WEIGHTS);
    stage_rig_fire_at(run, vector(-2.0F, 4.0F, -2.0F), GALLERY_EVENT_HIT);
    assert_true(stats_of(run)->hits == 1 && stats_of(run)->points == 0);
    assert_int_equal(stage_rig_wait_for(run, 1.0, GALLERY_EVENT_HIT), 2);
    assert_true(targets_of(run)[3].down && targets_of(run)[4].down && !targets_of(run)[5].down);
    assert_near(target_centre(gallery_of(run), 0, state_of(run)->tick).y, 2.0, 1e-5);
}

static void a_weight_that_lands_on_nothing_misses_and_on_a_decoy_is_a_penalty(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, WEIGHTS);
    stage_rig_fire_at(run, vector(0.0F, 4.0F, -2.0F), GALLERY_EVENT_HIT);
    assert_int_equal(stage_rig_wait_for(run, 1.0, GALLERY_EVENT_PENALTY), 0);
    assert_true(targets_of(run)[1].down && state_of(run)->has_erred);
    stage_rig_fire_at(run, vector(2.0F, 4.0F, -2.0F), GALLERY_EVENT_HIT);
    assert_int_equal(stage_rig_wait_for(run, 1.0, GALLERY_EVENT_PENALTY), 1);
    assert_int_equal(stats_of(run)->hits, 0);
}

#define TABLE "'props': [{'kind': 'table', 'low': [-1, 0, -3], 'high': [1, 1, -1.7]}], "
#define CANS "'shape': 'cylinder', 'size': [0.3, 0.4, 0.3], 'at': [0, 1, -2], 'pyramid': 3"

static void cans_stand_until_they_are_struck_and_bring_each_other_down(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, TABLE "'targets': [{" CANS "}]");
    assert_int_equal(stage_rig_wait_for(run, 10.0, GALLERY_EVENT_HIT), 0);
    assert_true(rigid_is_at_rest(&state_of(run)->bodies));
    stage_rig_fire_at(run, vector(0.16F, 1.3F, -2.0F), GALLERY_EVENT_HIT);
    stage_rig_wait(run, 1.5);
    assert_true(state_of(run)->sets[0].downs >= 3 && stats_of(run)->hits == 1);
}

static void cans_that_must_leave_their_shelf_do_not_score_by_lying_on_it(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1, TABLE "'targets': [{" CANS ", 'effect': {'below': 0.9}}]");
    stage_rig_fire_at(run, vector(0.16F, 1.3F, -2.0F), GALLERY_EVENT_HIT);
    stage_rig_wait(run, 1.5);
    assert_between(state_of(run)->sets[0].downs, 1, 5);
    for (int32_t i = 0; i < 6; i++) {
        assert_int_equal(targets_of(run)[i].down,
                         target_centre(gallery_of(run), i, state_of(run)->tick).y < 0.9F);
    }
}

static void a_hit_releases_waiting_targets_where_it_struck(void **state) {
    Run *run = *state;
    stage_rig_begin(
        run, 1,
        "'targets': [{'at': [2, 3, -2], 'effect': {'releases': 'bits', 'release_count': 2}},"
        "{'group': 'bits', 'waits': true, 'count': 3}]");
    assert_int_equal(stage_rig_fire_at(run, vector(2.0F, 3.0F, -2.0F), GALLERY_EVENT_APPEAR), 2);
    assert_near(
        glms_vec3_distance(target_centre(gallery_of(run), 2, 0.0), vector(2.0F, 3.0F, -2.0F)), 0.0,
        0.2);
    assert_int_equal(targets_of(run)[3].presence, PRESENCE_WAITING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(armour_takes_its_hits_shrinks_and_pays_more_for_each),
        stage_test(a_decoy_costs_the_penalty_and_the_streak_and_an_obstacle_only_the_streak),
        stage_test(every_seed_makes_the_same_number_of_decoys_but_not_the_same_ones),
        stage_test(a_pair_falls_together_and_a_mismatch_lets_go_of_the_first),
        stage_test(a_hidden_pair_that_is_matched_is_two_hits),
        stage_test(hidden_faces_show_at_first_and_when_they_are_turned),
        stage_test(every_sum_can_be_made_and_a_wrong_term_is_a_penalty),
        stage_test(exactly_one_differs_in_each_round_of_a_pick),
        stage_test(a_tune_that_is_played_back_grows_and_one_that_is_not_repeats),
        stage_test(a_target_that_is_followed_scores_only_after_its_last_swap),
        stage_test(a_juggled_target_stays_up_only_while_it_is_hit),
        stage_test(an_explosion_runs_along_a_chain_and_spares_decoys_and_what_is_far),
        stage_test(a_weight_scores_for_each_obstacle_under_it_once_it_has_landed),
        stage_test(a_weight_that_lands_on_nothing_misses_and_on_a_decoy_is_a_penalty),
        stage_test(cans_stand_until_they_are_struck_and_bring_each_other_down),
        stage_test(cans_that_must_leave_their_shelf_do_not_score_by_lying_on_it),
        stage_test(a_hit_releases_waiting_targets_where_it_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
