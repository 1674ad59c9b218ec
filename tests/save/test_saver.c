#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

static Phrase record_replay(int32_t run_id) {
    return phrase("replays/gallery-classic-%d.replay", run_id);
}

// A file where a folder should be, or the other way about, stops even an administrator.
static void obstruct(Scratch *scratch, const char *file) {
    const Path path = path_join(&scratch->folder, file);
    Error error;
    assert_true(folder_create(&path, &error));
}

static void move_aside(Scratch *scratch, const char *name) {
    const Path path = path_join(&scratch->folder, name);
    const Path aside = path_with_suffix(&path, ".aside");
    Error error;
    assert_true(file_rename(&path, &aside, &error));
}

// Replaces the save's run with one that has played for a second, and submits the score.
static void play_for_record(SaveGame *save, int32_t run_id, int32_t score) {
    Error error;
    assert_true(run_begin(&save->run, (uint64_t)run_id, 1, MODE_CLASSIC, &error));
    saving_play(save, &(Random){(uint64_t)run_id}, TICKS_PER_SECOND + run_id);
    records_submit(saving_table(save, MODE_CLASSIC), RANK_HIGHEST,
                   &(Record){.run_id = (uint64_t)run_id, .score = score});
}

static void a_game_never_played_leaves_no_file(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    assert_true(saving_through(saver, &save, true));
    saver_destroy(saver);
    assert_false(scratch_has(scratch, "saves") || scratch_has(scratch, "replays"));
    save_game_destroy(&save);
}

static void a_failure_is_reported_until_a_save_succeeds(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Error error;
    Saver *saver = saving_start(scratch, &save);
    scratch_write(scratch, "saves", "", 0);
    save.run.seed = 2;
    assert_false(saving_through(saver, &save, false) || saving_through(saver, &save, false));
    saver_is_failing(saver, &error);
    assert_contains(error.message, CURRENT_SAVE);
    move_aside(scratch, "saves");
    assert_true(saving_through(saver, &save, false) && saving_through(saver, &save, false));
    saver_destroy(saver);
    save_game_destroy(&save);
}

static void a_failing_saver_tries_once_more_when_it_is_destroyed(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    scratch_write(scratch, "saves", "", 0);
    save.run.seed = 2;
    assert_false(saving_through(saver, &save, false));
    move_aside(scratch, "saves");
    saver_destroy(saver);
    assert_true(scratch_has(scratch, CURRENT_SAVE));
    save_game_destroy(&save);
}

static void once_a_game_is_paused_damage_to_its_save_loses_nothing(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    for (int32_t i = 0; i < 3; i++) {
        saving_play(&save, &random, 60);
        assert_true(saving_through(saver, &save, false));
    }
    assert_false(scratch_has(scratch, LATEST_REPLAY));
    assert_true(saving_through(saver, &save, true));
    saver_destroy(saver);
    scratch_write(scratch, CURRENT_SAVE, "", 0);
    SaveGame loaded = saving_load(scratch);
    assert_int_equal(save_game_hash(&loaded), save_game_hash(&save));
    save_game_destroy(&loaded);
    save_game_destroy(&save);
}

// Each start plays on from the save. Half of them end as a kill would, with play that is not saved.
static void the_latest_replay_spans_every_start_of_the_program_in_every_mode(void **state) {
    Scratch *scratch = *state;
    for (int32_t mode = 0; GALLERY_RULES.mode_ids[mode] != NULL; mode++) {
        Random random = {(uint64_t)mode};
        SaveGame save = saving_begin((uint64_t)mode, mode);
        saving_store(scratch, &save);
        for (int32_t start = 0; start < 6; start++) {
            save_game_destroy(&save);
            save = saving_load(scratch);
            assert_string_equal(scratch->warnings, "");
            Saver *saver = saving_start(scratch, &save);
            for (int32_t saves = random_below(&random, 3); saves >= 0; saves--) {
                saving_play(&save, &random, 1 + random_below(&random, 500));
                assert_true(saving_through(saver, &save, start % 2 == 1));
            }
            saver_destroy(saver);
        }
        assert_int_equal(saving_verify(scratch, LATEST_REPLAY), save.run.played_ticks);
        save_game_destroy(&save);
    }
}

static void a_killed_run_gets_its_replay_without_being_played_again(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    saving_play(&save, &(Random){1}, 200);
    saving_store(scratch, &save);
    saver_destroy(saving_start(scratch, &save));
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), save.run.played_ticks);
    save_game_destroy(&save);
}

