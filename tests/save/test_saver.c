#include "bots.h"
#include "saving.h"
#include "testing.h"

#include <stdatomic.h>

static atomic_int news;

static void count_news(void) {
    news++;
}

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

// Replaces the slot's run with one that has played for a second, and files the score.
static void play_for_record(Slot *slot, int32_t run_id, int32_t score) {
    Error error;
    assert_true(run_begin(&slot->run, (uint64_t)run_id, 1, MODE_CLASSIC, &error));
    saving_play(slot, &(Random){(uint64_t)run_id}, TICKS_PER_SECOND + run_id);
    records_submit(saving_table(slot, MODE_CLASSIC), RANK_HIGHEST,
                   &(Record){.run_id = (uint64_t)run_id, .score = score});
}

static void a_game_never_played_leaves_no_file(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    assert_true(saving_through(saver, &slot, true));
    saver_destroy(saver);
    assert_false(scratch_has(scratch, "saves") || scratch_has(scratch, "replays"));
    slot_destroy(&slot);
}

static void the_start_and_the_end_of_a_failure_are_each_announced_once(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Error error;
    Saver *saver = saver_create(&scratch->folder, &slot, count_news, &error);
    scratch_write(scratch, "saves", "", 0);
    slot.run.seed = 2;
    assert_false(saving_through(saver, &slot, false) || saving_through(saver, &slot, false));
    saver_is_failing(saver, &error);
    assert_contains(error.message, CURRENT_SAVE);
    move_aside(scratch, "saves");
    assert_true(saving_through(saver, &slot, false) && saving_through(saver, &slot, false));
    saver_destroy(saver);
    assert_int_equal(news, 2);
    slot_destroy(&slot);
}

static void once_a_game_is_put_down_damage_to_its_save_loses_nothing(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    for (int32_t i = 0; i < 3; i++) {
        saving_play(&slot, &random, 60);
        assert_true(saving_through(saver, &slot, false));
    }
    assert_false(scratch_has(scratch, LATEST_REPLAY));
    assert_true(saving_through(saver, &slot, true));
    saver_destroy(saver);
    scratch_write(scratch, CURRENT_SAVE, "", 0);
    Slot loaded = saving_load(scratch);
    assert_int_equal(slot_hash(&loaded), slot_hash(&slot));
    slot_destroy(&loaded);
    slot_destroy(&slot);
}

// Each start plays on from the save. Half of them end as a kill would, with play that is not saved.
static void the_latest_replay_spans_every_start_of_the_program_in_every_mode(void **state) {
    Scratch *scratch = *state;
    for (int32_t mode = 0; GALLERY_RULES.mode_ids[mode] != NULL; mode++) {
        Random random = {(uint64_t)mode};
        Slot slot = saving_begin((uint64_t)mode, mode);
        saving_store(scratch, &slot);
        for (int32_t start = 0; start < 6; start++) {
            slot_destroy(&slot);
            slot = saving_load(scratch);
            assert_string_equal(scratch->warnings, "");
            Saver *saver = saving_start(scratch, &slot);
            for (int32_t saves = random_below(&random, 3); saves >= 0; saves--) {
                saving_play(&slot, &random, 1 + random_below(&random, 500));
                assert_true(saving_through(saver, &slot, start % 2 == 1));
            }
            saver_destroy(saver);
        }
        assert_int_equal(saving_verify(scratch, LATEST_REPLAY), slot.run.played_ticks);
        slot_destroy(&slot);
    }
}

static void a_killed_run_gets_its_replay_without_being_played_again(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    saving_play(&slot, &(Random){1}, 200);
    saving_store(scratch, &slot);
    saver_destroy(saving_start(scratch, &slot));
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), slot.run.played_ticks);
    slot_destroy(&slot);
}

static void a_new_game_keeps_the_latest_replay_until_it_is_played(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    play_for_record(&slot, 1, 100);
    assert_true(saving_through(saver, &slot, true));
    const int32_t ticks = slot.run.played_ticks;
    run_rewind(&slot.run);
    assert_true(saving_through(saver, &slot, true));
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), ticks);
    saver_destroy(saver);
    slot_destroy(&slot);
}

