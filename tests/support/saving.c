#include "saving.h"

#include "bots.h"
#include "testing.h"

#include "app/commands.h"
#include "app/registry.h"
#include "boardwalk/save/replay.h"
#include "save/gzip.h"

#include <string.h>

Slot saving_begin(uint64_t seed, int32_t mode) {
    Slot slot = slot_create(&GALLERY_RULES);
    Error error;
    assert_true(run_begin(&slot.run, seed, seed, mode, &error));
    return slot;
}

Records *saving_table(Slot *slot, int32_t mode) {
    return scoreboard_table(&slot->board, table_key(slot->run.rules, mode, slot->run.picks, 0));
}

void saving_play(Slot *slot, Random *random, int32_t commands) {
    for (int32_t i = 0; i < commands; i++) {
        const GalleryCommand command = bot_random_command(random, slot->run.state);
        run_apply(&slot->run, &command);
    }
}

void saving_go_back(Run *run, int32_t ticks) {
    Run whole = run_create(run->rules);
    run_copy(&whole, run);
    run_rewind(run);
    while (run->played_ticks < ticks && !run_has_caught_up(run, &whole) &&
           run_follow(run, &whole)) {
    }
    run_destroy(&whole);
}

void saving_store(Scratch *scratch, Slot *slot) {
    Error error = {0};
    slot_store_records(slot, &scratch->folder, &error);
    slot_store_log(slot, &scratch->folder, &(LogMark){0}, &error);
    slot_store(slot, &scratch->folder, SLOT_IN_PASSING, &error);
    assert_string_equal(error.message, "");
}

Slot saving_load(Scratch *scratch) {
    Slot slot = slot_create(&GALLERY_RULES);
    assert_int_equal(slot_load(&slot, &scratch->folder, SLOT_OWN, scratch_warnings(scratch)),
                     SLOT_LOADED);
    return slot;
}

static void ignore_news(void) {
}

Saver *saving_start(Scratch *scratch, const Slot *on_disk) {
    Error error;
    Saver *saver = saver_create(&scratch->folder, on_disk, ignore_news, &error);
    assert_non_null(saver);
    return saver;
}

bool saving_through(Saver *saver, const Slot *slot, bool with_replays) {
    Error error;
    saver_submit(saver, slot, with_replays);
    saver_flush(saver);
    return !saver_is_failing(saver, &error);
}

Path saving_write_replay(Scratch *scratch, const Run *run) {
    const Path folder = replay_folder(&scratch->folder);
    Bytes packed = {0};
    Error error;
    assert_true(folder_create(&folder, &error) && replay_encode(run, &packed, &error));
    scratch_write(scratch, LATEST_REPLAY, packed.data, packed.size);
    bytes_free(&packed);
    return path_join(&scratch->folder, LATEST_REPLAY);
}

void saving_edit(Scratch *scratch, const char *name, const char *old, const char *new) {
    Bytes packed = scratch_read(scratch, name);
    Bytes text = {0};
    Error error;
    assert_true(gzip_unpack(&packed, SIZE_MAX, &text, &error));
    assert_contains((char *)text.data, old);
    const char *found = strstr((char *)text.data, old);
    Bytes edited = {0};
    bytes_append(&edited, text.data, (size_t)(found - (char *)text.data));
    bytes_append(&edited, new, strlen(new));
    bytes_append(&edited, found + strlen(old), strlen(found + strlen(old)));
    bytes_free(&packed);
    assert_true(gzip_pack(edited.data, edited.size, &packed, &error));
    scratch_write(scratch, name, packed.data, packed.size);
    bytes_free(&packed);
    bytes_free(&edited);
    bytes_free(&text);
}

int32_t saving_verify(const Scratch *scratch, const char *name) {
    const Path path = path_join(&scratch->folder, name);
    Error error = {0};
    command_verify(path.text, &error);
    assert_string_equal(error.message, "");
    Run recording;
    assert_true(replay_read(&recording, &path, registry_find_rules, &error));
    const int32_t ticks = recording.played_ticks;
    run_destroy(&recording);
    return ticks;
}
