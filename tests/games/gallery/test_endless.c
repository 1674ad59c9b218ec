#include "bots.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/levels/rounds.h"
#include "games/gallery/rules/physics/colliders.h"
#include "games/gallery/rules/room.h"

enum {
    FIRST_BOMB_ROUND = 4,
};

static const GalleryState *now(const Seat *seat) {
    return seat_gallery(seat).state;
}

static int32_t ticks_left(const Seat *seat) {
    return now(seat)->tallies[0].ticks_left;
}

static int32_t count_spawned(Gallery gallery, Role role, Mount mount) {
    int32_t count = 0;
    for (int32_t i = 0; i < gallery_layout(gallery)->target_count; i++) {
        count += gallery.state->targets[i].role == role &&
                 gallery_target_def(gallery, i)->mount == mount;
    }
    return count;
}

static int32_t first_spawned(const Seat *seat, Role role) {
    int32_t index = 0;
    while (now(seat)->targets[index].role != role ||
           gallery_target_def(seat_gallery(seat), index)->mount == MOUNT_SHIELD) {
        index++;
    }
    return index;
}

// Waits for a clear line and fires once. Returns whether the target went down.
static bool shoot(Seat *seat, int32_t target) {
    bool goes_on = true;
    while (goes_on && !bot_has_clear_line(seat_gallery(seat), target)) {
        goes_on = seat_play(seat, 0.05);
    }
    seat_move_mouse(seat, seat_turn_to(seat, bot_lead(seat_gallery(seat), target)));
    seat_click(seat);
    seat_play(seat, 0.7);
    return now(seat)->targets[target].down;
}

static Record play_out(Seat *seat, uint64_t seed, void (*bot)(Seat *seat)) {
    Records *records = saving_table(&seat->session.save, MODE_ENDLESS);
    *records = (Records){0};
    seat_new_mode(seat, seed, MODE_ENDLESS);
    bot(seat);
    assert_int_equal(run_stage(&seat->session.save.run), RUN_OVER);
    print_message("  round %2d, %6d points, %3d s",
                  records->entries[0].stats[GALLERY_STAT_PROGRESS], records->entries[0].score,
                  now(seat)->tick / TICKS_PER_SECOND);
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
                    seat_gallery(*state).content->endless.gold_round);
        assert_true(ace.score > 4 * novice.score && ace.score > 4 * sprayed.score);
        novice_points += novice.score;
        sprayed_points += sprayed.score;
    }
    assert_true(novice_points > sprayed_points && sprayed_points > 0);
}

// Better than any player could: a ball is put against every target in the tick that it appears.
static void strike_everything(GalleryState *world, Gallery gallery) {
    const Colliders colliders = colliders_at(gallery, world->tick);
    for (int32_t i = 0; i < colliders.target_count; i++) {
        const Disc disc = colliders.targets[i];
        if (colliders.solid[i] && world->targets[i].role == ROLE_TARGET) {
            world->balls[i % MAX_BALLS] = (Ball){
                .status = BALL_FLYING,
                .position = vector_step(disc.centre, disc.normal, BALL_RADIUS),
                .velocity = glms_vec3_scale(disc.normal, -10.0F),
            };
        }
    }
}

static void it_ends_even_for_a_perfect_player(void **state) {
    Seat *seat = *state;
    Run *run = &seat->session.save.run;
    // Late and short of time, since from the start it takes over a thousand rounds.
    seat_open_round(seat, 1, 28);
    ((GalleryState *)run->state)->tallies[0].ticks_left = TICKS_PER_SECOND;
    while (run_stage(run) != RUN_OVER && now(seat)->tick < 3600 * TICKS_PER_SECOND) {
        strike_everything(run->state, seat_gallery(seat));
        run_apply(run, &(GalleryCommand){0});
    }
    print_message("round %d after %d s\n", now(seat)->round.number,
                  now(seat)->tick / TICKS_PER_SECOND);
    assert_int_equal(run_stage(run), RUN_OVER);
    assert_true(now(seat)->round.number > seat_gallery(seat).content->endless.last_round);
}

