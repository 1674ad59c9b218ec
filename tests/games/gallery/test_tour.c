#include "bots.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/physics/colliders.h"
#include "games/gallery/rules/room.h"

static const GalleryState *now(const Seat *seat) {
    return seat_gallery(seat).state;
}

static const LevelStats *level_stats(const Seat *seat) {
    return &now(seat)->tallies[now(seat)->level];
}

// `off_centre` is a share of the target's radius.
static void shoot(Seat *seat, int32_t target, float off_centre) {
    const Disc disc = target_disc(seat_gallery(seat), target, now(seat)->tick);
    seat_move_mouse(
        seat, seat_turn_to(seat, vector_step(disc.centre, GLMS_YUP, off_centre * disc.radius)));
    seat_click(seat);
    seat_play(seat, 1.0);
}

static void miss(Seat *seat) {
    seat_move_mouse(seat, seat_turn_to(seat, vector(0.0F, ROOM_HEIGHT, 0.0F)));
    seat_click(seat);
    seat_play(seat, 1.0);
}

static void the_first_clock_waits_for_a_hit(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    miss(seat);
    assert_true(seat_play(seat, 60.0));
    assert_int_equal(level_stats(seat)->ticks_left, 20 * TICKS_PER_SECOND);
    shoot(seat, 0, 0.0F);
    assert_true(level_stats(seat)->ticks_left < 20 * TICKS_PER_SECOND);
}

static void inner_rings_are_worth_more(void **state) {
    Seat *seat = *state;
    const float layout[] = {0.3F, 0.42F, 0.62F, 0.74F, 1.0F};
    const int32_t points[] = {100, 50, 50, 25, 25};
    for (size_t i = 0; i < COUNT_OF(layout); i++) {
        seat_new_game(seat, 1, 0);
        shoot(seat, 0, layout[i]);
        assert_int_equal(level_stats(seat)->points, points[i]);
    }
}

static void a_streak_multiplies_and_a_miss_ends_it(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    for (int32_t target = 0; target < 4; target++) {
        shoot(seat, target, 0.0F);
    }
    assert_int_equal(level_stats(seat)->points, 500);
    miss(seat);
    shoot(seat, 4, 0.0F);
    assert_int_equal(level_stats(seat)->points, 600);
    assert_int_equal(level_stats(seat)->best_streak, 4);
    assert_int_equal(level_accuracy_percent(level_stats(seat)), 83);
}

static void in_an_ordered_level_only_the_marked_target_scores(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 3, 1);
    for (int32_t number = 1; number <= 3; number++) {
        const int32_t assisted = scoring_next_target(seat_gallery(seat));
        assert_int_equal(now(seat)->targets[assisted].number, number);
        shoot(seat, (assisted + 1) % MAX_NUMBER, 0.0F);
        assert_int_equal(level_stats(seat)->hits, number - 1);
        shoot(seat, assisted, 0.0F);
        assert_int_equal(level_stats(seat)->hits, number);
    }
}

static void a_level_ends_with_its_results_and_its_spare_time_carries_over(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    for (int32_t target = 0; target < MAX_NUMBER; target++) {
        shoot(seat, target, 0.5F);
    }
    assert_false(seat_play(seat, 2.0));
    const int32_t spare = now(seat)->tallies[0].ticks_left;
    assert_true(spare > 11 * TICKS_PER_SECOND);
    assert_int_equal(level_stats(seat)->ticks_left, 30 * TICKS_PER_SECOND + spare);
    assert_int_equal(scoring_level_points(seat_gallery(seat), 0), 50 * (3 + 6 + 9) + 500);
    assert_string_equal(seat_card(seat).overlay.title.text, "Silver Prize!");
    assert_string_equal(seat_card(seat).overlay.body, "400 more for Gold.");
    seat_prepare(seat);
    assert_string_equal(seat_card(seat).overlay.title.text, "By the Numbers");
}

static void running_out_of_time_offers_a_retry_that_counts_as_assisted(void **state) {
    Seat *seat = *state;
    const Record *best = saving_table(&seat->session.save, 0)->entries;
    *saving_table(&seat->session.save, 0) = (Records){0};
    seat_new_game(seat, 1, 0);
    shoot(seat, 0, 0.0F);
    assert_false(seat_play(seat, 30.0));
    assert_int_equal(seat_card(seat).intents[0], INTENT_RETRY);
    assert_true(best->score == 100 && !best->assisted && best->stats[GALLERY_STAT_PROGRESS] == 0);

    session_retry(&seat->session);
    seat_prepare(seat);
    assert_int_equal(level_stats(seat)->points, 0);
    bot_ace(seat);
    seat_prepare(seat);
    assert_false(seat_play(seat, 90.0));
    assert_int_equal(saving_table(&seat->session.save, 0)->count, 1);
    assert_true(best->score > 100 && best->assisted && best->stats[GALLERY_STAT_PROGRESS] == 1);
}