static void a_new_game_keeps_the_latest_replay_until_it_is_played(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    play_for_record(&save, 1, 100);
    assert_true(saving_through(saver, &save, true));
    const int32_t ticks = save.run.played_ticks;
    run_rewind(&save.run);
    assert_true(saving_through(saver, &save, true));
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), ticks);
    saver_destroy(saver);
    save_game_destroy(&save);
}

static void each_record_keeps_its_replay_until_it_drops_out(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    const int32_t too_low = RECORDS_KEPT + 2;
    for (int32_t run_id = 1; run_id <= too_low; run_id++) {
        play_for_record(&save, run_id, run_id == too_low ? 1 : run_id * 100);
        assert_true(saving_through(saver, &save, true));
    }
    saver_destroy(saver);
    for (int32_t run_id = 1; run_id <= too_low; run_id++) {
        assert_int_equal(scratch_has(scratch, record_replay(run_id).text),
                         run_id != 1 && run_id != too_low);
    }
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), save.run.played_ticks);
    save_game_destroy(&save);
}

static void a_paused_run_that_is_given_up_for_a_record_gets_its_replay(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    saving_play(&save, &(Random){1}, TICKS_PER_SECOND);
    assert_true(saving_through(saver, &save, true));
    records_submit(saving_table(&save, MODE_CLASSIC), RANK_HIGHEST,
                   &(Record){.run_id = 1, .score = 100});
    assert_true(saving_through(saver, &save, true));
    saver_destroy(saver);
    assert_int_equal(saving_verify(scratch, record_replay(1).text), save.run.played_ticks);
    save_game_destroy(&save);
}

static void a_replay_that_cannot_be_written_yet_outlives_its_run(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    scratch_write(scratch, "replays", "", 0);
    play_for_record(&save, 1, 100);
    const int32_t ticks = save.run.played_ticks;
    assert_false(saving_through(saver, &save, true));
    assert_true(scratch_has(scratch, CURRENT_SAVE));
    play_for_record(&save, 2, 200);
    move_aside(scratch, "replays");
    assert_true(saving_through(saver, &save, false));
    assert_int_equal(saving_verify(scratch, record_replay(1).text), ticks);
    saver_destroy(saver);
    save_game_destroy(&save);
}

static void a_log_that_cannot_be_written_holds_up_no_save_and_is_made_good_later(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    saving_play(&save, &random, 60);
    assert_true(saving_through(saver, &save, false));
    move_aside(scratch, SAVED_LOG);
    obstruct(scratch, SAVED_LOG);
    saving_play(&save, &random, 60);
    assert_false(saving_through(saver, &save, false));

    SaveGame peeked = save_game_create(&GALLERY_RULES);
    save_game_load(&peeked, &scratch->folder, SAVE_READ_ONLY, scratch_warnings(scratch));
    assert_int_equal(peeked.run.played_ticks, save.run.played_ticks);
    save_game_destroy(&peeked);

    move_aside(scratch, "saves");
    assert_true(saving_through(saver, &save, false));
    assert_true(
        scratch_holds(scratch, SAVED_LOG, save.run.log.bytes, (size_t)save.run.log.end.size));
    saver_destroy(saver);
    save_game_destroy(&save);
}

static void only_the_new_end_of_a_log_is_written(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    saving_play(&save, &random, 60);
    assert_true(saving_through(saver, &save, false));
    const Path path = path_join(&scratch->folder, SAVED_LOG);
    const uint8_t tracer = save.run.log.bytes[0] ^ 1;
    Error error;
    assert_true(file_write_at(&path, 0, &tracer, 1, &error));
    saving_play(&save, &random, 60);
    assert_true(saving_through(saver, &save, false));
    saver_destroy(saver);
    save.run.log.bytes[0] = tracer;
    assert_true(
        scratch_holds(scratch, SAVED_LOG, save.run.log.bytes, (size_t)save.run.log.end.size));
    save_game_destroy(&save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_never_played_leaves_no_file),
        scratch_test(a_failure_is_reported_until_a_save_succeeds),
        scratch_test(a_failing_saver_tries_once_more_when_it_is_destroyed),
        scratch_test(once_a_game_is_paused_damage_to_its_save_loses_nothing),
        scratch_test(the_latest_replay_spans_every_start_of_the_program_in_every_mode),
        scratch_test(a_killed_run_gets_its_replay_without_being_played_again),
        scratch_test(a_new_game_keeps_the_latest_replay_until_it_is_played),
        scratch_test(each_record_keeps_its_replay_until_it_drops_out),
        scratch_test(a_paused_run_that_is_given_up_for_a_record_gets_its_replay),
        scratch_test(a_replay_that_cannot_be_written_yet_outlives_its_run),
        scratch_test(a_log_that_cannot_be_written_holds_up_no_save_and_is_made_good_later),
        scratch_test(only_the_new_end_of_a_log_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
