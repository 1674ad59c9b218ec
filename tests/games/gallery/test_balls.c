#include "players/gallery_bots.h"
#include "testing.h"

#include "games/gallery/rules/balls/colliders.h"
#include "games/gallery/rules/targets/pose.h"

#include <string.h>

// A ball that is caught between two solids may sink this far into one while it is squeezed out.
#define SQUEEZE (0.5F * BALL_RADIUS)

static void assert_in_the_room(Block room, vec3s ball) {
    const float slack = BALL_RADIUS - 1e-4F;
    assert_true(block_contains(
        (Block){glms_vec3_adds(room.low, slack), glms_vec3_subs(room.high, slack)}, ball));
}

static void assert_outside_the_solids(const Stage *stage, const Colliders *colliders, vec3s ball) {
    const Block *room = &stage->room.bounds;
    for (int32_t i = 0; i < colliders->target_count; i++) {
        if (disc_contact(colliders->targets[i].disc, room, ball).depth > SQUEEZE) {
            fail_msg("a ball at %g %g %g is inside target %d", ball.x, ball.y, ball.z,
                     colliders->targets[i].target);
        }
    }
    for (int32_t i = 0; i < colliders->shield_count; i++) {
        assert_true(disc_contact(colliders->shields[i].disc, room, ball).depth <= SQUEEZE);
    }
    for (int32_t i = 0; i < colliders->rod_count; i++) {
        assert_true(rod_contact(colliders->rods[i], ball).depth <= SQUEEZE);
    }
    assert_true(block_contact(stage->room.solids[0], ball).depth <= SQUEEZE);
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        assert_true(!prop_is_block(prop) ||
                    block_contact(prop_block(stage, prop), ball).depth <= SQUEEZE);
    }
    for (const Pillar *pillar = colliders->pillars;
         pillar < colliders->pillars + colliders->pillar_count; pillar++) {
        const bool beside = ball.y > pillar->foot.y && ball.y < pillar->foot.y + room->high.y;
        assert_true(!beside ||
                    hypotf(ball.x - pillar->foot.x, ball.z - pillar->foot.z) >= pillar->radius);
    }
}

static void assert_not_crossed(Disc before, vec3s from, Disc after, vec3s to) {
    const vec3s start = glms_vec3_sub(from, before.centre);
    const vec3s end = glms_vec3_sub(to, after.centre);
    const float start_side = glms_vec3_dot(start, after.normal);
    const float end_side = glms_vec3_dot(end, after.normal);
    if (start_side * end_side < 0.0F) {
        const vec3s crossing = vector_between(start, end, start_side / (start_side - end_side));
        assert_true(glms_vec3_norm(crossing) > after.radius);
    }
}

// A target is the thinnest thing there is, so it is what a ball could skip over.
static void assert_no_target_crossed(const Colliders *before, vec3s from, const Colliders *after,
                                     vec3s to) {
    for (int32_t i = 0; i < after->target_count; i++) {
        for (int32_t earlier = 0; earlier < before->target_count; earlier++) {
            if (before->targets[earlier].target == after->targets[i].target) {
                assert_not_crossed(before->targets[earlier].disc, from, after->targets[i].disc, to);
            }
        }
    }
}

static int32_t check_tick(Run *run, const GalleryCommand *command) {
    const Gallery gallery = gallery_of(run);
    Ball before[MAX_BALLS];
    memcpy(before, gallery.state->balls, sizeof before);
    Colliders course_before;
    colliders_at(gallery, gallery.state->tick, &course_before);
    run_apply(run, command);
    Colliders colliders;
    colliders_at(gallery, gallery.state->tick, &colliders);
    int32_t checked = 0;
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &gallery.state->balls[i];
        if (ball->status == BALL_UNUSED) {
            continue;
        }
        assert_in_the_room(gallery_stage(gallery)->room.bounds, ball->position);
        assert_outside_the_solids(gallery_stage(gallery), &colliders, ball->position);
        if (before[i].status != BALL_UNUSED && before[i].fired_tick == ball->fired_tick) {
            assert_no_target_crossed(&course_before, before[i].position, &colliders,
                                     ball->position);
            checked++;
        }
    }
    return checked;
}

static void no_ball_passes_through_anything(void **state) {
    GameRig *rig = *state;
    int32_t checked = 0;
    for (uint64_t seed = 0; seed < 72; seed += SWEEP_STEP) {
        Random random = {seed};
        if (seed < 48) {
            game_rig_new_game(rig, seed, (int32_t)(seed % 6));
        } else {
            game_rig_open_round(rig, seed, (int32_t)seed - 47);
        }
        for (int32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            const GalleryCommand command = bot_random_command(&random, game_rig_gallery(rig).state);
            checked += check_tick(&rig->session.save.run, &command);
        }
    }
    assert_true(checked > 500000 / SWEEP_STEP);
}