static void each_record_keeps_its_replay_until_it_drops_out(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    const int32_t too_low = RECORDS_KEPT + 2;
    for (int32_t run_id = 1; run_id <= too_low; run_id++) {
        play_for_record(&slot, run_id, run_id == too_low ? 1 : run_id * 100);
        assert_true(saving_through(saver, &slot, true));
    }
    saver_destroy(saver);
    for (int32_t run_id = 1; run_id <= too_low; run_id++) {
        assert_int_equal(scratch_has(scratch, record_replay(run_id).text),
                         run_id != 1 && run_id != too_low);
    }
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), slot.run.played_ticks);
    slot_destroy(&slot);
}

static void a_paused_run_that_is_given_up_for_a_record_gets_its_replay(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    saving_play(&slot, &(Random){1}, TICKS_PER_SECOND);
    assert_true(saving_through(saver, &slot, true));
    records_submit(saving_table(&slot, MODE_CLASSIC), RANK_HIGHEST,
                   &(Record){.run_id = 1, .score = 100});
    assert_true(saving_through(saver, &slot, true));
    saver_destroy(saver);
    assert_int_equal(saving_verify(scratch, record_replay(1).text), slot.run.played_ticks);
    slot_destroy(&slot);
}

static void a_replay_that_cannot_be_written_yet_outlives_its_run(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    scratch_write(scratch, "replays", "", 0);
    play_for_record(&slot, 1, 100);
    const int32_t ticks = slot.run.played_ticks;
    assert_false(saving_through(saver, &slot, true));
    assert_true(scratch_has(scratch, CURRENT_SAVE));
    play_for_record(&slot, 2, 200);
    move_aside(scratch, "replays");
    assert_true(saving_through(saver, &slot, false));
    assert_int_equal(saving_verify(scratch, record_replay(1).text), ticks);
    saver_destroy(saver);
    slot_destroy(&slot);
}

static void a_log_that_cannot_be_written_holds_up_no_save_and_is_made_good_later(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    saving_play(&slot, &random, 60);
    assert_true(saving_through(saver, &slot, false));
    move_aside(scratch, SAVED_LOG);
    obstruct(scratch, SAVED_LOG);
    saving_play(&slot, &random, 60);
    assert_false(saving_through(saver, &slot, false));

    Slot peeked = slot_create(&GALLERY_RULES);
    slot_load(&peeked, &scratch->folder, SLOT_PEEK, scratch_warnings(scratch));
    assert_int_equal(peeked.run.played_ticks, slot.run.played_ticks);
    slot_destroy(&peeked);

    move_aside(scratch, "saves");
    assert_true(saving_through(saver, &slot, false));
    assert_true(
        scratch_holds(scratch, SAVED_LOG, slot.run.log.bytes, (size_t)slot.run.log.end.size));
    saver_destroy(saver);
    slot_destroy(&slot);
}

static void only_the_new_end_of_a_log_is_written(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    Slot slot = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &slot);
    saving_play(&slot, &random, 60);
    assert_true(saving_through(saver, &slot, false));
    const Path path = path_join(&scratch->folder, SAVED_LOG);
    const uint8_t tracer = slot.run.log.bytes[0] ^ 1;
    Error error;
    assert_true(file_write_at(&path, 0, &tracer, 1, &error));
    saving_play(&slot, &random, 60);
    assert_true(saving_through(saver, &slot, false));
    saver_destroy(saver);
    slot.run.log.bytes[0] = tracer;
    assert_true(
        scratch_holds(scratch, SAVED_LOG, slot.run.log.bytes, (size_t)slot.run.log.end.size));
    slot_destroy(&slot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_never_played_leaves_no_file),
        scratch_test(the_start_and_the_end_of_a_failure_are_each_announced_once),
        scratch_test(once_a_game_is_put_down_damage_to_its_save_loses_nothing),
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