static void a_hit_buys_time_and_less_in_each_round(void **state) {
    Seat *seat = *state;
    const int32_t rounds[] = {1, 15, 30, 99};
    const int32_t tenths[] = {15, 8, 0, 0};
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        seat_open_round(seat, 1, rounds[i]);
        const int32_t would_end = now(seat)->tick + ticks_left(seat);
        assert_true(shoot(seat, first_spawned(seat, ROLE_TARGET)));
        assert_int_equal(now(seat)->tick + ticks_left(seat) - would_end,
                         tenths[i] * TICKS_PER_SECOND / 10);
    }
}

static void a_bomb_costs_time_and_the_streak(void **state) {
    Seat *seat = *state;
    seat_open_round(seat, 1, FIRST_BOMB_ROUND);
    assert_true(shoot(seat, first_spawned(seat, ROLE_TARGET)));
    const LevelStats before = now(seat)->tallies[0];
    const int32_t would_end = now(seat)->tick + ticks_left(seat);
    assert_true(shoot(seat, first_spawned(seat, ROLE_BOMB)));
    assert_int_equal(would_end - now(seat)->tick - ticks_left(seat), 3 * TICKS_PER_SECOND);
    assert_int_equal(now(seat)->streak, 0);
    assert_true(now(seat)->tallies[0].points == before.points &&
                now(seat)->tallies[0].hits == before.hits);
}

static bool must_be_hit(const Seat *seat, int32_t target) {
    return now(seat)->targets[target].role == ROLE_TARGET &&
           gallery_target_def(seat_gallery(seat), target)->mount != MOUNT_SHIELD;
}

static void the_next_round_follows_without_a_break_and_the_clock_rests_between(void **state) {
    Seat *seat = *state;
    seat_open_round(seat, 1, FIRST_BOMB_ROUND);
    for (int32_t i = 0; i < MAX_TARGETS; i++) {
        assert_true(!must_be_hit(seat, i) || shoot(seat, i));
    }
    const int32_t at_rest = ticks_left(seat);
    assert_true(seat_play(seat, 2.0));
    assert_int_equal(now(seat)->round.number, FIRST_BOMB_ROUND + 1);
    assert_int_equal(ticks_left(seat), at_rest);
    assert_true(seat_play(seat, 1.0));
    assert_true(ticks_left(seat) < at_rest);
}

static void the_first_rounds_bring_in_one_new_thing_each(void **state) {
    Seat *seat = *state;
    for (int32_t round = 1; round <= 5; round++) {
        seat_open_round(seat, 1, round);
        const Gallery gallery = seat_gallery(seat);
        const int32_t dealt[] = {
            count_spawned(gallery, ROLE_TARGET, MOUNT_CORDS),
            count_spawned(gallery, ROLE_TARGET, MOUNT_WAVES),
            count_spawned(gallery, ROLE_TARGET, MOUNT_BARREL),
            count_spawned(gallery, ROLE_BOMB, MOUNT_CORDS) +
                count_spawned(gallery, ROLE_BOMB, MOUNT_WAVES),
            count_spawned(gallery, ROLE_TARGET, MOUNT_SHIELD),
        };
        assert_true(rounds_gives_hint(gallery) && dealt[round - 1] > 0);
        for (size_t later = (size_t)round; later < COUNT_OF(dealt); later++) {
            assert_int_equal(dealt[later], 0);
        }
    }
}

static void later_rounds_are_faster_and_smaller_and_never_repeat_at_once(void **state) {
    Seat *seat = *state;
    seat_new_mode(seat, 1, MODE_ENDLESS);
    const Gallery gallery = seat_gallery(seat);
    while (gallery.state->round.number < gallery.content->endless.last_round) {
        const GalleryState before = *gallery.state;
        const Gallery earlier = {gallery.content, &before};
        rounds_spawn_next(&gallery.content->endless, seat->session.save.run.state);
        assert_int_not_equal(gallery.state->round.def_index, before.round.def_index);
        assert_true(rounds_speed_scale(gallery) > rounds_speed_scale(earlier));
        assert_true(target_disc(gallery, 0, 0.0).radius < target_disc(earlier, 0, 0.0).radius);
    }
}

