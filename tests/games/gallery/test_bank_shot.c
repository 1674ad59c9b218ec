#include "players/game_rig.h"
#include "testing.h"

#include "games/gallery/rules/gun/bank_shot.h"
#include "games/gallery/rules/targets/pose.h"

// As far as the player can walk.
#define FARTHEST_X 3.2F
#define NEAREST_Z 2.6F
#define FARTHEST_Z 5.2F

enum {
    FIRST_GOLD_ROUND = 5,
    GOLD = 1, // Among the places of Endless.
    STEPS_ACROSS = 16,
    STEPS_BACK = 4,
    STANDS = (STEPS_ACROSS + 1) * (STEPS_BACK + 1),
};

typedef enum Outcome {
    OUTCOME_MISSED,
    OUTCOME_DIRECT,
    OUTCOME_BANKED,
} Outcome;

// Puts the player on a grid that reaches every edge of the floor.
static void stand(GameRig *rig, int32_t index, bool on_the_left) {
    GalleryState *world = rig->session.save.run.state;
    const int32_t row = index / (STEPS_ACROSS + 1);
    world->eye.x = glm_lerp(-FARTHEST_X, FARTHEST_X,
                            (float)(index % (STEPS_ACROSS + 1)) / (float)STEPS_ACROSS);
    world->eye.z = glm_lerp(NEAREST_Z, FARTHEST_Z, (float)row / (float)STEPS_BACK);
    world->previous_eye = world->eye;
    world->targets[GOLD].reversed = on_the_left;
}

static bool find_spot(const GameRig *rig, Disc *spot) {
    const Gallery gallery = game_rig_gallery(rig);
    assert_true(set_has_shield(gallery_set_of(gallery, GOLD)));
    return bank_shot_spot(gallery, GOLD, gallery.state->tick, gallery.state->eye, spot);
}

// Follows one ball, and then puts everything back as it was.
static Outcome try_shot(GameRig *rig, vec3s mark, Turn error) {
    Run *run = &rig->session.save.run;
    GalleryState *world = run->state;
    const GalleryState before = *world;
    const Turn turn = game_rig_turn_to(rig, mark);
    const Aim aim = {world->shooters[0].aim.yaw + angle_from_degrees(turn.yaw + error.yaw),
                     world->shooters[0].aim.pitch + angle_from_degrees(turn.pitch + error.pitch)};
    run_apply(run, &(GalleryCommand){.guns[0].aim = aim,
                                     .guns[0].clicked = true,
                                     .guns[0].click = {aim, UINT8_MAX}});
    while (world->bank_shots == 0 && world->tick < before.tick + TICKS_PER_SECOND) {
        run_apply(run, &(GalleryCommand){0});
    }
    const Outcome hit = world->balls[before.shooters[0].next_ball].bounced_tick > 0
                            ? OUTCOME_BANKED
                            : OUTCOME_DIRECT;
    const Outcome outcome = world->bank_shots > 0 ? hit : OUTCOME_MISSED;
    *world = before;
    return outcome;
}

static void no_direct_shot_reaches_the_gold_target_from_anywhere(void **state) {
    GameRig *rig = *state;
    Random random = {1};
    game_rig_open_round(rig, 1, FIRST_GOLD_ROUND);
    for (int32_t index = 0; index < 2 * STANDS; index += SWEEP_STEP) {
        stand(rig, index / 2, index % 2 == 0);
        const Disc gold = target_disc(game_rig_gallery(rig), GOLD, 0.0);
        // Round its edge, where the shield would fall short first, and as far out as a ball grazes.
        for (int32_t shot = 0; shot < 24; shot++) {
            const float reach = gold.radius + random_between(&random, -0.5F, 1.5F) * BALL_RADIUS;
            const vec3s offset = glms_vec3_rotate(vector(reach, 0.0F, 0.0F),
                                                  GLM_PIf * (float)shot / 12.0F, GLMS_ZUP);
            if (try_shot(rig, glms_vec3_add(gold.centre, offset), (Turn){0}) == OUTCOME_DIRECT) {
                fail_msg("from stand %d, shot %d", index, shot);
            }
        }
    }
}

static void the_spot_shows_from_the_middle_and_never_lies(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, FIRST_GOLD_ROUND);
    for (int32_t index = 0; index < 2 * STANDS; index += SWEEP_STEP) {
        stand(rig, index / 2, index % 2 == 0);
        const Gallery gallery = game_rig_gallery(rig);
        Disc spot;
        if (find_spot(rig, &spot)) {
            assert_int_equal(try_shot(rig, spot.centre, (Turn){0}), OUTCOME_BANKED);
        } else {
            assert_true(fabsf(gallery.state->eye.x) > 1.0F);
        }
    }
}

static void a_shot_anywhere_on_the_spot_nearly_always_banks(void **state) {
    GameRig *rig = *state;
    Random random = {1};
    const int32_t shots = 400;
    int32_t banked = 0;
    for (int32_t shot = 0; shot < shots; shot++) {
        if (shot % 20 == 0) {
            game_rig_open_round(rig, (uint64_t)shot, FIRST_GOLD_ROUND);
        }
        const Gallery gallery = game_rig_gallery(rig);
        Disc spot;
        assert_true(find_spot(rig, &spot));
        const float degrees =
            glm_deg(spot.radius / glms_vec3_distance(spot.centre, gallery.state->eye)) *
            sqrtf(random_between(&random, 0.0F, 1.0F));
        const float way = random_between(&random, 0.0F, 2.0F * GLM_PIf);
        banked += try_shot(rig, spot.centre, (Turn){degrees * cosf(way), degrees * sinf(way)}) ==
                  OUTCOME_BANKED;
    }
    print_message("%d of %d\n", banked, shots);
    assert_true(banked * 10 >= shots * 9);
}

static void banking_it_buys_more_time_and_keeps_the_streak(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, FIRST_GOLD_ROUND);
    const Gallery gallery = game_rig_gallery(rig);
    const int32_t ticks_left = gallery.state->level_stats[0].ticks_left;
    Disc spot;
    assert_true(find_spot(rig, &spot));
    ((GalleryState *)rig->session.save.run.state)->shooters[0].streak = 3;
    game_rig_move_mouse(rig, game_rig_turn_to(rig, spot.centre));
    game_rig_click(rig);
    game_rig_play(rig, 1.0);
    assert_int_equal(gallery.state->shooters[0].streak, 4);
    assert_int_equal(gallery.state->level_stats[0].points, 2 * 500);
    assert_near((double)(gallery.state->level_stats[0].ticks_left - ticks_left) /
                    (double)TICKS_PER_SECOND,
                4.3 - 1.0, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_direct_shot_reaches_the_gold_target_from_anywhere),
        cmocka_unit_test(the_spot_shows_from_the_middle_and_never_lies),
        cmocka_unit_test(a_shot_anywhere_on_the_spot_nearly_always_banks),
        cmocka_unit_test(banking_it_buys_more_time_and_keeps_the_streak),
    };
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
