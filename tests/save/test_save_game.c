#include "players/game_rig.h"
#include "saving.h"
#include "testing.h"

#include <string.h>

static void store_seed(Scratch *scratch, uint64_t seed) {
    SaveGame save = saving_begin(seed, MODE_CLASSIC);
    saving_store(scratch, &save);
    save_game_destroy(&save);
}

// Zero if nothing loads.
static uint64_t seed_loaded(Scratch *scratch, SaveAccess access, SaveLoad expected) {
    SaveGame save = save_game_create(&GALLERY_RULES);
    assert_int_equal(save_game_load(&save, &scratch->folder, access, scratch_warnings(scratch)),
                     expected);
    const uint64_t seed = save.run.seed;
    save_game_destroy(&save);
    return seed;
}

static void a_run_saved_at_any_tick_plays_on_like_one_never_saved(void **state) {
    Scratch *scratch = *state;
    for (uint64_t seed = 0; seed < 36; seed += SWEEP_STEP) {
        Random random = {seed};
        SaveGame original = saving_begin(seed, MODE_CLASSIC);
        game_rig_skip_to(&original.run, (int32_t)(seed % 6));
        saving_play(&original, &random, random_below(&random, 35 * TICKS_PER_SECOND));
        saving_store(scratch, &original);
        SaveGame loaded = saving_load(scratch);
        assert_string_equal(scratch->warnings, "");
        for (int32_t second = 0; second < 10; second++) {
            assert_int_equal(save_game_hash(&loaded), save_game_hash(&original));
            Random same = random;
            saving_play(&original, &random, TICKS_PER_SECOND);
            saving_play(&loaded, &same, TICKS_PER_SECOND);
        }
        save_game_destroy(&original);
        save_game_destroy(&loaded);
    }
}

static void a_save_cut_short_or_changed_gives_way_to_the_previous_one(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    Bytes ok = scratch_read(scratch, CURRENT_SAVE);
    // Each byte of the header, and a sample of the rest. The gzip tests try them all.
    for (size_t at = 0; at < ok.size; at += at < 20 ? 1 : 61) {
        scratch_write(scratch, CURRENT_SAVE, ok.data, at);
        assert_int_equal(seed_loaded(scratch, SAVE_READ_ONLY, SAVE_LOADED), 1);
        ok.data[at] ^= 1;
        scratch_write(scratch, CURRENT_SAVE, ok.data, ok.size);
        ok.data[at] ^= 1;
        assert_int_equal(seed_loaded(scratch, SAVE_READ_ONLY, SAVE_LOADED), 1);
        assert_contains(scratch->warnings, CURRENT_SAVE);
    }
    assert_false(scratch_has(scratch, CURRENT_SAVE ".damaged-1"));
    bytes_free(&ok);
}

static void damaged_saves_are_set_aside_and_never_replace_each_other(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    for (int32_t number = 1; number <= 2; number++) {
        scratch_write(scratch, CURRENT_SAVE, "", 0);
        assert_int_equal(seed_loaded(scratch, SAVE_READ_WRITE, SAVE_LOADED), 1);
        assert_contains(scratch->warnings, "the file is empty; set aside");
        assert_true(scratch_has(scratch, phrase(CURRENT_SAVE ".damaged-%d", number).text));
        assert_true(scratch_has(scratch, CURRENT_SAVE));
    }
}

static void being_killed_between_the_renames_loses_nothing(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    const Path current = path_join(&scratch->folder, CURRENT_SAVE);
    const Path fresh = path_join(&scratch->folder, NEW_SAVE);
    Error error;
    assert_true(file_rename(&current, &fresh, &error));
    assert_int_equal(seed_loaded(scratch, SAVE_READ_WRITE, SAVE_LOADED), 2);
    assert_string_equal(scratch->warnings, "");
}

static void store_with_a_record(Scratch *scratch) {
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    records_submit(saving_table(&save, MODE_CLASSIC), RANK_HIGHEST, &(Record){.score = 166});
    Error error;
    assert_true(save_game_store_records(&save, &scratch->folder, &error) &&
                save_game_store(&save, &scratch->folder, SAVE_BOTH_COPIES, &error));
    save_game_destroy(&save);
}

