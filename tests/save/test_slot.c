#include "saving.h"
#include "seat.h"
#include "testing.h"

#include <string.h>

static void store_seed(Scratch *scratch, uint64_t seed) {
    Slot slot = saving_begin(seed, MODE_CLASSIC);
    saving_store(scratch, &slot);
    slot_destroy(&slot);
}

// Zero if nothing loads.
static uint64_t seed_loaded(Scratch *scratch, SlotAccess access, SlotLoad expected) {
    Slot slot = slot_create(&GALLERY_RULES);
    assert_int_equal(slot_load(&slot, &scratch->folder, access, scratch_warnings(scratch)),
                     expected);
    const uint64_t seed = slot.run.seed;
    slot_destroy(&slot);
    return seed;
}

static void a_run_saved_at_any_tick_plays_on_like_one_never_saved(void **state) {
    Scratch *scratch = *state;
    for (uint64_t seed = 0; seed < 36; seed += SWEEP_STEP) {
        Random random = {seed};
        Slot original = saving_begin(seed, MODE_CLASSIC);
        seat_skip_to(&original.run, (int32_t)(seed % 6));
        saving_play(&original, &random, random_below(&random, 35 * TICKS_PER_SECOND));
        saving_store(scratch, &original);
        Slot loaded = saving_load(scratch);
        assert_string_equal(scratch->warnings, "");
        for (int32_t second = 0; second < 10; second++) {
            assert_int_equal(slot_hash(&loaded), slot_hash(&original));
            Random same = random;
            saving_play(&original, &random, TICKS_PER_SECOND);
            saving_play(&loaded, &same, TICKS_PER_SECOND);
        }
        slot_destroy(&original);
        slot_destroy(&loaded);
    }
}

static void a_save_cut_short_or_changed_gives_way_to_the_previous_one(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    Bytes whole = scratch_read(scratch, CURRENT_SAVE);
    // Each byte of the header, and a sample of the rest. The gzip tests try them all.
    for (size_t at = 0; at < whole.size; at += at < 20 ? 1 : 61) {
        scratch_write(scratch, CURRENT_SAVE, whole.data, at);
        assert_int_equal(seed_loaded(scratch, SLOT_PEEK, SLOT_LOADED), 1);
        whole.data[at] ^= 1;
        scratch_write(scratch, CURRENT_SAVE, whole.data, whole.size);
        whole.data[at] ^= 1;
        assert_int_equal(seed_loaded(scratch, SLOT_PEEK, SLOT_LOADED), 1);
        assert_contains(scratch->warnings, CURRENT_SAVE);
    }
    assert_false(scratch_has(scratch, CURRENT_SAVE ".damaged-1"));
    bytes_free(&whole);
}

static void damaged_saves_are_set_aside_and_never_replace_each_other(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    for (int32_t number = 1; number <= 2; number++) {
        scratch_write(scratch, CURRENT_SAVE, "", 0);
        assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 1);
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
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 2);
    assert_string_equal(scratch->warnings, "");
}

static void store_with_a_record(Scratch *scratch) {
    Slot slot = saving_begin(1, MODE_CLASSIC);
    records_submit(saving_table(&slot, MODE_CLASSIC), RANK_HIGHEST, &(Record){.score = 166});
    Error error;
    assert_true(slot_store_records(&slot, &scratch->folder, &error) &&
                slot_store(&slot, &scratch->folder, SLOT_FOR_GOOD, &error));
    slot_destroy(&slot);
}

static void the_records_load_whatever_becomes_of_the_run(void **state) {
    Scratch *scratch = *state;
    const struct {
        const char *old;
        const char *new;
        SlotLoad load;
        const char *cause;
    } faults[] = {
        {"\"level\":0", "\"level\":9", SLOT_EMPTY,
         "run.state.level must be a whole number from 0 to 5"},
        {"\"walk_speed\":", "\"old_speed\":", SLOT_EMPTY, "walk_speed"},
        {"\"mode\":\"", "\"mode\":\"no ", SLOT_EMPTY, "run.mode must be one of"},
        {"\"rules_version\":", "\"rules_version\":-", SLOT_EMPTY, "rules_version"},
        {"\"rules_version\":", "\"rules_version\":9", SLOT_OFF_LIMITS, "newer version"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        store_with_a_record(scratch);
        saving_edit(scratch, CURRENT_SAVE, faults[i].old, faults[i].new);
        saving_edit(scratch, PREVIOUS_SAVE, faults[i].old, faults[i].new);
        Slot slot = slot_create(&GALLERY_RULES);
        assert_int_equal(slot_load(&slot, &scratch->folder, SLOT_OWN, scratch_warnings(scratch)),
                         faults[i].load);
        assert_contains(scratch->warnings, faults[i].cause);
        assert_int_equal(saving_table(&slot, MODE_CLASSIC)->entries[0].score, 166);
        slot_destroy(&slot);
    }
}

static void the_table_of_an_unknown_mode_is_loaded_and_stored_again(void **state) {
    Scratch *scratch = *state;
    store_with_a_record(scratch);
    saving_edit(scratch, CURRENT_RECORDS, "\"classic\"", "\"coconut_shy\"");
    for (int32_t start = 0; start < 2; start++) {
        Slot slot = saving_load(scratch);
        assert_string_equal(scratch->warnings, "");
        const Records *kept = scoreboard_find(&slot.board, (TableKey){.mode = "coconut_shy"});
        assert_int_equal(kept->entries[0].score, 166);
        records_submit(saving_table(&slot, MODE_CLASSIC), RANK_HIGHEST, &(Record){.score = 1});
        saving_store(scratch, &slot);
        slot_destroy(&slot);
    }
}

static void damaged_records_give_way_to_their_other_copy_and_cost_no_run(void **state) {
    Scratch *scratch = *state;
    store_with_a_record(scratch);
    scratch_write(scratch, CURRENT_RECORDS, "", 0);
    Slot slot = saving_load(scratch);
    assert_contains(scratch->warnings, CURRENT_RECORDS ": the file is empty; set aside");
    assert_int_equal(saving_table(&slot, MODE_CLASSIC)->entries[0].score, 166);
    assert_true(scratch_has(scratch, CURRENT_RECORDS));
    slot_destroy(&slot);
}

static void a_run_that_could_not_be_read_back_is_not_saved_over_one_that_can(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    Slot slot = saving_begin(2, MODE_CLASSIC);
    ((GalleryState *)slot.run.state)->retries = -1;
    Error error;
    assert_false(slot_store(&slot, &scratch->folder, SLOT_FOR_GOOD, &error));
    assert_contains(error.message, CURRENT_SAVE ": run.state.retries must be");
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 1);
    slot_destroy(&slot);
}

