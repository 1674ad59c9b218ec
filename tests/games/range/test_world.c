// Figures, cover, walking, recoil, lives, and the adaptive mode; and every drill against the bots.

#include "archiving.h"
#include "players/range_bots.h"
#include "testing.h"

#include "games/range/rules/world/figure.h"
#include "games/range/rules/world/targets.h"
#include "games/range/rules/world/walker.h"
#include "games/range/rules/yaw_pitch.h"

static Run *begin(GameRig *rig, const char *id, Variant variant) {
    Run *run = &rig->session.save.run;
    run->options.variant = variant;
    game_rig_new_mode(rig, 5, catalogue_find(id));
    return run;
}

static int32_t score_of(GameRig *rig, const char *id, Marksman marksman) {
    begin(rig, id, (Variant){0});
    return marksman_play(rig, marksman, 60);
}

// At the first figure, that many metres below the middle of its head and to its right.
static Aim aim_at(const Run *run, float down, float right) {
    const RangeState *state = range_state(run);
    const FigurePose pose = figure_pose(state, &state->targets[0], 1.0F);
    const vec3s place =
        vector_step(vector_step(pose.capsules[0].from, GLMS_YUP, -down), pose.axes.right, right);
    return yaw_pitch_turn((Aim){0},
                          yaw_pitch_of_vector(glms_vec3_sub(place, state->walker.position)));
}

static void shoot(Run *run, Aim aim) {
    run_apply(run, &(RangeCommand){.aim = aim, .clicks = {{aim, UINT8_MAX}}, .click_count = 1});
}

static void walk(Run *run, int32_t right, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        run_apply(run, &(RangeCommand){.move_right = right * FULL_MOVE});
    }
}

static void better_bots_score_higher_and_a_steady_one_scores_alike_on_any_seed(void **state) {
    for (int32_t mode = CLASSIC_DRILLS; mode < BUILT_IN_DRILLS; mode += SWEEP_STEP) {
        const Drill *drill = catalogue_drill(mode);
        double before = 0.0;
        for (int32_t rank = 0; rank < drill->rank_count; rank++) {
            const Marksman bot = marksman_of_skill(marksman_skill_for(drill->level, rank));
            const double mean = marksman_measure(*state, mode, bot, 3).mean;
            assert_true(mean > before);
            assert_near(mean, drill->ranks[rank].score, 0.2 * drill->ranks[rank].score + 25.0);
            before = mean;
        }
        assert_true(marksman_measure(*state, mode, marksman_steady(), 20).deviation < 0.05);
    }
}

static void firing_without_aiming_earns_no_rank_in_any_new_drill(void **state) {
    const Marksman sprayer = {.keeps_still = true, .trigger = TRIGGER_WILD};
    for (int32_t mode = CLASSIC_DRILLS; mode < BUILT_IN_DRILLS; mode += SWEEP_STEP) {
        const int32_t score = score_of(*state, RANGE_MODE_IDS[mode], sprayer);
        assert_int_equal(drill_ranks_earned(catalogue_drill(mode), score), 0);
    }
}

