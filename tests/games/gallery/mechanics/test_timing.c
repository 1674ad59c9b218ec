#include "players/stage_rig.h"
#include "testing.h"

#include "games/gallery/rules/effects/effects.h"
#include "games/gallery/rules/levels/goal.h"
#include "games/gallery/rules/targets/pose.h"

static bool stands(const Run *run, int32_t target) {
    return target_is_standing(&state_of(run)->targets[target]);
}

static void a_set_appears_in_turn_escapes_at_its_cost_and_comes_again(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'lives': 3, 'targets': [{'at': [0, 2, 0], 'count': 2, 'start': 1, 'every': 1, "
                    "'stay': 1.5, 'again': 2, 'escape': {'lives': 1}}]");
    assert_int_equal(stage_rig_wait_for(run, 0.9, GALLERY_EVENT_APPEAR), 0);
    stage_rig_wait(run, 1.3);
    assert_true(stands(run, 0) && stands(run, 1));
    stage_rig_wait(run, 0.5);
    assert_true(!stands(run, 0) && stands(run, 1) && goal_lives_left(gallery_of(run)) == 2);
    stage_rig_wait(run, 2.0);
    assert_true(stands(run, 0) && !stands(run, 1));
    stage_rig_wait(run, 1.5);
    assert_int_equal(state_of(run)->phase, LEVEL_EXPIRED);
}

static void shuffled_targets_never_share_a_place(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', 'targets': [{'places': [[-2, 2, 0], [0, 2, 0], [2, 2, 0]], "
                    "'shuffle': true, 'count': 5, 'every': 0.3, 'stay': 1, 'again': 0.2}]");
    int32_t appearances = 0;
    while (run_stage(run) != RUN_OVER) {
        appearances += stage_rig_wait_for(run, TICK_SECONDS, GALLERY_EVENT_APPEAR);
        int32_t at_place[3] = {0};
        for (int32_t i = 0; i < 5; i++) {
            const int32_t place = (int32_t)state_of(run)->targets[i].origin.x / 2 + 1;
            at_place[place] += stands(run, i);
            assert_true(at_place[place] <= 1);
        }
    }
    assert_true(appearances > 40);
}

static void decoys_that_stay_do_not_multiply_as_their_set_comes_again(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', 'targets': [{'at': [-3, 2, -2], 'step': [1, 0, 0], "
                    "'count': 6, 'decoys': 2, 'again': 0.1}]");
    for (int32_t shot = 0; shot < 30; shot++) {
        stage_rig_shoot(run, stage_rig_first_wanted(run));
        stage_rig_wait(run, 0.2);
        assert_int_equal(goal_targets_left(gallery_of(run)), 4);
    }
}

static void a_shut_target_blocks_vanishes_or_is_a_penalty(void **state) {
    Run *run = *state;
    const char *const kinds[] = {"blocks", "vanishes", "penalty"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        char keys[256];
        text_format(keys, sizeof keys,
                    "'targets': [{'at': [0, 1.7, 0], 'cycle': {'shut': 2, 'open': 1, "
                    "'when_shut': '%s'}}, {'at': [0, 1.7, -2], 'radius': 1}]",
                    kinds[i]);
        stage_rig_begin(run, 1, keys);
        assert_int_equal(stage_rig_fire_at(run, vector(0.0F, 1.7F, 0.0F), GALLERY_EVENT_PENALTY),
                         i == 2);
        assert_true(stands(run, 0) == (i != 2) && stands(run, 1) == (i != 1));
        stage_rig_wait(run, 2.1 - seconds_in(state_of(run)->tick));
        assert_int_equal(target_is_wanted(gallery_of(run), 0), i != 2);
    }
}

static void one_that_opens_once_always_begins_shut_and_then_escapes(void **state) {
    Run *run = *state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        stage_rig_begin(
            run, seed,
            "'targets': [{'random_phase': true, 'cycle': {'shut': 3, 'open': 1, 'once': true}}]");
        int32_t open_ticks = 0;
        stage_rig_wait(run, 0.8);
        assert_false(target_is_wanted(gallery_of(run), 0));
        while (stands(run, 0)) {
            open_ticks += target_is_wanted(gallery_of(run), 0);
            stage_rig_wait(run, TICK_SECONDS);
        }
        assert_near(open_ticks, TICKS_PER_SECOND, 1);
    }
}

#define TWO_GROUPS                                                                  \
    "'targets': [{'group': 'a', 'at': [-2, 2, 0], 'step': [1, 0, 0], 'count': 2}, " \
    "{'group': 'b', 'at': [2, 2, 0], 'waits': true}], "

static void a_trigger_waits_for_its_condition_and_then_for_its_delay(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    TWO_GROUPS
                    "'triggers': [{'when': 'down', 'group': 'A', 'after': 1, 'show': 'b', "
                    "'say': 'More', 'dark': 0.5}, {'when': 'hit', 'group': 'b', 'secret': true}]");
    stage_rig_shoot(run, 0);
    assert_int_equal(stage_rig_wait_for(run, 3.0, GALLERY_EVENT_APPEAR), 0);
    stage_rig_shoot(run, 1);
    assert_int_equal(stage_rig_wait_for(run, 0.9, GALLERY_EVENT_APPEAR), 0);
    assert_int_equal(stage_rig_wait_for(run, 0.2, GALLERY_EVENT_APPEAR), 1);
    assert_true(state_of(run)->messages.has_said && state_of(run)->messages.dark == 0.5F);
    assert_int_equal(stage_rig_fire_at(run, vector(2.0F, 2.0F, 0.0F), GALLERY_EVENT_SECRET), 1);
    assert_int_equal(state_of(run)->phase, LEVEL_CLEARED);
}

