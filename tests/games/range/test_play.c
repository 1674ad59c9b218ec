#include "archiving.h"
#include "players/range_bots.h"
#include "saving.h"
#include "testing.h"

#include "games/range/rules/yaw_pitch.h"
#include "games/range/view/view.h"

#include <math.h>
#include <string.h>

#define TICK (SECOND / TICKS_PER_SECOND + 1)

static int32_t mode_of(Family family, int32_t level) {
    return (int32_t)family * DRILL_LEVELS + level - 1;
}

static const RangeState *state_of(const GameRig *rig) {
    return range_state(&rig->session.save.run);
}

static int32_t play(GameRig *rig, int32_t mode, Marksman marksman, int32_t frames_per_second) {
    game_rig_new_mode(rig, 7, mode);
    return marksman_play(rig, marksman, frames_per_second);
}

// From `*aim`, which it updates, since the state learns of a turn only at the next tick.
static void turn_to(GameRig *rig, YawPitch *aim, YawPitch place) {
    game_rig_move_mouse(rig, (Turn){place.yaw - aim->yaw, place.pitch - aim->pitch});
    *aim = place;
}

static YawPitch place_of(const GameRig *rig, int32_t target) {
    return yaw_pitch_of_target(&state_of(rig)->targets[target],
                               session_tick_fraction(&rig->session));
}

static void hold_fire(GameRig *rig) {
    game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
}

static void bots_rank_in_order_and_score_alike_at_any_frame_rate(void **state) {
    const Marksman bots[] = {MARKSMAN_IDLE, MARKSMAN_NOISY, MARKSMAN_PERFECT};
    for (int32_t mode = 0; mode < CLASSIC_DRILLS; mode++) {
        int32_t scores[COUNT_OF(bots)];
        for (size_t i = 0; i < COUNT_OF(bots); i++) {
            scores[i] = play(*state, mode, bots[i], 60);
            assert_int_equal(play(*state, mode, bots[i], 1000), scores[i]);
        }
        const Run *run = &((GameRig *)*state)->session.save.run;
        assert_int_equal(run->played_ticks, 60 * TICKS_PER_SECOND);
        assert_int_equal(scores[0], 0);
        assert_between(drill_ranks_earned(range_drill(run), scores[1]), 1, 5);
        assert_int_equal(drill_ranks_earned(range_drill(run), scores[2]), 6);
        assert_true(range_accuracy(&range_state(run)->stats) > 0.9);
    }
}

static void firing_without_aiming_earns_no_rank_and_spamming_costs(void **state) {
    const Marksman sprayer = {.keeps_still = true, .trigger = TRIGGER_WILD};
    Marksman spammer = MARKSMAN_NOISY;
    spammer.trigger = TRIGGER_WILD;
    for (Family family = 0; family < (Family)CLASSIC_FAMILIES; family++) {
        const int32_t mode = mode_of(family, 1);
        const int32_t score = play(*state, mode, sprayer, 60);
        const Drill *drill = range_drill(&((GameRig *)*state)->session.save.run);
        assert_int_equal(drill_ranks_earned(drill, score), 0);
        if (drill_is_clicking(drill)) {
            assert_true(play(*state, mode, spammer, 60) < play(*state, mode, MARKSMAN_NOISY, 60));
        }
    }
}

static void every_click_of_a_frame_is_judged_with_its_own_aim(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, mode_of(FAMILY_STATIC, 3));
    YawPitch aim = {0};
    for (int32_t target = 0; target < 5; target++) {
        turn_to(rig, &aim, place_of(rig, target));
        game_rig_click(rig);
        game_rig_click(rig);
        game_rig_click(rig);
    }
    turn_to(rig, &aim, (YawPitch){100.0F, 0.0F});
    game_rig_frame(rig, TICK);
    assert_int_equal(state_of(rig)->stats.shots, 15);
    assert_int_equal(state_of(rig)->stats.kills, 5);
}

// A click just inside the trailing edge of the drawn target is outside it at the latest tick.
static void a_click_is_judged_against_the_target_as_it_was_drawn(void **state) {
    GameRig *rig = *state;
    for (int32_t inside = 0; inside <= 1; inside++) {
        game_rig_new_mode(rig, 1, mode_of(FAMILY_DYNAMIC, 3));
        game_rig_frame(rig, 60 * TICK + TICK / 4);
        const float velocity = state_of(rig)->targets[0].yaw.velocity;
        const float reach = range_drill(&rig->session.save.run)->radius + (inside ? -0.03F : 0.03F);
        YawPitch edge = place_of(rig, 0);
        assert_true(fabsf(velocity) * TICK_SECONDS > 0.1F);
        edge.yaw -= copysignf(reach / cosf(glm_rad(edge.pitch)), velocity);
        turn_to(rig, &(YawPitch){0}, edge);
        game_rig_click(rig);
        game_rig_frame(rig, 10 * TICK);
        assert_int_equal(state_of(rig)->stats.hits, inside);
        assert_near(state_of(rig)->stats.offsets[0].right,
                    -copysign(OFFSET_STEPS_PER_RADIUS, velocity), 1.0);
    }
}