static void a_figure_falls_to_one_shot_in_the_head_three_in_the_body_or_six_in_a_leg(void **state) {
    const struct {
        float down;
        float right;
        int32_t shots;
    } cases[] = {{0.0F, 0.13F, 1}, {0.5F, 0.0F, 3}, {1.3F, 0.13F, 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run *run = begin(*state, "heads-1", (Variant){0});
        shoot(run, aim_at(run, 0.0F, 0.15F));
        shoot(run, aim_at(run, 1.4F, 0.0F));
        assert_int_equal(range_state(run)->stats.hits, 0);
        for (int32_t shot = 1; shot <= cases[i].shots; shot++) {
            shoot(run, aim_at(run, cases[i].down, cases[i].right));
            assert_int_equal(range_state(run)->stats.kills, shot == cases[i].shots);
        }
        assert_int_equal(range_state(run)->stats.head_hits, i == 0);
    }
}

static void figures_strafe_stop_crouch_and_jump_and_never_sink_into_the_floor(void **state) {
    Run *run = begin(*state, "strafe-2", (Variant){0});
    const RangeTarget *figure = &range_state(run)->targets[0];
    float lowest = 0.0F;
    float highest = 0.0F;
    int32_t still_ticks = 0;
    while (run_stage(run) != RUN_OVER) {
        walk(run, 0, 1);
        const FigurePose pose = figure_pose(range_state(run), figure, 1.0F);
        const Capsule *shin = &pose.capsules[FIGURE_CAPSULES - 1];
        lowest = fminf(lowest, pose.capsules[0].from.y);
        highest = fmaxf(highest, pose.capsules[0].from.y);
        still_ticks += figure->yaw.velocity == 0.0F;
        assert_true(shin->to.y - shin->radius > -EYE_HEIGHT - 0.01F);
    }
    assert_near(lowest, -0.5, 0.05);
    assert_near(highest, 0.75, 0.1);
    assert_between(still_ticks, run->played_ticks / 4, 3 * run->played_ticks / 4);
}

static void a_hut_stops_shots_until_the_player_has_stepped_round_it(void **state) {
    Run *run = begin(*state, "clearing-1", (Variant){0});
    const RangeState *range = range_state(run);
    for (int32_t kill = 0; kill < 10; kill++) {
        assert_false(range_target_is_visible(range, &range->targets[0]));
        shoot(run, aim_at(run, 0.0F, 0.0F));
        assert_int_equal(range->stats.kills, kill);
        walk(run, range->walker.position.x > 0.0F ? -1 : 1, 50);
        walk(run, 0, 40);
        shoot(run, aim_at(run, 0.0F, 0.0F));
        assert_int_equal(range->stats.kills, kill + 1);
    }
}

static void a_figure_that_peeks_comes_into_sight_and_escapes_if_it_is_left(void **state) {
    Run *run = begin(*state, "peek-2", (Variant){0});
    const RangeState *range = range_state(run);
    int32_t sightings = 0;
    for (bool was_visible = false; run_stage(run) != RUN_OVER;) {
        walk(run, 0, 1);
        const bool is_visible = range_target_is_visible(range, &range->targets[0]);
        sightings += is_visible && !was_visible;
        was_visible = is_visible;
    }
    assert_between(range->stats.escapes, 13, 18);
    assert_between(sightings, range->stats.escapes, range->stats.escapes + 1);
}

static int32_t ticks_to_steady(GameRig *rig, int32_t key) {
    Run *run = begin(rig, "footwork-1", (Variant){0});
    walk(run, 1, 20);
    assert_near(walker_spread(range_state(run)), range_drill(run)->walk.spread, 1e-4);
    int32_t ticks = 0;
    for (; walker_spread(range_state(run)) > 0.0F; ticks++) {
        walk(run, key, 1);
    }
    return ticks;
}

static void shots_stray_on_the_run_and_a_counter_strafe_stops_sooner(void **state) {
    Marksman runner = MARKSMAN_PERFECT;
    runner.never_stops = true;
    assert_true(2 * ticks_to_steady(*state, -1) < ticks_to_steady(*state, 0));
    assert_true(3 * score_of(*state, "footwork-1", runner) <
                score_of(*state, "footwork-1", MARKSMAN_PERFECT));
}

static void a_spray_hits_only_for_a_hand_that_pulls_against_it(void **state) {
    Marksman rigid = MARKSMAN_PERFECT;
    rigid.ignores_recoil = true;
    assert_true(4 * score_of(*state, "recoil-1", rigid) <
                score_of(*state, "recoil-1", MARKSMAN_PERFECT));
    assert_true(range_accuracy(&range_state(&((GameRig *)*state)->session.save.run)->stats) > 0.95);
}

static void a_reaction_is_timed_from_the_targets_appearing(void **state) {
    Run *run = begin(*state, "reaction-1", (Variant){0});
    const RangeState *range = range_state(run);
    shoot(run, (Aim){0});
    while (!range_target_is_up(&range->targets[0])) {
        walk(run, 0, 1);
    }
    walk(run, 0, TICKS_PER_SECOND / 5);
    shoot(run, (Aim){0});
    assert_true(range->stats.shots == 2 && range->stats.kills == 1);
    assert_near(range_reaction_seconds(&range->stats), 0.2, 1e-9);
    assert_int_equal(range->stats.extra_worth, -25);
}

static void the_adaptive_mode_holds_any_bot_near_its_success_rate(void **state) {
    const char *const ids[] = {"static-2", "smooth-2"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        float scales[2];
        for (int32_t is_better = 0; is_better < 2; is_better++) {
            const Run *run = begin(*state, ids[i], (Variant){.seconds = 150, .is_adaptive = true});
            marksman_play(*state, marksman_of_skill(is_better ? 0.8 : 0.3), 60);
            assert_int_equal(run->played_ticks, 150 * TICKS_PER_SECOND);
            assert_near(100.0 * range_accuracy(&range_state(run)->stats),
                        range_drill(run)->adaptive_percent, 6.0);
            assert_false(run->rules->result(run->content, run->state, &(Record){0}));
            scales[is_better] = range_state(run)->scale;
        }
        assert_true(scales[1] < scales[0]);
    }
}

static void any_drill_and_variant_resumes_from_a_save_at_any_tick_and_replays(void **state) {
    Random random = {9};
    for (int32_t mode = 0; mode < RANGE_CUSTOM_MODE; mode++) {
        const Variant variant = {random_below(&random, 5) - 2, random_below(&random, 5) - 2, 5,
                                 mode % 2 == 0};
        Run *run = begin(*state, RANGE_MODE_IDS[mode], variant);
        Run replay = run_create(&RANGE_RULES);
        for (int32_t tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            const Aim aim =
                yaw_pitch_turn((Aim){0}, yaw_pitch_seen(&range_state(run)->targets[0], 0.0F));
            run_apply(run, &(RangeCommand){.aim = aim,
                                           .fire_held = tick % 200 < 150,
                                           .clicks = {{aim, 9}},
                                           .click_count = tick % 40 == 0,
                                           .move_right = tick % 160 < 80 ? FULL_MOVE : -30});
            if (random_below(&random, 100) == 0) {
                archiving_copy(run, run);
            }
        }
        run_copy(&replay, run);
        run_rewind(&replay);
        while (!run_has_caught_up(&replay, run)) {
            assert_true(run_follow(&replay, run));
        }
        run_destroy(&replay);
    }
}

static Finding find(GameRig *rig, int32_t seed, double best_factor) {
    Marksman bot = marksman_of_skill(0.6);
    bot.best_factor = best_factor;
    game_rig_new_mode(rig, (uint64_t)seed, RANGE_FINDER_MODE);
    marksman_play(rig, bot, 60);
    return finder_analyse(&range_state(&rig->session.save.run)->finder);
}

static void
the_finder_recovers_a_planted_sensitivity_and_finds_none_where_there_is_none(void **state) {
    static const double PLANTED[] = {0.72, 0.85, 1.0, 1.2, 1.4};
    int32_t misses = 0;
    int32_t outside = 0;
    for (int32_t seed = 1; seed <= 20; seed += SWEEP_STEP) {
        const double planted = PLANTED[(seed + seed / 5) % 5];
        const Finding finding = find(*state, seed, planted);
        misses += finding.verdict != VERDICT_RANGE || fabs(finding.best / planted - 1.0) > 0.15;
        outside += planted < finding.lowest || planted > finding.highest;
        assert_int_equal(find(*state, seed, 0.0).verdict, VERDICT_NO_DIFFERENCE);
    }
    print_message("%d missed by over 15%%, and %d lay outside the range\n", misses, outside);
    assert_true(misses <= 2 && outside <= 3);
}

// A hand that is much better at its own value, and falls off faster to one side.
static void the_finders_range_holds_a_peak_that_no_parabola_fits(void **state) {
    (void)state;
    static const int32_t KILLS[][FINDER_LEVELS] = {{17, 25, 42, 21, 8}, {20, 20, 40, 20, 20}};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Finder finder = {0};
        finder_begin(&finder, &random);
        for (Trial *trial = finder.trials; trial < finder.trials + FINDER_TRIALS; trial++) {
            const int32_t kills = KILLS[seed % 2][trial->level] + random_below(&random, 5);
            *trial = (Trial){trial->level, 1, FINDER_TRIAL_TICKS, kills, kills};
        }
        const Finding finding = finder_analyse(&finder);
        assert_int_equal(finding.verdict, VERDICT_RANGE);
        assert_true(finding.lowest < 1.0 && finding.highest > 1.0);
        assert_near(finding.best, 1.0, 0.05);
    }
}