static void every_target_that_must_be_hit_can_be_from_the_start(void **state) {
    Seat *seat = *state;
    for (uint64_t seed = 0; seed < 72; seed += SWEEP_STEP) {
        seat_open_round(seat, seed, 1 + (int32_t)(seed % 36));
        for (int32_t i = 0; i < MAX_TARGETS; i++) {
            if (must_be_hit(seat, i) && !now(seat)->targets[i].down && !now(seat)->round.cleared &&
                !shoot(seat, i) && !shoot(seat, i)) {
                fail_msg("seed %d: place %d", (int)seed, i);
            }
        }
        assert_true(now(seat)->round.cleared);
    }
}

// No point of the first one's rim comes so near the second that a ball could jam between them.
static bool keeps_clear_of(Disc first, Disc second) {
    const vec3s right = glms_vec3_scale(glms_vec3_cross(GLMS_YUP, first.normal), first.radius);
    bool clear = true;
    for (int32_t i = 0; i < 24 && clear; i++) {
        const vec3s rim = glms_vec3_add(
            first.centre, glms_vec3_rotate(right, GLM_PIf * (float)i / 12.0F, first.normal));
        clear = fabsf(rim.x) <= ROOM_HALF_WIDTH && disc_contact(second, rim).depth < -BALL_RADIUS;
    }
    return clear;
}

static void assert_apart(const Colliders *colliders) {
    for (int32_t i = 0; i < colliders->target_count; i++) {
        assert_true(!colliders->solid[i] || !colliders->shield_solid ||
                    keeps_clear_of(colliders->targets[i], colliders->shield));
        for (int32_t other = 0; other < colliders->target_count && colliders->solid[i]; other++) {
            if (other != i && colliders->solid[other] &&
                !keeps_clear_of(colliders->targets[i], colliders->targets[other])) {
                fail_msg("places %d and %d", i, other);
            }
        }
    }
}

static void no_two_targets_ever_overlap(void **state) {
    Seat *seat = *state;
    for (uint64_t seed = 0; seed < 72; seed += SWEEP_STEP) {
        seat_open_round(seat, seed, 1 + (int32_t)(seed % 36));
        for (int32_t step = 0; step < 60; step++) {
            const Colliders colliders =
                colliders_at(seat_gallery(seat), now(seat)->tick + 31.0 * step);
            assert_apart(&colliders);
        }
    }
}

// The view blends them in that order.
static void places_are_listed_from_back_to_front(void **state) {
    seat_new_mode(*state, 1, MODE_ENDLESS);
    const Colliders colliders = colliders_at(seat_gallery(*state), 0.0);
    for (int32_t i = 1; i < colliders.target_count; i++) {
        assert_true(colliders.targets[i - 1].centre.z <= colliders.targets[i].centre.z);
    }
}

static void playing_it_again_starts_from_the_first_round_unassisted(void **state) {
    Seat *seat = *state;
    seat_open_round(seat, 1, FIRST_BOMB_ROUND);
    assert_true(shoot(seat, first_spawned(seat, ROLE_TARGET)));
    session_retry(&seat->session);
    assert_true(now(seat)->round.number == 1 && now(seat)->retries == 0);
    assert_int_equal(now(seat)->tallies[0].points, 0);
}

static void the_last_card_gives_the_round_and_its_prize(void **state) {
    Seat *seat = *state;
    seat_open_round(seat, 1, 9);
    assert_false(seat_play(seat, 60.0));
    const Card card = seat_card(seat);
    assert_contains(card.overlay.title.text, "Round 9");
    assert_string_equal(card.overlay.body, "That wins Silver. Round 15 wins Gold.");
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
        cmocka_unit_test(places_are_listed_from_back_to_front),
        cmocka_unit_test(playing_it_again_starts_from_the_first_round_unassisted),
        cmocka_unit_test(the_last_card_gives_the_round_and_its_prize),
    };
    return cmocka_run_group_tests(tests, seat_set_up, seat_tear_down);
}
