#include "bots.h"
#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/saver.h"
#include "save/gzip.h"

#include <stdatomic.h>
#include <string.h>

#define CURRENT "saves/gallery.json.gz"
#define PREVIOUS "saves/gallery.previous.json.gz"
#define NEW "saves/gallery.new.json.gz"

static Slot begun(uint64_t seed) {
    Slot slot = slot_create(&GALLERY_RULES);
    Error error;
    assert_true(run_begin(&slot.run, seed, seed, 0, &error));
    return slot;
}

static void play(Slot *slot, Random *random, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        const GalleryCommand command = bot_random_command(random, slot->run.state);
        run_apply(&slot->run, &command);
    }
}

static void store(Scratch *scratch, Slot *slot) {
    Error error = {0};
    assert_true(slot_store_log(slot, &scratch->folder, &(LogMark){0}, &error));
    slot_store(slot, &scratch->folder, SLOT_IN_PASSING, &error);
    assert_string_equal(error.message, "");
}

static void store_seed(Scratch *scratch, uint64_t seed) {
    Slot slot = begun(seed);
    store(scratch, &slot);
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
    for (uint64_t seed = 0; seed < 36; seed++) {
        Random random = {seed};
        Slot original = begun(seed);
        tour_skip_to(&original.run, (int32_t)(seed % 6));
        play(&original, &random, random_below(&random, 35 * TICKS_PER_SECOND));
        store(scratch, &original);
        Slot loaded = slot_create(&GALLERY_RULES);
        assert_int_equal(slot_load(&loaded, &scratch->folder, SLOT_OWN, scratch_warnings(scratch)),
                         SLOT_LOADED);
        assert_string_equal(scratch->warnings, "");
        for (int32_t second = 0; second < 10; second++) {
            assert_int_equal(slot_hash(&loaded), slot_hash(&original));
            Random same = random;
            play(&original, &random, TICKS_PER_SECOND);
            play(&loaded, &same, TICKS_PER_SECOND);
        }
        slot_destroy(&original);
        slot_destroy(&loaded);
    }
}

static void the_fixture_of_format_1_opens_whole(void **state) {
    Scratch *scratch = *state;
    Slot slot = slot_create(&GALLERY_RULES);
    const Path folder = {FIXTURES "/format-1"};
    assert_int_equal(slot_load(&slot, &folder, SLOT_PEEK, scratch_warnings(scratch)), SLOT_LOADED);
    const GalleryState *saved = slot.run.state;
    assert_true(slot.run.seed == 3 && saved->level == 1 && saved->stage == STAGE_PLAYING);
    assert_int_equal(saved->balls[0].verdict, VERDICT_FLYING);
    assert_int_equal(slot.board.modes[0].entries[0].figures[FIGURE_PROGRESS], 6);
    slot_destroy(&slot);
}

static void a_save_cut_short_or_changed_never_loads_as_anything_else(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    Bytes whole = scratch_read(scratch, CURRENT);
    // The first ten bytes are gzip's header, parts of which mean nothing.
    for (size_t at = 10; at < whole.size; at += 37) {
        scratch_write(scratch, CURRENT, whole.data, at - 10);
        assert_int_equal(seed_loaded(scratch, SLOT_PEEK, SLOT_LOADED), 1);
        whole.data[at] ^= 0xFF;
        scratch_write(scratch, CURRENT, whole.data, whole.size);
        whole.data[at] ^= 0xFF;
        assert_int_equal(seed_loaded(scratch, SLOT_PEEK, SLOT_LOADED), 1);
        assert_contains(scratch->warnings, CURRENT);
    }
    assert_false(scratch_has(scratch, CURRENT ".damaged-1"));
    bytes_free(&whole);
}

static void damaged_saves_are_set_aside_and_never_replace_each_other(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    for (int32_t number = 1; number <= 2; number++) {
        scratch_write(scratch, CURRENT, "", 0);
        assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 1);
        assert_contains(scratch->warnings, "the file is empty; set aside");
        assert_true(scratch_has(scratch, phrase(CURRENT ".damaged-%d", number).text));
    }
}

static void being_killed_between_the_renames_loses_nothing(void **state) {
    Scratch *scratch = *state;
    store_seed(scratch, 1);
    store_seed(scratch, 2);
    const Path current = path_join(&scratch->folder, CURRENT);
    const Path fresh = path_join(&scratch->folder, NEW);
    Error error;
    assert_true(file_rename(&current, &fresh, &error));
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 2);
    assert_string_equal(scratch->warnings, "");
}

// Saves a game, and changes some of its text as a hand or a later version might.
static void store_edited(Scratch *scratch, const char *old, const char *new) {
    store_seed(scratch, 1);
    Bytes packed = scratch_read(scratch, CURRENT);
    Bytes text = {0};
    Error error;
    assert_true(gzip_unpack(&packed, SIZE_MAX, &text, &error));
    assert_contains((char *)text.data, old);
    memcpy(strstr((char *)text.data, old), new, strlen(old));
    bytes_free(&packed);
    assert_true(gzip_pack(text.data, text.size, &packed, &error));
    scratch_write(scratch, CURRENT, packed.data, packed.size);
    bytes_free(&packed);
    bytes_free(&text);
}

static void a_level_out_of_range_is_refused_by_name(void **state) {
    Scratch *scratch = *state;
    store_edited(scratch, "\"level\":0", "\"level\":9");
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_EMPTY), 0);
    assert_contains(scratch->warnings, "run.state.level must be a whole number from 0 to 5");
}

static void a_newer_save_is_left_alone(void **state) {
    Scratch *scratch = *state;
    store_edited(scratch, "\"format\":1", "\"format\":2");
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_OFF_LIMITS), 0);
    assert_contains(scratch->warnings, "newer version");
    assert_true(scratch_has(scratch, CURRENT));
}

static atomic_int news;

static void count_news(void) {
    news++;
}

static void save_through(Saver *saver, const Slot *slot) {
    saver_submit(saver, slot, false);
    saver_flush(saver);
}

static void the_saver_writes_only_changes_and_outlasts_a_failure(void **state) {
    Scratch *scratch = *state;
    Slot slot = begun(1);
    Error error;
    Saver *saver = saver_create(&scratch->folder, &slot, count_news, &error);
    save_through(saver, &slot);
    assert_false(scratch_has(scratch, "saves"));

    // A file where the folder should be stops even an administrator.
    scratch_write(scratch, "saves", "", 0);
    slot.run.seed = 2;
    save_through(saver, &slot);
    assert_true(saver_is_failing(saver, &error));
    assert_contains(error.message, NEW);

    const Path obstacle = path_join(&scratch->folder, "saves");
    const Path aside = path_join(&scratch->folder, "aside");
    assert_true(file_rename(&obstacle, &aside, &error));
    save_through(saver, &slot);
    assert_false(saver_is_failing(saver, &error));
    saver_destroy(saver);
    assert_int_equal(news, 2);
    assert_int_equal(seed_loaded(scratch, SLOT_OWN, SLOT_LOADED), 2);
    slot_destroy(&slot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_saved_at_any_tick_plays_on_like_one_never_saved),
        scratch_test(the_fixture_of_format_1_opens_whole),
        scratch_test(a_save_cut_short_or_changed_never_loads_as_anything_else),
        scratch_test(damaged_saves_are_set_aside_and_never_replace_each_other),
        scratch_test(being_killed_between_the_renames_loses_nothing),
        scratch_test(a_level_out_of_range_is_refused_by_name),
        scratch_test(a_newer_save_is_left_alone),
        scratch_test(the_saver_writes_only_changes_and_outlasts_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
