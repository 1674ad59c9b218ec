#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/balls/colliders.h"
#include "games/gallery/rules/levels/pace.h"
#include "games/gallery/rules/levels/rounds.h"
#include "games/gallery/rules/targets/pose.h"

enum {
    FIRST_BOMB_ROUND = 4,
};

static const GalleryState *now(const GameRig *rig) {
    return game_rig_gallery(rig).state;
}

static int32_t ticks_left(const GameRig *rig) {
    return now(rig)->level_stats[0].ticks_left;
}

static int32_t count_spawned(Gallery gallery, Role role, const char *pool) {
    int32_t count = 0;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        count += gallery.state->targets[i].role == role &&
                 text_matches(gallery_set_of(gallery, i)->group.name, pool);
    }
    return count;
}

static int32_t first_spawned(const GameRig *rig, Role role) {
    int32_t index = 0;
    while (now(rig)->targets[index].role != role ||
           gallery_set_of(game_rig_gallery(rig), index)->is_optional) {
        index++;
    }
    return index;
}

// Waits for a clear line and fires once. Returns whether the target went down.
static bool shoot(GameRig *rig, int32_t target) {
    bool goes_on = true;
    while (goes_on && !bot_has_clear_line(game_rig_gallery(rig), target)) {
        goes_on = game_rig_play(rig, 0.05);
    }
    game_rig_move_mouse(rig, game_rig_turn_to(rig, bot_lead(game_rig_gallery(rig), target)));
    game_rig_click(rig);
    game_rig_play(rig, 0.7);
    return now(rig)->targets[target].down;
}

static Record play_out(GameRig *rig, uint64_t seed, void (*bot)(GameRig *rig)) {
    Records *records = saving_table(&rig->session.save, MODE_ENDLESS);
    *records = (Records){0};
    game_rig_new_mode(rig, seed, MODE_ENDLESS);
    bot(rig);
    assert_int_equal(run_stage(&rig->session.save.run), RUN_OVER);
    print_message("  round %2d, %6d points, %3d s",
                  records->entries[0].stats[GALLERY_STAT_PROGRESS], records->entries[0].score,
                  now(rig)->tick / TICKS_PER_SECOND);
    return records->entries[0];
}

static void a_good_player_beats_a_novice_who_beats_spraying(void **state) {
    int32_t novice_points = 0;
    int32_t sprayed_points = 0;
    for (uint64_t seed = 1; seed <= 3; seed += SWEEP_STEP) {
        const Record ace = play_out(*state, seed, bot_ace);
        const Record novice = play_out(*state, seed, bot_novice);
        const Record sprayed = play_out(*state, seed, bot_sweeper);
        print_message("\n");
        assert_true(ace.stats[GALLERY_STAT_PROGRESS] >=
                    game_rig_gallery(*state).content->endless.gold_round);
        assert_true(ace.score > 4 * novice.score && ace.score > 4 * sprayed.score);
        novice_points += novice.score;
        sprayed_points += sprayed.score;
    }
    assert_true(novice_points > sprayed_points && sprayed_points > 0);
}

// Better than any player could: a ball is put against every target in the tick that it appears.
static void strike_everything(GalleryState *world, Gallery gallery) {
    Colliders colliders;
    colliders_at(gallery, world->tick, &colliders);
    for (int32_t i = 0; i < colliders.target_count; i++) {
        const Disc disc = colliders.targets[i].disc;
        if (world->targets[colliders.targets[i].target].role == ROLE_TARGET) {
            world->balls[i % gallery_stage(gallery)->gun.ball_count] = (Ball){
                .status = BALL_FLYING,
                .position = vector_step(disc.centre, disc.normal, BALL_RADIUS),
                .velocity = glms_vec3_scale(disc.normal, -10.0F),
            };
        }
    }
}

static void it_ends_even_for_a_perfect_player(void **state) {
    GameRig *rig = *state;
    Run *run = &rig->session.save.run;
    // Late and short of time, since from the start it takes over a thousand rounds.
    game_rig_open_round(rig, 1, 28);
    ((GalleryState *)run->state)->level_stats[0].ticks_left = TICKS_PER_SECOND;
    while (run_stage(run) != RUN_OVER && now(rig)->tick < 3600 * TICKS_PER_SECOND) {
        strike_everything(run->state, game_rig_gallery(rig));
        run_apply(run, &(GalleryCommand){0});
    }
    print_message("round %d after %d s\n", now(rig)->round.number,
                  now(rig)->tick / TICKS_PER_SECOND);
    assert_int_equal(run_stage(run), RUN_OVER);
    assert_true(now(rig)->round.number > game_rig_gallery(rig).content->endless.last_round);
}

