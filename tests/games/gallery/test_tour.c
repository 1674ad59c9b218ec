#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/effects/effects.h"
#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/targets/pose.h"

static const GalleryState *now(const GameRig *rig) {
    return game_rig_gallery(rig).state;
}

static const LevelStats *level_stats(const GameRig *rig) {
    return &now(rig)->level_stats[now(rig)->level];
}

// `off_centre` is a share of the target's radius.
static void shoot(GameRig *rig, int32_t target, float off_centre) {
    const Disc disc = target_disc(game_rig_gallery(rig), target, now(rig)->tick);
    game_rig_move_mouse(
        rig, game_rig_turn_to(rig, vector_step(disc.centre, GLMS_YUP, off_centre * disc.radius)));
    game_rig_click(rig);
    game_rig_play(rig, 1.0);
}

static void miss(GameRig *rig) {
    game_rig_move_mouse(rig, game_rig_turn_to(rig, vector(0.0F, 6.0F, 0.0F)));
    game_rig_click(rig);
    game_rig_play(rig, 1.0);
}

static void the_first_clock_waits_for_a_hit(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    miss(rig);
    assert_true(game_rig_play(rig, 60.0));
    assert_int_equal(level_stats(rig)->ticks_left, 20 * TICKS_PER_SECOND);
    shoot(rig, 0, 0.0F);
    assert_true(level_stats(rig)->ticks_left < 20 * TICKS_PER_SECOND);
}

static void inner_rings_are_worth_more(void **state) {
    GameRig *rig = *state;
    const float layout[] = {0.3F, 0.42F, 0.62F, 0.74F, 1.0F};
    const int32_t points[] = {100, 50, 50, 25, 25};
    for (size_t i = 0; i < COUNT_OF(layout); i++) {
        game_rig_new_game(rig, 1, 0);
        shoot(rig, 0, layout[i]);
        assert_int_equal(level_stats(rig)->points, points[i]);
    }
}

static void a_streak_multiplies_and_a_miss_ends_it(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    for (int32_t target = 0; target < 4; target++) {
        shoot(rig, target, 0.0F);
    }
    assert_int_equal(level_stats(rig)->points, 500);
    miss(rig);
    shoot(rig, 4, 0.0F);
    assert_int_equal(level_stats(rig)->points, 600);
    assert_int_equal(level_stats(rig)->best_streak, 4);
    assert_int_equal(level_accuracy_percent(level_stats(rig)), 83);
}

static void in_an_ordered_level_only_the_marked_target_scores(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 3, 1);
    for (int32_t number = 1; number <= 3; number++) {
        const int32_t next = target_next_in_order(game_rig_gallery(rig));
        assert_int_equal(now(rig)->targets[next].number, number);
        shoot(rig, (next + 1) % MAX_NUMBER, 0.0F);
        assert_int_equal(level_stats(rig)->hits, number - 1);
        shoot(rig, next, 0.0F);
        assert_int_equal(level_stats(rig)->hits, number);
    }
}

static void a_level_ends_with_its_results_and_its_spare_time_carries_over(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    for (int32_t target = 0; target < MAX_NUMBER; target++) {
        shoot(rig, target, 0.5F);
    }
    assert_false(game_rig_play(rig, 2.0));
    const int32_t spare = now(rig)->level_stats[0].ticks_left;
    assert_true(spare > 11 * TICKS_PER_SECOND);
    assert_int_equal(level_stats(rig)->ticks_left, 30 * TICKS_PER_SECOND + spare);
    assert_int_equal(scoring_level_points(game_rig_gallery(rig), 0), 50 * (3 + 6 + 9) + 500);
    assert_string_equal(game_rig_card(rig).overlay.title.text, "Silver Prize!");
    assert_string_equal(game_rig_card(rig).overlay.body.text, "400 more for Gold.");
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.title.text, "By the Numbers");
}

static void running_out_of_time_offers_a_retry_that_counts_as_assisted(void **state) {
    GameRig *rig = *state;
    const Record *best = saving_table(&rig->session.save, MODE_CLASSIC)->entries;
    *saving_table(&rig->session.save, MODE_CLASSIC) = (Records){0};
    game_rig_new_game(rig, 1, 0);
    shoot(rig, 0, 0.0F);
    assert_false(game_rig_play(rig, 30.0));
    assert_int_equal(game_rig_card(rig).intents[0], INTENT_RETRY);
    assert_true(best->score == 100 && !best->assisted && best->stats[GALLERY_STAT_PROGRESS] == 0);

    session_retry(&rig->session);
    game_rig_prepare(rig);
    assert_int_equal(level_stats(rig)->points, 0);
    bot_ace(rig);
    game_rig_prepare(rig);
    assert_false(game_rig_play(rig, 90.0));
    assert_int_equal(saving_table(&rig->session.save, MODE_CLASSIC)->count, 1);
    assert_true(best->score > 100 && best->assisted && best->stats[GALLERY_STAT_PROGRESS] == 1);
}

static void a_score_is_on_record_before_its_level_is_given_up(void **state) {
    GameRig *rig = *state;
    *saving_table(&rig->session.save, MODE_CLASSIC) = (Records){0};
    game_rig_new_game(rig, 1, 0);
    shoot(rig, 0, 0.0F);
    session_retry(&rig->session);
    assert_int_equal(saving_table(&rig->session.save, MODE_CLASSIC)->entries[0].score, 100);
    assert_false(saving_table(&rig->session.save, MODE_CLASSIC)->entries[0].assisted);
}

static void the_last_bell_wins_the_game_however_long_the_frame(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 5);
    assert_true(game_rig_play(rig, 19.99));
    assert_false(game_rig_play(rig, 5.0));
    assert_int_equal(run_stage(&rig->session.save.run), RUN_OVER);
}

static void a_win_is_shown_once_and_then_the_high_score_is(void **state) {
    GameRig *rig = *state;
    bot_play_tour(rig, 2, bot_ace);
    assert_string_equal(game_rig_card(rig).overlay.kicker.text, "LEVEL 6 COMPLETE");
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.title.text, "You Win!");
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.title.text, "High Score");
    assert_int_equal(game_rig_card(rig).intents[0], INTENT_NEW_GAME);
}

static void a_win_names_only_the_prizes_that_were_won(void **state) {
    GameRig *rig = *state;
    bot_play_tour(rig, 1, bot_ace);
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.body.text, "Gold ×6");

    GalleryState *tour = rig->session.save.run.state;
    tour->level_stats[0].points = 0;
    assert_string_equal(game_rig_card(rig).overlay.body.text, "Gold ×5 · Bronze ×1");
}

static void the_player_walks_up_to_the_rail_and_no_farther(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    game_rig_move_mouse(rig, (Turn){0.0, 60.0});
    game_rig_send(rig, (Event){.kind = EVENT_KEY, .code = KEY_W, .down = true});
    game_rig_play(rig, 5.0);
    assert_near(now(rig)->eye.z, 2.6, 1e-5);
    assert_near(now(rig)->eye.y, 1.7F, 0.0);
}

static void every_seed_uses_each_number_once_and_seeds_differ(void **state) {
    GameRig *rig = *state;
    uint32_t first_numbers = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        game_rig_new_game(rig, seed, 0);
        uint32_t numbers = 0;
        for (size_t i = 0; i < MAX_NUMBER; i++) {
            numbers |= 1U << now(rig)->targets[i].number;
        }
        assert_int_equal(numbers, 0x3FE);
        first_numbers |= 1U << now(rig)->targets[0].number;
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
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