static void a_trigger_lapses_at_a_miss_or_at_its_time(void **state) {
    Run *run = *state;
    for (int32_t fault = 0; fault < 3; fault++) {
        stage_rig_begin(run, 1,
                        TWO_GROUPS "'triggers': [{'when': 'streak', 'count': 2, 'flawless': true, "
                                   "'before': 5, 'show': 'b'}]");
        if (fault == 1) {
            stage_rig_miss(run);
        }
        stage_rig_wait(run, fault == 2 ? 5.0 : 0.0);
        stage_rig_shoot(run, 0);
        stage_rig_shoot(run, 1);
        assert_int_equal(stands(run, 2), fault == 0);
    }
}

static void a_trigger_lapses_during_its_delay_too(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [-3, 2, 0]}], "
                    "'triggers': [{'after': 4, 'flawless': true, 'secret': true}]");
    stage_rig_miss(run);
    assert_int_equal(stage_rig_wait_for(run, 5.0, GALLERY_EVENT_SECRET), 0);
}

static void a_trigger_can_answer_a_hit_on_a_penalty(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'at': [-3, 2, 0]}, "
                    "{'group': 'a', 'at': [0, 2, 0], 'effect': {'kind': 'penalty'}}], "
                    "'triggers': [{'when': 'hit', 'group': 'a', 'say': 'Oops'}]");
    stage_rig_wait(run, 0.5);
    assert_false(state_of(run)->messages.has_said);
    stage_rig_shoot(run, 1);
    assert_true(state_of(run)->messages.has_said);
}

static void triggers_that_repeat_can_make_a_loop(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'goal': 'score', " TWO_GROUPS
                    "'triggers': [{'after': 2, 'repeats': true, 'points': 1},"
                    "{'when': 'cleared', 'group': 'a', 'repeats': true, 'show': 'b'},"
                    "{'when': 'down', 'group': 'b', 'repeats': true, 'show': 'a'}]");
    assert_int_equal(stage_rig_wait_for(run, 6.1, GALLERY_EVENT_BONUS), 3);
    for (int32_t shot = 0; shot < 9; shot++) {
        assert_int_equal(stage_rig_first_wanted(run), shot % 3);
        stage_rig_shoot(run, shot % 3);
    }
}

static void hiding_a_fallen_target_takes_its_post_out_of_the_way(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    "'targets': [{'group': 'a', 'at': [0, 3, 0], 'support': 'post'},"
                    "{'at': [0, 1.7, -0.5]}],"
                    "'triggers': [{'when': 'down', 'group': 'a', 'after': 1, 'hide': 'a'}]");
    stage_rig_shoot(run, 0);
    stage_rig_wait(run, 1.5);
    assert_int_equal(stage_rig_fire_at(run, vector(0.0F, 1.7F, -0.5F), GALLERY_EVENT_HIT), 1);
}

static void aiming_moves_a_lesson_on_and_a_trigger_can_hide_and_win(void **state) {
    Run *run = *state;
    stage_rig_begin(run, 1,
                    TWO_GROUPS "'triggers': [{'teach': 'aim'},"
                               "{'when': 'aimed', 'group': 'a', 'teach': 'fire', 'show': 'b'},"
                               "{'when': 'score', 'count': 50, 'hide': 'a', 'win': true}]");
    stage_rig_wait(run, 1.0);
    assert_int_equal(state_of(run)->messages.lesson, LESSON_AIM);
    run_apply(run,
              &(GalleryCommand){.guns[0].aim = stage_rig_aim_at(run, vector(-2.0F, 2.0F, 0.0F))});
    assert_int_equal(state_of(run)->messages.lesson, LESSON_FIRE);
    stage_rig_shoot(run, 0);
    assert_true(!stands(run, 1) && stands(run, 2) && state_of(run)->phase == LEVEL_CLEARED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_set_appears_in_turn_escapes_at_its_cost_and_comes_again),
        stage_test(shuffled_targets_never_share_a_place),
        stage_test(decoys_that_stay_do_not_multiply_as_their_set_comes_again),
        stage_test(a_shut_target_blocks_vanishes_or_is_a_penalty),
        stage_test(one_that_opens_once_always_begins_shut_and_then_escapes),
        stage_test(a_trigger_waits_for_its_condition_and_then_for_its_delay),
        stage_test(a_trigger_lapses_at_a_miss_or_at_its_time),
        stage_test(a_trigger_lapses_during_its_delay_too),
        stage_test(a_trigger_can_answer_a_hit_on_a_penalty),
        stage_test(triggers_that_repeat_can_make_a_loop),
        stage_test(hiding_a_fallen_target_takes_its_post_out_of_the_way),
        stage_test(aiming_moves_a_lesson_on_and_a_trigger_can_hide_and_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