static void a_pillar_that_comes_down_on_a_ball_pushes_it_aside(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 4);
    GalleryState *world = rig->session.save.run.state;
    const PropDef *def = &gallery_stage(game_rig_gallery(rig))->props[4];
    assert_true(def->kind == PROP_KIND_PILLAR && def->from.y > def->to.y);
    world->balls[0] =
        (Ball){.status = BALL_MISSED, .position = vector(def->to.x, BALL_RADIUS, def->to.z)};
    for (int32_t tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        check_tick(&rig->session.save.run, &(GalleryCommand){0});
    }
    assert_true(glms_vec3_distance(world->balls[0].position, def->to) > def->radius);
}

static void a_ball_crosses_the_crosshair_at_the_distance_of_the_target(void **state) {
    GameRig *rig = *state;
    Random random = {5};
    for (int32_t shot = 0; shot < 200; shot++) {
        game_rig_new_game(rig, 1, 0);
        GalleryState *world = rig->session.save.run.state;
        // Any of the six large targets, with nothing standing in front of it.
        const int32_t chosen = random_below(&random, 6);
        for (int32_t i = 0; i < MAX_NUMBER; i++) {
            world->targets[i].down = i != chosen;
        }
        world->eye.x = random_between(&random, -3.0F, 3.0F);
        world->eye.z = random_between(&random, 2.6F, 5.2F);
        game_rig_play(rig, 0.05);
        const Disc disc = target_disc(game_rig_gallery(rig), chosen, 0.0);
        const vec3s mark =
            vector_step(disc.centre, GLMS_YUP, disc.radius * random_between(&random, -0.4F, 0.4F));
        game_rig_move_mouse(rig, game_rig_turn_to(rig, mark));
        game_rig_click(rig);
        while (world->level_stats[world->level].hits == 0 && world->tick < TICKS_PER_SECOND) {
            game_rig_play(rig, 0.001);
        }
        const vec3s sight = aim_axes(world->shooters[0].aim).forward;
        assert_int_equal(world->level_stats[world->level].hits, 1);
        const GalleryEvent *hit = ((const GalleryEvents *)rig->session.save.run.events)->list;
        assert_int_equal(hit->kind, GALLERY_EVENT_HIT);
        assert_near(disc_off_centre((Disc){mark, sight, 0.0F}, hit->position), 0.0,
                    BALL_RADIUS / 2);
    }
}

static void balls_that_collide_keep_their_momentum(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    GalleryState *world = rig->session.save.run.state;
    world->balls[0] = (Ball){.status = BALL_MISSED,
                             .position = vector(-0.3F, 4.0F, 3.0F),
                             .velocity = vector(8.0F, 0.0F, 0.0F)};
    world->balls[1] = (Ball){.status = BALL_MISSED, .position = vector(0.0F, 4.0F, 3.0F)};
    game_rig_play(rig, 0.05);
    assert_true(world->balls[1].velocity.x > 6.0F);
    assert_near(world->balls[0].velocity.x + world->balls[1].velocity.x, 8.0, 0.06);
}

static void a_ball_on_the_floor_rolls_on_and_then_stops(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    Ball *ball = ((GalleryState *)rig->session.save.run.state)->balls;
    *ball = (Ball){.status = BALL_MISSED,
                   .position = vector(-2.0F, BALL_RADIUS, 4.0F),
                   .velocity = vector(2.0F, 0.0F, 0.0F)};
    game_rig_play(rig, 0.5);
    assert_true(ball->velocity.x > 0.8F);
    game_rig_play(rig, 8.0);
    assert_near(glms_vec3_norm(ball->velocity), 0.0, 0.01);
    assert_near(ball->position.y, BALL_RADIUS, 1e-4);
}

static void a_bounce_on_any_side_of_the_room_is_heard(void **state) {
    GameRig *rig = *state;
    for (size_t side = 0; side < 6; side++) {
        game_rig_new_game(rig, 1, 0);
        Ball *ball = ((GalleryState *)rig->session.save.run.state)->balls;
        *ball = (Ball){.status = BALL_MISSED, .position = vector(0.0F, 5.0F, 3.0F)};
        ball->velocity.raw[side / 2] = side % 2 == 0 ? 18.0F : -18.0F;
        game_rig_play(rig, 0.6);
        assert_true(rig->feedback.cue_count > 0 && rig->feedback.cues[0].gain > 0.2F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ball_passes_through_anything),
        cmocka_unit_test(a_pillar_that_comes_down_on_a_ball_pushes_it_aside),
        cmocka_unit_test(a_ball_crosses_the_crosshair_at_the_distance_of_the_target),
        cmocka_unit_test(balls_that_collide_keep_their_momentum),
        cmocka_unit_test(a_ball_on_the_floor_rolls_on_and_then_stops),
        cmocka_unit_test(a_bounce_on_any_side_of_the_room_is_heard),
    };
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
