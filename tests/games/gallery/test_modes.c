#include "archiving.h"
#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/games/game_info.h"
#include "games/gallery/rules/levels/scoring.h"

#include <string.h>

static ModeText mode_text(const GameRig *rig, int32_t mode) {
    return rig->session.game->info->describe_mode(&rig->session.save.run, &rig->session.save.board,
                                                  mode);
}

static Phrase best_in_words(const GameRig *rig, int32_t mode) {
    const SaveGame *save = &rig->session.save;
    return rig->session.game->info->describe_record(
        &save->run, mode, scoreboard_of_mode(&save->board, &save->run, mode)->entries);
}

static void a_level_opens_when_the_tour_reaches_it(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    for (int32_t reached = 0; reached < TOUR_LEVELS; reached++) {
        for (int32_t mode = MODE_CLASSIC; mode < MODE_CUSTOM; mode++) {
            const ModeText text = mode_text(rig, mode);
            assert_int_equal(text.locked, mode > MODE_SINGLE + reached);
            assert_true(strlen(text.blurb.text) <= 52);
        }
        bot_ace(rig);
        game_rig_prepare(rig);
    }
    assert_string_equal(mode_text(rig, MODE_SINGLE + 2).name.text, "3. On the Move");
    assert_string_equal(best_in_words(rig, MODE_CLASSIC).text, "6 levels");
    assert_string_equal(GALLERY_RULES.mode_ids[MODE_CUSTOM], "custom");
}

static void a_single_level_ends_with_its_prize_and_opens_nothing(void **state) {
    GameRig *rig = *state;
    for (int32_t level = 0; level < TOUR_LEVELS; level++) {
        game_rig_new_mode(rig, 7, MODE_SINGLE + level);
        bot_ace(rig);
        assert_int_equal(run_stage(&rig->session.save.run), RUN_OVER);
        assert_int_equal(game_rig_gallery(rig).state->level, level);
        assert_string_equal(game_rig_card(rig).overlay.title.text, "Gold Prize!");
        assert_int_equal(game_rig_card(rig).intents[0], INTENT_NEW_GAME);
        assert_string_equal(best_in_words(rig, MODE_SINGLE + level).text, "Gold prize");
        assert_int_equal(saving_table(&rig->session.save, MODE_SINGLE + level)->entries[0].score,
                         scoring_level_points(game_rig_gallery(rig), level));
    }
    assert_string_equal(mode_text(rig, MODE_SINGLE).blurb.text, "Gold prize");
    assert_int_equal(rig->session.save.board.furthest, 0);
}

static void a_record_is_a_new_best_only_while_it_is_the_runs_present_score(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    const ViewContext context = session_view_context(&rig->session, DEVICE_KEYBOARD);
    assert_false(view_context_is_new_best(&context));
    bot_ace(rig);
    assert_true(view_context_is_new_best(&context));

    GalleryState *now = rig->session.save.run.state;
    now->level_stats[0].points--;
    assert_false(view_context_is_new_best(&context));
    now->level_stats[0].points++;
    rig->session.save.run.id++;
    assert_false(view_context_is_new_best(&context));
}

static void a_single_level_that_runs_out_of_time_wins_nothing(void **state) {
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, MODE_SINGLE);
    game_rig_move_mouse(rig, game_rig_turn_to(rig, bot_lead(game_rig_gallery(rig), 0)));
    game_rig_click(rig);
    assert_false(game_rig_play(rig, 30.0));
    assert_int_equal(run_stage(&rig->session.save.run), RUN_OVER);
    assert_int_equal(saving_table(&rig->session.save, MODE_SINGLE)->count, 0);
    assert_int_equal(game_rig_card(rig).intents[0], INTENT_NEW_GAME);
}

static void play(Run *run, Random *random, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        const GalleryCommand command = bot_random_command(random, run->state);
        run_apply(run, &command);
    }
}

static void a_saved_run_of_any_mode_plays_on_like_one_never_saved(void **state) {
    GameRig *rig = *state;
    Run *original = &rig->session.save.run;
    for (uint64_t seed = 0; seed < 26; seed++) {
        Random random = {seed};
        if (seed < MODE_CUSTOM) {
            game_rig_new_mode(rig, seed, (int32_t)seed);
        } else {
            game_rig_open_round(rig, seed, 1 + (int32_t)seed - MODE_CUSTOM);
        }
        play(original, &random, random_below(&random, 15 * TICKS_PER_SECOND));
        Run loaded = run_create(original->rules);
        archiving_copy(&loaded, original);
        Random same = random;
        play(original, &random, 15 * TICKS_PER_SECOND);
        play(&loaded, &same, 15 * TICKS_PER_SECOND);
        assert_int_equal(archiving_state_hash(&loaded), archiving_state_hash(original));
        run_destroy(&loaded);
    }
}

// A good player takes the loaded run through whole rounds, gold and all.
static void endless_saved_between_rounds_ends_like_one_never_saved(void **state) {
    GameRig *rig = *state;
    Run *run = &rig->session.save.run;
    uint64_t endings[2];
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        game_rig_open_round(rig, 1, 27);
        GalleryState *world = run->state;
        for (Target *target = world->targets;
             target < world->targets + gallery_stage(gallery_of(run))->target_count; target++) {
            target->down = true;
        }
        game_rig_play(rig, 0.5);
        assert_true(world->round.cleared);
        if (i == 1) {
            archiving_copy(run, run);
        }
        bot_ace(rig);
        endings[i] = archiving_state_hash(run);
    }
    assert_int_equal(endings[0], endings[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        game_rig_test(a_level_opens_when_the_tour_reaches_it),
        game_rig_test(a_single_level_ends_with_its_prize_and_opens_nothing),
        game_rig_test(a_record_is_a_new_best_only_while_it_is_the_runs_present_score),
        game_rig_test(a_single_level_that_runs_out_of_time_wins_nothing),
        game_rig_test(a_saved_run_of_any_mode_plays_on_like_one_never_saved),
        game_rig_test(endless_saved_between_rounds_ends_like_one_never_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