static void a_name_that_is_not_utf_8_does_not_get_into_the_json(void **state) {
    Slot slot = saving_begin(1, MODE_CLASSIC);
    records_submit(saving_table(&slot, MODE_CLASSIC), RANK_HIGHEST, &(Record){.player = "Zo\xEB"});
    saving_store(*state, &slot);
    Slot loaded = saving_load(*state);
    assert_string_equal(saving_table(&loaded, MODE_CLASSIC)->entries[0].player, "Zo?");
    slot_destroy(&loaded);
    slot_destroy(&slot);
}

static void the_records_in_a_save_of_format_1_outlive_its_run(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, FIXTURES "/format-1");
    saving_edit(scratch, CURRENT_SAVE, "\"walk_speed\":", "\"old_speed\":");
    saving_edit(scratch, PREVIOUS_SAVE, "\"walk_speed\":", "\"old_speed\":");
    for (int32_t start = 0; start < 2; start++) {
        Slot slot = slot_create(&GALLERY_RULES);
        assert_int_equal(slot_load(&slot, &scratch->folder, SLOT_OWN, scratch_warnings(scratch)),
                         SLOT_EMPTY);
        assert_int_equal(saving_table(&slot, MODE_ENDLESS)->count, 2);
        slot_destroy(&slot);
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
        assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_OFF_LIMITS), 0);
        assert_contains(scratch->warnings, "newer version");
        assert_true(scratch_holds(scratch, CURRENT_SAVE, before.data, before.size));
        assert_true(scratch_holds(scratch, SAVED_LOG, "newer", strlen("newer")));
        bytes_free(&before);
    }
}

static void a_log_that_ran_ahead_of_its_save_is_cut_back(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    Slot slot = saving_begin(1, MODE_CLASSIC);
    saving_play(&slot, &random, 300);
    saving_store(scratch, &slot);
    const uint64_t saved = slot_hash(&slot);
    saving_play(&slot, &random, 60);
    scratch_write(scratch, SAVED_LOG, slot.run.log.bytes, (size_t)slot.run.log.end.size - 1);
    Slot loaded = saving_load(scratch);
    assert_string_equal(scratch->warnings, "");
    assert_int_equal(slot_hash(&loaded), saved);
    slot_destroy(&loaded);
    slot_destroy(&slot);
}

static void expect_only_the_replay_lost(Scratch *scratch, Slot *saved, const char *cause) {
    Slot expected = slot_create(&GALLERY_RULES);
    slot_copy(&expected, saved);
    log_lose(&expected.run.log);
    for (int32_t start = 0; start < 2; start++) {
        Slot loaded = saving_load(scratch);
        assert_int_equal(slot_hash(&loaded), slot_hash(&expected));
        assert_int_equal(strstr(scratch->warnings, cause) != NULL, start == 0);
        slot_destroy(&loaded);
    }
    slot_destroy(&expected);
}

static void a_lost_or_damaged_log_costs_only_the_replay_and_one_warning(void **state) {
    Scratch *scratch = *state;
    Slot slot = saving_begin(1, MODE_CLASSIC);
    saving_play(&slot, &(Random){1}, 300);
    const Log *log = &slot.run.log;
    const Path path = path_join(&scratch->folder, SAVED_LOG);
    Error error;

    saving_store(scratch, &slot);
    assert_true(file_remove(&path, &error));
    expect_only_the_replay_lost(scratch, &slot, SAVED_LOG ": cannot read");

    saving_store(scratch, &slot);
    scratch_write(scratch, SAVED_LOG, log->bytes, (size_t)log->end.size - 1);
    expect_only_the_replay_lost(scratch, &slot, "cut short; set aside as *.damaged-1");

    saving_store(scratch, &slot);
    assert_true(file_write_at(&path, 99, &(uint8_t){log->bytes[99] ^ 1}, 1, &error));
    expect_only_the_replay_lost(scratch, &slot, "damaged; set aside as *.damaged-2");
    slot_destroy(&slot);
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