static void new_targets_keep_their_spacing_inside_the_field(void **state) {
    GameRig *rig = *state;
    for (int32_t level = 1; level <= DRILL_LEVELS; level++) {
        game_rig_new_mode(rig, (uint64_t)level, mode_of(FAMILY_STATIC, level));
        const Drill *drill = range_drill(&rig->session.save.run);
        for (int32_t kill = 0; kill < 300; kill++) {
            const int32_t target = kill % drill->target_count;
            const YawPitch old = place_of(rig, target);
            YawPitch aim = yaw_pitch_of_aim(state_of(rig)->aim);
            turn_to(rig, &aim, old);
            game_rig_click(rig);
            game_rig_frame(rig, TICK);
            const YawPitch fresh = place_of(rig, target);
            assert_true(fabsf(fresh.yaw) <= drill->width / 2 &&
                        fabsf(fresh.pitch) <= drill->height / 2);
            for (int32_t other = 0; other < drill->target_count; other++) {
                const YawPitch place = other == target ? old : place_of(rig, other);
                assert_true(yaw_pitch_length(yaw_pitch_offset(place, fresh)) >
                            0.75F * drill->spacing);
            }
        }
    }
}

// Both bots correct themselves before they fire, so only the path of the aim can tell.
static void a_flick_that_errs_is_counted_although_its_shot_hits(void **state) {
    const Marksman bots[] = {MARKSMAN_OVERSHOOTING, MARKSMAN_UNDERSHOOTING};
    const int32_t modes[] = {mode_of(FAMILY_STATIC, 2), mode_of(FAMILY_DYNAMIC, 2),
                             mode_of(FAMILY_SWITCHING, 3)};
    for (size_t i = 0; i < COUNT_OF(bots) * COUNT_OF(modes); i++) {
        const bool overshoots = i % 2 == 0;
        play(*state, modes[i / 2], bots[i % 2], 60);
        for (size_t direction = FLICK_LEFT; direction <= FLICK_RIGHT; direction++) {
            const FlickTotals *flicks = &state_of(*state)->stats.flicks[direction];
            const FlickErrors *errors = overshoots ? &flicks->over : &flicks->under;
            assert_true(flicks->count >= 10 && errors->count * 10 >= flicks->count * 6);
            assert_near(errors->shares / (float)errors->count, 0.3, 0.1);
        }
    }
    play(*state, modes[0], MARKSMAN_PERFECT, 60);
    const FlickTotals *clean = &state_of(*state)->stats.flicks[FLICK_UP];
    assert_true(clean->count > 0 && clean->over.count == 0 && clean->under.count == 0);
}

static void nothing_slows_the_aim_over_a_target(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, mode_of(FAMILY_SMOOTH, 1));
    const Actions actions = {.look.dragged.yaw = 0.1, .stick_rate.yaw = 12.0, .slow_down = 0.9};
    for (int32_t tick = 0; tick < 5; tick++) {
        session_advance(&rig->session, &actions, TICK, &rig->feedback);
    }
    assert_near(angle_degrees(state_of(rig)->aim.yaw), 1.0, 1e-6);
}

static bool is_heard(const GameRig *rig, RangeSound sound) {
    return rig->feedback.cue_count > 0 &&
           rig->feedback.cues[0].sound == &rig->session.sounds[sound];
}

static void hits_misses_and_contact_each_have_a_sound(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, mode_of(FAMILY_STATIC, 1));
    turn_to(rig, &(YawPitch){0}, place_of(rig, 0));
    for (RangeSound sound = RANGE_SOUND_HIT; sound <= RANGE_SOUND_MISS; sound++) {
        game_rig_click(rig);
        game_rig_frame(rig, TICK);
        assert_true(is_heard(rig, sound));
    }
    game_rig_new_mode(rig, 1, mode_of(FAMILY_SMOOTH, 1));
    hold_fire(rig);
    game_rig_frame(rig, TICK);
    assert_true(is_heard(rig, RANGE_SOUND_CONTACT));
}

static void a_paused_run_resumes_from_its_save_is_assisted_and_replays(void **state) {
    GameRig *rig = *state;
    Run *run = &rig->session.save.run;
    const int32_t mode = mode_of(FAMILY_SWITCHING, 2);
    game_rig_new_mode(rig, 3, mode);
    hold_fire(rig);
    turn_to(rig, &(YawPitch){0}, place_of(rig, 0));
    game_rig_play(rig, 0.2);
    session_halt(&rig->session, &(Actions){0});
    archiving_copy(run, run);
    game_rig_prepare(rig);
    const int32_t score = marksman_play(rig, MARKSMAN_NOISY, 60);
    const Record *record = &saving_table(&rig->session.save, mode)->entries[0];
    assert_true(score > 0 && record->score == score && record->assisted);
    assert_int_equal(state_of(rig)->stats.pace[PACE_POINTS - 1], score);

    saving_expect_to_replay(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        range_test(bots_rank_in_order_and_score_alike_at_any_frame_rate),
        range_test(firing_without_aiming_earns_no_rank_and_spamming_costs),
        range_test(every_click_of_a_frame_is_judged_with_its_own_aim),
        range_test(a_click_is_judged_against_the_target_as_it_was_drawn),
        range_test(new_targets_keep_their_spacing_inside_the_field),
        range_test(a_flick_that_errs_is_counted_although_its_shot_hits),
        range_test(nothing_slows_the_aim_over_a_target),
        range_test(hits_misses_and_contact_each_have_a_sound),
        range_test(a_paused_run_resumes_from_its_save_is_assisted_and_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
