#include "saving.h"

#include "players/gallery_bots.h"
#include "players/game_rig.h"
#include "testing.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/replay.h"
#include "cli/commands.h"
#include "save/gzip.h"

#include <string.h>

SaveGame saving_begin(uint64_t seed, int32_t mode) {
    SaveGame save = save_game_create(&GALLERY_RULES);
    Error error;
    assert_true(run_begin(&save.run, seed, seed, mode, &error));
    game_rig_seat_party(&save.run);
    return save;
}

Records *saving_table(SaveGame *save, int32_t mode) {
    return scoreboard_table(&save->board, table_key(save->run.rules, mode, save->run.options, 0));
}

void saving_play(SaveGame *save, Random *random, int32_t commands) {
    for (int32_t i = 0; i < commands; i++) {
        const GalleryCommand command = bot_random_command(random, save->run.state);
        run_apply(&save->run, &command);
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

void saving_expect_to_replay(const Run *run) {
    Run replay = run_create(run->rules);
    run_copy(&replay, run);
    run_rewind(&replay);
    while (!run_has_caught_up(&replay, run)) {
        assert_true(run_follow(&replay, run));
    }
    run_destroy(&replay);
}

void saving_store(Scratch *scratch, SaveGame *save) {
    Error error = {0};
    save_game_store_records(save, &scratch->folder, &error);
    save_game_store_log(save, &scratch->folder, &(LogMark){0}, &error);
    save_game_store(save, &scratch->folder, SAVE_KEEP_PREVIOUS, &error);
    assert_string_equal(error.message, "");
}

SaveGame saving_load(Scratch *scratch) {
    SaveGame save = save_game_create(&GALLERY_RULES);
    assert_int_equal(
        save_game_load(&save, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
        SAVE_LOADED);
    return save;
}

Saver *saving_start(Scratch *scratch, const SaveGame *on_disk) {
    return saver_create(&scratch->folder, on_disk);
}

bool saving_through(Saver *saver, const SaveGame *save, bool with_replays) {
    Error error;
    saver_submit(saver, save, with_replays);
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
    command_verify(&(Arguments){.shell.file = path.text}, &error);
    assert_string_equal(error.message, "");
    Run recording;
    assert_true(replay_read(&recording, &path, registry_find_rules, &error));
    const int32_t ticks = recording.played_ticks;
    run_destroy(&recording);
    return ticks;
}
