#include "archiving.h"
#include "bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/games/game_info.h"
#include "games/gallery/rules/levels/scoring.h"

#include <string.h>

enum {
    MODE_COUNT = MODE_SINGLE + MIN_LEVELS,
};

static ModeText mode_text(const Seat *seat, int32_t mode) {
    return seat->session.game->info->describe_mode(&seat->session.save.run,
                                                   &seat->session.save.board, mode);
}

static Phrase best_in_words(const Seat *seat, int32_t mode) {
    const SaveGame *save = &seat->session.save;
    return seat->session.game->info->describe_record(
        &save->run, mode, scoreboard_of_mode(&save->board, &save->run, mode)->entries);
}

static void a_level_opens_when_the_tour_reaches_it(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    for (int32_t reached = 0; reached < MIN_LEVELS; reached++) {
        for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
            const ModeText text = mode_text(seat, mode);
            assert_int_equal(text.locked, mode > MODE_SINGLE + reached);
            assert_true(strlen(text.blurb.text) <= 52);
        }
        bot_ace(seat);
        seat_prepare(seat);
    }
    assert_string_equal(mode_text(seat, MODE_SINGLE + 2).name.text, "3. On the Move");
    assert_string_equal(best_in_words(seat, MODE_CLASSIC).text, "6 levels");
    assert_null(GALLERY_RULES.mode_ids[MODE_COUNT]);
}

static void a_single_level_ends_with_its_prize_and_opens_nothing(void **state) {
    Seat *seat = *state;
    for (int32_t level = 0; level < MIN_LEVELS; level++) {
        seat_new_mode(seat, 7, MODE_SINGLE + level);
        bot_ace(seat);
        assert_int_equal(run_stage(&seat->session.save.run), RUN_OVER);
        assert_int_equal(seat_gallery(seat).state->level, level);
        assert_string_equal(seat_card(seat).overlay.title.text, "Gold Prize!");
        assert_int_equal(seat_card(seat).intents[0], INTENT_NEW_GAME);
        assert_string_equal(best_in_words(seat, MODE_SINGLE + level).text, "Gold prize");
        assert_int_equal(saving_table(&seat->session.save, MODE_SINGLE + level)->entries[0].score,
                         scoring_level_points(seat_gallery(seat), level));
    }
    assert_string_equal(mode_text(seat, MODE_SINGLE).blurb.text, "Gold prize won.");
    assert_int_equal(seat->session.save.board.furthest, 0);
}

static void a_single_level_that_runs_out_of_time_wins_nothing(void **state) {
    Seat *seat = *state;
    seat_new_mode(seat, 1, MODE_SINGLE);
    seat_move_mouse(seat, seat_turn_to(seat, bot_lead(seat_gallery(seat), 0)));
    seat_click(seat);
    assert_false(seat_play(seat, 30.0));
    assert_int_equal(run_stage(&seat->session.save.run), RUN_OVER);
    assert_int_equal(saving_table(&seat->session.save, MODE_SINGLE)->count, 0);
    assert_int_equal(seat_card(seat).intents[0], INTENT_NEW_GAME);
}

static void play(Run *run, Random *random, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        const GalleryCommand command = bot_random_command(random, run->state);
        run_apply(run, &command);
    }
}

static void a_saved_run_of_any_mode_plays_on_like_one_never_saved(void **state) {
    Seat *seat = *state;
    Run *original = &seat->session.save.run;
    for (uint64_t seed = 0; seed < 24; seed++) {
        Random random = {seed};
        if (seed < MODE_COUNT) {
            seat_new_mode(seat, seed, (int32_t)seed);
        } else {
            seat_open_round(seat, seed, 1 + (int32_t)seed - MODE_COUNT);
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
    Seat *seat = *state;
    Run *run = &seat->session.save.run;
    uint64_t endings[2];
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        seat_open_round(seat, 1, 27);
        GalleryState *world = run->state;
        for (Target *target = world->targets; target < world->targets + MAX_TARGETS; target++) {
            target->down = true;
        }
        seat_play(seat, 0.5);
        assert_true(world->round.cleared);
        if (i == 1) {
            archiving_copy(run, run);
        }
        bot_ace(seat);
        endings[i] = archiving_state_hash(run);
    }
    assert_int_equal(endings[0], endings[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        seat_test(a_level_opens_when_the_tour_reaches_it),
        seat_test(a_single_level_ends_with_its_prize_and_opens_nothing),
        seat_test(a_single_level_that_runs_out_of_time_wins_nothing),
        seat_test(a_saved_run_of_any_mode_plays_on_like_one_never_saved),
        seat_test(endless_saved_between_rounds_ends_like_one_never_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
