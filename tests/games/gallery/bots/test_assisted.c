// What the assists do for a poor player, on the game's own stages.
#include "players/stage_trial.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/midway.h"

static const Assists EVERY_ASSIST = {.target_percent = 200.0,
                                     .aim_degrees = 5.0,
                                     .has_no_time_limit = true,
                                     .fires_by_itself = true};

static void a_novice_wins_more_with_assists_and_every_replay_verifies(void **state) {
    int32_t unaided = 0;
    int32_t aided = 0;
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage += SWEEP_STEP) {
        Run run;
        assert_true(trial_begin(&run, MIDWAY_STAGE_IDS[stage], &(Error){0}));
        const BotResult plain = bot_play(&run, BOT_NOVICE, DEVICE_PAD);
        run_rewind(&run);
        const BotResult helped = bot_play_assisted(&run, BOT_NOVICE, DEVICE_PAD, EVERY_ASSIST);
        assert_int_equal(run_stage(&run), RUN_OVER);
        saving_write_replay(*state, &run);
        assert_int_equal(saving_verify(*state, LATEST_REPLAY), run.played_ticks);
        assert_true(helped.medal != MEDAL_NONE && helped.medal >= plain.medal);
        unaided += (int32_t)plain.medal;
        aided += (int32_t)helped.medal;
        run_destroy(&run);
    }
    print_message("medals, counting gold as three: %d, and assisted %d\n", unaided, aided);
    assert_true(2 * aided >= 3 * unaided);
}

static void larger_targets_spoil_no_stage(void **state) {
    (void)state;
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage += SWEEP_STEP) {
        Run run;
        assert_true(trial_begin(&run, MIDWAY_STAGE_IDS[stage], &(Error){0}));
        const BotResult result =
            bot_play_assisted(&run, BOT_EXPERT, DEVICE_MOUSE, (Assists){.target_percent = 200.0});
        if (result.medal != MEDAL_GOLD) {
            fail_msg("%s: the expert scored only %d", MIDWAY_STAGE_IDS[stage], result.score);
        }
        run_destroy(&run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_novice_wins_more_with_assists_and_every_replay_verifies),
        cmocka_unit_test(larger_targets_spoil_no_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