static void the_finder_points_past_its_edge_and_says_when_it_has_nothing_to_go_on(void **state) {
    GameRig *rig = *state;
    assert_int_equal(find(rig, 1, 0.4).verdict, VERDICT_LOWER);
    assert_int_equal(find(rig, 1, 2.5).verdict, VERDICT_HIGHER);
    const Finder *finder = &range_state(&rig->session.save.run)->finder;
    assert_near(finder->sensitivity / FINDER_STEPS_PER_DEGREE, GAME_RIG_DEGREES_PER_COUNT, 1e-7);
    game_rig_new_mode(rig, 1, RANGE_FINDER_MODE);
    assert_int_equal(finder_analyse(finder).verdict, VERDICT_TOO_FEW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        range_test(better_bots_score_higher_and_a_steady_one_scores_alike_on_any_seed),
        range_test(firing_without_aiming_earns_no_rank_in_any_new_drill),
        range_test(a_figure_falls_to_one_shot_in_the_head_three_in_the_body_or_six_in_a_leg),
        range_test(figures_strafe_stop_crouch_and_jump_and_never_sink_into_the_floor),
        range_test(a_hut_stops_shots_until_the_player_has_stepped_round_it),
        range_test(a_figure_that_peeks_comes_into_sight_and_escapes_if_it_is_left),
        range_test(shots_stray_on_the_run_and_a_counter_strafe_stops_sooner),
        range_test(a_spray_hits_only_for_a_hand_that_pulls_against_it),
        range_test(a_reaction_is_timed_from_the_targets_appearing),
        range_test(the_adaptive_mode_holds_any_bot_near_its_success_rate),
        range_test(any_drill_and_variant_resumes_from_a_save_at_any_tick_and_replays),
        range_test(the_finder_recovers_a_planted_sensitivity_and_finds_none_where_there_is_none),
        cmocka_unit_test(the_finders_range_holds_a_peak_that_no_parabola_fits),
        range_test(the_finder_points_past_its_edge_and_says_when_it_has_nothing_to_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