static void the_records_load_whatever_becomes_of_the_run(void **state) {
    Scratch *scratch = *state;
    const struct {
        const char *old;
        const char *new;
        SaveLoad load;
        const char *cause;
    } faults[] = {
        {"\"level\":0", "\"level\":9", SAVE_EMPTY,
         "run.state.level must be a whole number from 0 to 5"},
        {"\"walk_speed\":", "\"old_speed\":", SAVE_EMPTY, "walk_speed"},
        {"\"mode\":\"", "\"mode\":\"no ", SAVE_EMPTY, "run.mode must be one of"},
        {"\"rules_version\":", "\"rules_version\":-", SAVE_EMPTY, "rules_version"},
        {"\"rules_version\":", "\"rules_version\":9", SAVE_PROTECTED, "newer version"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        store_with_a_record(scratch);
        saving_edit(scratch, CURRENT_SAVE, faults[i].old, faults[i].new);
        saving_edit(scratch, PREVIOUS_SAVE, faults[i].old, faults[i].new);
        SaveGame save = save_game_create(&GALLERY_RULES);
        assert_int_equal(
            save_game_load(&save, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
            faults[i].load);
        assert_contains(scratch->warnings, faults[i].cause);
        assert_int_equal(saving_table(&save, MODE_CLASSIC)->entries[0].score, 166);
        save_game_destroy(&save);
    }
}

static void the_table_of_an_unknown_mode_is_loaded_and_stored_again(void **state) {
    Scratch *scratch = *state;
    store_with_a_record(scratch);
    saving_edit(scratch, CURRENT_RECORDS, "\"classic\"", "\"coconut_shy\"");
    for (int32_t start = 0; start < 2; start++) {
        SaveGame save = saving_load(scratch);
        assert_string_equal(scratch->warnings, "");
        const Records *kept = scoreboard_find(&save.board, (TableKey){.mode = "coconut_shy"});
        assert_int_equal(kept->entries[0].score, 166);
        records_submit(saving_table(&save, MODE_CLASSIC), RANK_HIGHEST, &(Record){.score = 1});
        saving_store(scratch, &save);
        save_game_destroy(&save);
    }
}

static void damaged_records_give_way_to_their_other_copy_and_cost_no_run(void **state) {
    Scratch *scratch = *state;
    store_with_a_record(scratch);
    scratch_write(scratch, CURRENT_RECORDS, "", 0);
    SaveGame save = saving_load(scratch);
    assert_contains(scratch->warnings, CURRENT_RECORDS ": the file is empty; set aside");
    assert_int_equal(saving_table(&save, MODE_CLASSIC)->entries[0].score, 166);
    assert_true(scratch_has(scratch, CURRENT_RECORDS));
    save_game_destroy(&save);
}

static void a_run_that_could_not_be_read_back_is_not_saved_over_one_that_can(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    SaveGame save = saving_begin(2, MODE_CLASSIC);
    ((GalleryState *)save.run.state)->retries = -1;
    Error error;
    assert_false(save_game_store(&save, &scratch->folder, SAVE_BOTH_COPIES, &error));
    assert_contains(error.message, CURRENT_SAVE ": run.state.retries must be");
    assert_int_equal(seed_loaded(scratch, SAVE_READ_WRITE, SAVE_LOADED), 1);
    save_game_destroy(&save);
}

static void a_name_that_is_not_utf_8_does_not_get_into_the_json(void **state) {
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    records_submit(saving_table(&save, MODE_CLASSIC), RANK_HIGHEST, &(Record){.player = "Zo\xEB"});
    saving_store(*state, &save);
    SaveGame loaded = saving_load(*state);
    assert_string_equal(saving_table(&loaded, MODE_CLASSIC)->entries[0].player, "Zo?");
    save_game_destroy(&loaded);
    save_game_destroy(&save);
}

static void the_records_in_a_save_of_format_1_outlive_its_run(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, FIXTURES "/format-1");
    saving_edit(scratch, CURRENT_SAVE, "\"walk_speed\":", "\"old_speed\":");
    saving_edit(scratch, PREVIOUS_SAVE, "\"walk_speed\":", "\"old_speed\":");
    for (int32_t start = 0; start < 2; start++) {
        SaveGame save = save_game_create(&GALLERY_RULES);
        assert_int_equal(
            save_game_load(&save, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
            SAVE_EMPTY);
        assert_int_equal(saving_table(&save, MODE_ENDLESS)->count, 2);
        save_game_destroy(&save);
    }
}

static void a_save_of_a_newer_format_or_newer_rules_is_left_alone_with_its_log(void **state) {
    Scratch *scratch = *state;
    const char *const keys[] = {"\"format\":", "\"rules_version\":"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        store_seed(scratch, 1);
        store_seed(scratch, 2);
        saving_edit(scratch, CURRENT_SAVE, keys[i], phrase("%s9", keys[i]).text);
        scratch_write(scratch, SAVED_LOG, "newer", strlen("newer"));
        Bytes before = scratch_read(scratch, CURRENT_SAVE);
        assert_int_equal(seed_loaded(scratch, SAVE_READ_WRITE, SAVE_PROTECTED), 0);
        assert_contains(scratch->warnings, "newer version");
        assert_true(scratch_holds(scratch, CURRENT_SAVE, before.data, before.size));
        assert_true(scratch_holds(scratch, SAVED_LOG, "newer", strlen("newer")));
        bytes_free(&before);
    }
}

static void a_log_that_ran_ahead_of_its_save_is_cut_back(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    saving_play(&save, &random, 300);
    saving_store(scratch, &save);
    const uint64_t saved = save_game_hash(&save);
    saving_play(&save, &random, 60);
    scratch_write(scratch, SAVED_LOG, save.run.log.bytes, (size_t)save.run.log.end.size - 1);
    SaveGame loaded = saving_load(scratch);
    assert_string_equal(scratch->warnings, "");
    assert_int_equal(save_game_hash(&loaded), saved);
    save_game_destroy(&loaded);
    save_game_destroy(&save);
}

static void expect_only_the_replay_lost(Scratch *scratch, SaveGame *saved, const char *cause) {
    SaveGame expected = save_game_create(&GALLERY_RULES);
    save_game_copy(&expected, saved);
    command_log_lose(&expected.run.log);
    for (int32_t start = 0; start < 2; start++) {
        SaveGame loaded = saving_load(scratch);
        assert_int_equal(save_game_hash(&loaded), save_game_hash(&expected));
        assert_int_equal(strstr(scratch->warnings, cause) != NULL, start == 0);
        save_game_destroy(&loaded);
    }
    save_game_destroy(&expected);
}

static void a_lost_or_damaged_log_costs_only_the_replay_and_one_warning(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    saving_play(&save, &(Random){1}, 300);
    const CommandLog *log = &save.run.log;
    const Path path = path_join(&scratch->folder, SAVED_LOG);
    Error error;

    saving_store(scratch, &save);
    assert_true(file_remove(&path, &error));
    expect_only_the_replay_lost(scratch, &save, SAVED_LOG ": cannot read");

    saving_store(scratch, &save);
    scratch_write(scratch, SAVED_LOG, log->bytes, (size_t)log->end.size - 1);
    expect_only_the_replay_lost(scratch, &save, "cut short; set aside as *.damaged-1");

    saving_store(scratch, &save);
    assert_true(file_write_at(&path, 99, &(uint8_t){log->bytes[99] ^ 1}, 1, &error));
    expect_only_the_replay_lost(scratch, &save, "damaged; set aside as *.damaged-2");
    save_game_destroy(&save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_saved_at_any_tick_plays_on_like_one_never_saved),
        scratch_test(a_save_cut_short_or_changed_gives_way_to_the_previous_one),
        scratch_test(damaged_saves_are_set_aside_and_never_replace_each_other),
        scratch_test(being_killed_between_the_renames_loses_nothing),
        scratch_test(the_records_load_whatever_becomes_of_the_run),
        scratch_test(the_table_of_an_unknown_mode_is_loaded_and_stored_again),
        scratch_test(damaged_records_give_way_to_their_other_copy_and_cost_no_run),
        scratch_test(a_run_that_could_not_be_read_back_is_not_saved_over_one_that_can),
        scratch_test(a_name_that_is_not_utf_8_does_not_get_into_the_json),
        scratch_test(the_records_in_a_save_of_format_1_outlive_its_run),
        scratch_test(a_save_of_a_newer_format_or_newer_rules_is_left_alone_with_its_log),
        scratch_test(a_log_that_ran_ahead_of_its_save_is_cut_back),
        scratch_test(a_lost_or_damaged_log_costs_only_the_replay_and_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