static void a_hit_buys_time_and_less_in_each_round(void **state) {
    GameRig *rig = *state;
    const int32_t rounds[] = {1, 15, 30, 99};
    const int32_t tenths[] = {15, 8, 0, 0};
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        game_rig_open_round(rig, 1, rounds[i]);
        const int32_t would_end = now(rig)->tick + ticks_left(rig);
        assert_true(shoot(rig, first_spawned(rig, ROLE_TARGET)));
        assert_int_equal(now(rig)->tick + ticks_left(rig) - would_end,
                         tenths[i] * TICKS_PER_SECOND / 10);
    }
}

static void a_bomb_costs_time_and_the_streak(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, FIRST_BOMB_ROUND);
    assert_true(shoot(rig, first_spawned(rig, ROLE_TARGET)));
    const LevelStats before = now(rig)->level_stats[0];
    const int32_t would_end = now(rig)->tick + ticks_left(rig);
    assert_true(shoot(rig, first_spawned(rig, ROLE_DECOY)));
    assert_int_equal(would_end - now(rig)->tick - ticks_left(rig), 3 * TICKS_PER_SECOND);
    assert_int_equal(now(rig)->shooters[0].streak, 0);
    assert_true(now(rig)->level_stats[0].points == before.points &&
                now(rig)->level_stats[0].hits == before.hits);
}

static bool must_be_hit(const GameRig *rig, int32_t target) {
    return now(rig)->targets[target].role == ROLE_TARGET &&
           !gallery_set_of(game_rig_gallery(rig), target)->is_optional;
}

static void the_next_round_follows_without_a_break_and_the_clock_rests_between(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, FIRST_BOMB_ROUND);
    for (int32_t i = 0; i < gallery_stage(game_rig_gallery(rig))->target_count; i++) {
        assert_true(!must_be_hit(rig, i) || shoot(rig, i));
    }
    const int32_t at_rest = ticks_left(rig);
    assert_true(game_rig_play(rig, 2.0));
    assert_int_equal(now(rig)->round.number, FIRST_BOMB_ROUND + 1);
    assert_int_equal(ticks_left(rig), at_rest);
    assert_true(game_rig_play(rig, 1.0));
    assert_true(ticks_left(rig) < at_rest);
}

static void the_first_rounds_bring_in_one_new_thing_each(void **state) {
    GameRig *rig = *state;
    for (int32_t round = 1; round <= 5; round++) {
        game_rig_open_round(rig, 1, round);
        const Gallery gallery = game_rig_gallery(rig);
        const int32_t spawned[] = {
            count_spawned(gallery, ROLE_TARGET, "cords"),
            count_spawned(gallery, ROLE_TARGET, "waves"),
            count_spawned(gallery, ROLE_TARGET, "barrel"),
            count_spawned(gallery, ROLE_DECOY, "cords") +
                count_spawned(gallery, ROLE_DECOY, "waves"),
            count_spawned(gallery, ROLE_TARGET, "shield"),
        };
        assert_true(rounds_gives_hint(gallery) && spawned[round - 1] > 0);
        for (size_t later = (size_t)round; later < COUNT_OF(spawned); later++) {
            assert_int_equal(spawned[later], 0);
        }
    }
}

static void later_rounds_are_faster_and_smaller_and_never_repeat_at_once(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, MODE_ENDLESS);
    const Gallery gallery = game_rig_gallery(rig);
    while (gallery.state->round.number < gallery.content->endless.last_round) {
        const GalleryState before = *gallery.state;
        const Gallery earlier = gallery_with(gallery.content, &before);
        rounds_spawn_next((World){gallery.content, rig->session.save.run.state, NULL, 0});
        assert_int_not_equal(gallery.state->round.def_index, before.round.def_index);
        assert_true(pace_speed(gallery) > pace_speed(earlier));
        assert_true(target_disc(gallery, 0, 0.0).radius < target_disc(earlier, 0, 0.0).radius);
    }
}