static void a_score_is_on_record_before_its_level_is_given_up(void **state) {
    Seat *seat = *state;
    *saving_table(&seat->session.save, 0) = (Records){0};
    seat_new_game(seat, 1, 0);
    shoot(seat, 0, 0.0F);
    session_retry(&seat->session);
    assert_int_equal(saving_table(&seat->session.save, 0)->entries[0].score, 100);
    assert_false(saving_table(&seat->session.save, 0)->entries[0].assisted);
}

static void the_last_bell_wins_the_game_however_long_the_frame(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 5);
    assert_true(seat_play(seat, 19.99));
    assert_false(seat_play(seat, 5.0));
    assert_int_equal(run_stage(&seat->session.save.run), RUN_OVER);
}

static void a_win_is_shown_once_and_then_the_high_score_is(void **state) {
    Seat *seat = *state;
    bot_play_tour(seat, 2, bot_ace);
    assert_string_equal(seat_card(seat).overlay.kicker.text, "LEVEL 6 COMPLETE");
    seat_prepare(seat);
    assert_string_equal(seat_card(seat).overlay.title.text, "You Win!");
    seat_prepare(seat);
    assert_string_equal(seat_card(seat).overlay.title.text, "High Score");
    assert_int_equal(seat_card(seat).intents[0], INTENT_NEW_GAME);
}

static void a_win_names_only_the_prizes_that_were_won(void **state) {
    Seat *seat = *state;
    bot_play_tour(seat, 3, bot_ace);
    seat_prepare(seat);
    assert_string_equal(seat_card(seat).overlay.body, "You take home 6 Gold.");

    GalleryState *tour = seat->session.save.run.state;
    tour->tallies[0].points = 0;
    assert_string_equal(seat_card(seat).overlay.body, "You take home 5 Gold and 1 Bronze.");
}

static void the_player_walks_up_to_the_rail_and_no_farther(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    seat_move_mouse(seat, (Turn){0.0, 60.0});
    seat_send(seat, (Event){.kind = EVENT_KEY, .code = KEY_W, .down = true});
    seat_play(seat, 5.0);
    assert_near(now(seat)->eye.z, COUNTER_NEAR_Z + RAIL_CLEARANCE, 1e-5);
    assert_near(now(seat)->eye.y, EYE_HEIGHT, 0.0);
}

static void every_seed_uses_each_number_once_and_seeds_differ(void **state) {
    Seat *seat = *state;
    uint32_t first_numbers = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        seat_new_game(seat, seed, 0);
        uint32_t numbers = 0;
        for (size_t i = 0; i < MAX_NUMBER; i++) {
            numbers |= 1U << now(seat)->targets[i].number;
        }
        assert_int_equal(numbers, 0x3FE);
        first_numbers |= 1U << now(seat)->targets[0].number;
    }
    assert_int_equal(first_numbers, 0x3FE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_clock_waits_for_a_hit),
        cmocka_unit_test(inner_rings_are_worth_more),
        cmocka_unit_test(a_streak_multiplies_and_a_miss_ends_it),
        cmocka_unit_test(in_an_ordered_level_only_the_marked_target_scores),
        cmocka_unit_test(a_level_ends_with_its_results_and_its_spare_time_carries_over),
        cmocka_unit_test(running_out_of_time_offers_a_retry_that_counts_as_assisted),
        cmocka_unit_test(a_score_is_on_record_before_its_level_is_given_up),
        cmocka_unit_test(the_last_bell_wins_the_game_however_long_the_frame),
        cmocka_unit_test(a_win_is_shown_once_and_then_the_high_score_is),
        cmocka_unit_test(a_win_names_only_the_prizes_that_were_won),
        cmocka_unit_test(the_player_walks_up_to_the_rail_and_no_farther),
        cmocka_unit_test(every_seed_uses_each_number_once_and_seeds_differ),
    };
    return cmocka_run_group_tests(tests, seat_set_up, seat_tear_down);
}
