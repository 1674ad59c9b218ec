// What medals open, whatever the order in which they are won.

#include "testing.h"

#include "games/gallery/rules/play.h"
#include "games/gallery/rules/progress.h"
#include "games/gallery/view/map/catalogue.h"

#include "boardwalk/sim/random.h"

static void award(Scoreboard *board, int32_t stage, Difficulty difficulty, uint32_t feats) {
    const GameOptions options = midway_options(stage, difficulty);
    scoreboard_table(board, table_key(&GALLERY_RULES, MODE_MIDWAY, options, 0))->feats |= feats;
}

static int32_t count_waiting(const MidwayProgress *progress) {
    int32_t count = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        count += progress->stages[i].is_open && progress->stages[i].best_medal == MEDAL_NONE;
    }
    return count;
}

static void a_stage_that_is_open_never_closes_and_a_few_always_wait(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Random random = {seed};
        Scoreboard board = {0};
        MidwayProgress before = progress_of_midway(&board);
        // The command line can start any stage, so these need not be open.
        for (int32_t game = 0; game < 150; game++) {
            const int32_t stage = random_below(&random, MIDWAY_STAGES);
            const Difficulty difficulty = (Difficulty)random_below(&random, DIFFICULTY_COUNT);
            const Medal medal = (Medal)random_below(&random, MEDAL_COUNT);
            award(&board, stage, difficulty,
                  medal != MEDAL_NONE ? feat_of_medal(0, medal) : FEAT_SECRET);
            const MidwayProgress after = progress_of_midway(&board);
            for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
                assert_true(after.stages[i].is_open >= before.stages[i].is_open);
                assert_true(after.stages[i].best_medal >= before.stages[i].best_medal);
            }
            const int32_t left = MIDWAY_STAGES - after.medal_count;
            assert_int_equal(count_waiting(&after),
                             left < STAGES_OPEN_AHEAD ? left : STAGES_OPEN_AHEAD);
            assert_true(after.stages[progress_next_stage(&after, stage)].is_open);
            before = after;
        }
        scoreboard_free(&board);
    }
}

static void one_hard_stage_never_blocks_the_way(void **state) {
    (void)state;
    for (int32_t hard = 0; hard < MIDWAY_STAGES - 1; hard++) {
        Scoreboard board = {0};
        MidwayProgress progress = progress_of_midway(&board);
        int32_t stage = -1;
        while (!progress.is_finished) {
            const int32_t next = progress_next_stage(&progress, stage);
            assert_int_equal(next, ++stage);
            award(&board, stage, DIFFICULTY_EASY,
                  stage == hard ? 0 : feat_of_medal(0, MEDAL_BRONZE));
            progress = progress_of_midway(&board);
        }
        assert_int_equal(progress_next_stage(&progress, stage), hard);
        scoreboard_free(&board);
    }
}

static void a_closed_stage_opens_after_just_the_medals_that_it_asks_for(void **state) {
    (void)state;
    Scoreboard board = {0};
    const MidwayProgress first = progress_of_midway(&board);
    for (int32_t won = 1; won <= MIDWAY_STAGES; won++) {
        award(&board, won - 1, DIFFICULTY_HARD, feat_of_medal(0, MEDAL_SILVER));
        const MidwayProgress now = progress_of_midway(&board);
        for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
            assert_int_equal(now.stages[i].is_open, first.stages[i].medals_to_open <= won);
        }
    }
    scoreboard_free(&board);
}

static void a_medal_belongs_to_its_difficulty_and_a_secret_opens_nothing(void **state) {
    (void)state;
    Scoreboard board = {0};
    award(&board, 0, DIFFICULTY_HARD, FEAT_SECRET);
    assert_int_equal(progress_of_midway(&board).secret_count, 1);
    assert_false(progress_of_midway(&board).stages[STAGES_OPEN_AHEAD].is_open);
    award(&board, 0, DIFFICULTY_EASY,
          feat_of_medal(0, MEDAL_GOLD) | feat_of_medal(0, MEDAL_BRONZE));
    const MidwayProgress progress = progress_of_midway(&board);
    assert_int_equal(progress.stages[0].medals[DIFFICULTY_EASY], MEDAL_GOLD);
    assert_int_equal(progress.stages[0].medals[DIFFICULTY_HARD], MEDAL_NONE);
    assert_true(progress.stages[STAGES_OPEN_AHEAD].is_open);
    scoreboard_free(&board);
}

static void every_stage_has_a_name_of_its_own_and_a_picture(void **state) {
    (void)state;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        assert_true(catalogue_stage(i)->look_count > 0);
        for (int32_t earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(catalogue_stage(i)->name, catalogue_stage(earlier)->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_that_is_open_never_closes_and_a_few_always_wait),
        cmocka_unit_test(one_hard_stage_never_blocks_the_way),
        cmocka_unit_test(a_closed_stage_opens_after_just_the_medals_that_it_asks_for),
        cmocka_unit_test(a_medal_belongs_to_its_difficulty_and_a_secret_opens_nothing),
        cmocka_unit_test(every_stage_has_a_name_of_its_own_and_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