static void every_target_that_must_be_hit_can_be_from_the_start(void **state) {
    GameRig *rig = *state;
    for (uint64_t seed = 0; seed < 72; seed += SWEEP_STEP) {
        game_rig_open_round(rig, seed, 1 + (int32_t)(seed % 36));
        for (int32_t i = 0; i < gallery_stage(game_rig_gallery(rig))->target_count; i++) {
            if (must_be_hit(rig, i) && !now(rig)->targets[i].down && !now(rig)->round.cleared &&
                !shoot(rig, i) && !shoot(rig, i)) {
                fail_msg("seed %d: place %d", (int)seed, i);
            }
        }
        assert_true(now(rig)->round.cleared);
    }
}

// No point of the first one's rim comes so near the second that a ball could jam between them.
static bool keeps_clear_of(const Block *room, Disc first, Disc second) {
    const vec3s right = glms_vec3_scale(glms_vec3_cross(GLMS_YUP, first.normal), first.radius);
    bool clear = true;
    for (int32_t i = 0; i < 24 && clear; i++) {
        const vec3s rim = glms_vec3_add(
            first.centre, glms_vec3_rotate(right, GLM_PIf * (float)i / 12.0F, first.normal));
        clear =
            fabsf(rim.x) <= room->high.x && disc_contact(second, room, rim).depth < -BALL_RADIUS;
    }
    return clear;
}

static void assert_apart(const Block *room, const Colliders *colliders) {
    for (int32_t i = 0; i < colliders->target_count; i++) {
        const TargetDisc *first = &colliders->targets[i];
        assert_true(colliders->shield_count == 0 ||
                    keeps_clear_of(room, first->disc, colliders->shields[0].disc));
        for (int32_t other = 0; other < colliders->target_count; other++) {
            if (other != i && !keeps_clear_of(room, first->disc, colliders->targets[other].disc)) {
                fail_msg("places %d and %d", first->target, colliders->targets[other].target);
            }
        }
    }
}

static void no_two_targets_ever_overlap(void **state) {
    GameRig *rig = *state;
    for (uint64_t seed = 0; seed < 72; seed += SWEEP_STEP) {
        game_rig_open_round(rig, seed, 1 + (int32_t)(seed % 36));
        for (int32_t step = 0; step < 60; step++) {
            Colliders colliders;
            colliders_at(game_rig_gallery(rig), now(rig)->tick + 31.0 * step, &colliders);
            assert_apart(&gallery_stage(game_rig_gallery(rig))->room.bounds, &colliders);
        }
    }
}

static void playing_it_again_starts_from_the_first_round_unassisted(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, FIRST_BOMB_ROUND);
    assert_true(shoot(rig, first_spawned(rig, ROLE_TARGET)));
    session_retry(&rig->session);
    assert_true(now(rig)->round.number == 1 && now(rig)->retries == 0);
    assert_int_equal(now(rig)->level_stats[0].points, 0);
}

static void the_last_card_gives_the_round_and_its_prize(void **state) {
    GameRig *rig = *state;
    game_rig_open_round(rig, 1, 9);
    assert_false(game_rig_play(rig, 60.0));
    const Card card = game_rig_card(rig);
    assert_contains(card.overlay.title.text, "Round 9");
    assert_string_equal(card.overlay.body.text, "That wins Silver. Round 15 wins Gold.");
    assert_int_equal(card.intents[0], INTENT_NEW_GAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_player_beats_a_novice_who_beats_spraying),
        cmocka_unit_test(it_ends_even_for_a_perfect_player),
        cmocka_unit_test(a_hit_buys_time_and_less_in_each_round),
        cmocka_unit_test(a_bomb_costs_time_and_the_streak),
        cmocka_unit_test(the_next_round_follows_without_a_break_and_the_clock_rests_between),
        cmocka_unit_test(the_first_rounds_bring_in_one_new_thing_each),
        cmocka_unit_test(later_rounds_are_faster_and_smaller_and_never_repeat_at_once),
        cmocka_unit_test(every_target_that_must_be_hit_can_be_from_the_start),
        cmocka_unit_test(no_two_targets_ever_overlap),
        cmocka_unit_test(playing_it_again_starts_from_the_first_round_unassisted),
        cmocka_unit_test(the_last_card_gives_the_round_and_its_prize),
    };
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
