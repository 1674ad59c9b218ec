#include "archiving.h"
#include "players/snail_bot.h"
#include "saving.h"
#include "testing.h"

#include "games/gallery/rules/midway.h"
#include "games/gallery/rules/play.h"
#include "games/gallery/view/bots/bot.h"
#include "games/snail/rules/play.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/session/playback.h"
#include "boardwalk/settings/settings_table.h"

static uint64_t hash_at(const Run *recording, int32_t ticks) {
    Run run = run_create(recording->rules);
    run_copy(&run, recording);
    saving_go_back(&run, ticks);
    const uint64_t hash = archiving_state_hash(&run) + (uint64_t)run.turns.current;
    run_destroy(&run);
    return hash;
}

// From each place that it reaches, it must also play on to the end without diverging.
static void check_seeks(Scratch *scratch, Run *recording) {
    const Settings settings = settings_defaults();
    const Path file = saving_write_replay(scratch, recording);
    Playback *playback = playback_open(&file, &settings, QUALITY_LOW, &(Error){0});
    Run *run = &playback->session.save.run;
    Random random = {1};
    while (playback_index(playback) < 1.0F) {
    }
    for (int32_t i = 0; i < 10 / SWEEP_STEP; i++) {
        const int32_t ticks = random_below(&random, recording->played_ticks);
        playback_seek(playback, seconds_in(ticks));
        playback_catch_up(playback);
        assert_false(playback->is_seeking);
        assert_int_equal(run->played_ticks, ticks);
        assert_int_equal(archiving_state_hash(run) + (uint64_t)run->turns.current,
                         hash_at(recording, ticks));
    }
    while (playback_advance(playback, SECOND, &(Feedback){0}) == PLAYBACK_PLAYING) {
    }
    assert_int_equal(playback->state, PLAYBACK_ENDED);
    playback_seek(playback, -5.0);
    playback_catch_up(playback);
    assert_true(playback->state == PLAYBACK_PLAYING && run->played_ticks == 0);
    playback_seek(playback, 1e9);
    playback_catch_up(playback);
    assert_int_equal(playback->state, PLAYBACK_ENDED);
    playback_close(playback);
}

static void a_seek_in_a_party_reaches_what_playing_would(void **state) {
    SaveGame save = saving_begin(3, MODE_VERSUS);
    while (run_stage(&save.run) != RUN_OVER) {
        bot_play(&save.run, BOT_EXPERT, DEVICE_MOUSE);
    }
    check_seeks(*state, &save.run);
    save_game_destroy(&save);
}

static void a_seek_crosses_turns_that_each_begin_alike(void **state) {
    Run run = run_create(&GALLERY_RULES);
    run.options = midway_options(2, DIFFICULTY_NORMAL);
    assert_true(run_begin(&run, 1, 1, MODE_MIDWAY, &(Error){0}));
    run.party = (Party){.count = 3, .style = PARTY_TURNS};
    const uint64_t beginning = archiving_state_hash(&run);
    for (int32_t turn = 0; turn < run.party.count; turn++) {
        assert_int_equal(archiving_state_hash(&run), beginning);
        const int32_t score =
            bot_play(&run, turn == 1 ? BOT_NOVICE : BOT_EXPERT, DEVICE_MOUSE).score;
        assert_int_equal(run_standing(&run, turn).score, score);
        assert_int_equal(run_awaits_turn(&run), turn < 2);
        if (turn < 2) {
            run_pass_turn(&run);
        }
    }
    check_seeks(*state, &run);
    run_destroy(&run);
}

static void a_seek_in_a_maze_reaches_what_playing_would(void **state) {
    Run run = run_create(&SNAIL_RULES);
    assert_true(run_begin(&run, 1, 1, 0, &(Error){0}));
    for (int32_t level = 0; level < 2; level++) {
        snail_bot_play(&run, SNAIL_BOT_HUMAN, 60 * TICKS_PER_SECOND);
    }
    check_seeks(*state, &run);
    run_destroy(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_seek_in_a_party_reaches_what_playing_would),
        scratch_test(a_seek_crosses_turns_that_each_begin_alike),
        scratch_test(a_seek_in_a_maze_reaches_what_playing_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
