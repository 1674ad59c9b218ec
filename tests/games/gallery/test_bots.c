#include "players/gallery_bots.h"
#include "testing.h"

#include "games/gallery/rules/levels/scoring.h"

static void a_good_player_wins_and_scores_over_twice_what_spraying_does(void **state) {
    GameRig *rig = *state;
    for (uint64_t seed = 1; seed <= 5; seed += SWEEP_STEP) {
        const int32_t sprayed = bot_play_tour(rig, seed, bot_sweeper);
        const int32_t sprayed_levels = scoring_levels_completed(game_rig_gallery(rig).state);
        const int32_t aimed = bot_play_tour(rig, seed, bot_ace);
        print_message("seed %d: aimed %d, sprayed %d over %d levels\n", (int)seed, aimed, sprayed,
                      sprayed_levels);
        assert_int_equal(game_rig_gallery(rig).state->phase, LEVEL_WON);
        assert_int_equal(scoring_levels_completed(game_rig_gallery(rig).state), 6);
        assert_true(sprayed > 0 && aimed > 2 * sprayed);
    }
}

// Otherwise the margin above could come from the sprayer merely running out of time early.
static void aiming_beats_spraying_twice_over_in_each_level_by_itself(void **state) {
    GameRig *rig = *state;
    for (int32_t level = 0; level < 6; level++) {
        game_rig_new_game(rig, 7, level);
        bot_sweeper(rig);
        const int32_t sprayed = scoring_level_points(game_rig_gallery(rig), level);
        game_rig_new_game(rig, 7, level);
        bot_ace(rig);
        const int32_t aimed = scoring_level_points(game_rig_gallery(rig), level);
        print_message("level %d: aimed %d, sprayed %d\n", level + 1, aimed, sprayed);
        assert_true(aimed > 2 * sprayed);
        assert_int_equal(scoring_medal(game_rig_gallery(rig), level), MEDAL_GOLD);
    }
}

static void a_novice_on_a_pad_clears_two_levels_nine_times_in_ten(void **state) {
    GameRig *rig = *state;
    const uint64_t games = 100 / SWEEP_STEP;
    uint64_t cleared = 0;
    for (uint64_t seed = 1; seed <= games; seed++) {
        game_rig_new_game(rig, seed, 0);
        bot_novice(rig);
        if (game_rig_gallery(rig).state->phase == LEVEL_READY) {
            game_rig_prepare(rig);
            bot_novice(rig);
        }
        cleared += scoring_levels_completed(game_rig_gallery(rig).state) == 2;
    }
    print_message("the novice cleared both in %d games of %d\n", (int)cleared, (int)games);
    assert_true(cleared * 10 >= games * 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_player_wins_and_scores_over_twice_what_spraying_does),
        cmocka_unit_test(aiming_beats_spraying_twice_over_in_each_level_by_itself),
        cmocka_unit_test(a_novice_on_a_pad_clears_two_levels_nine_times_in_ten),
    };
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
