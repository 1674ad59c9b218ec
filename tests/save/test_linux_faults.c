// Faults that need the system's help to bring about.

#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/platform/clock.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    // Less than any save, and more than the log of a few commands, whose end is then torn.
    ROOM_LEFT = 600,
};

static const char *const FILES[] = {CURRENT_SAVE, PREVIOUS_SAVE, LATEST_REPLAY};

typedef void (*Fault)(const Scratch *scratch, bool in_force);

static void fill_disk(const Scratch *scratch, bool in_force) {
    (void)scratch;
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = in_force ? ROOM_LEFT : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

// Permissions mean nothing to root, who becomes somebody else for the while.
static void protect_folders(const Scratch *scratch, bool in_force) {
    if (getuid() == 0 && !in_force) {
        assert_int_equal(seteuid(0), 0);
    }
    const char *const folders[] = {"saves", "replays"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const Path path = path_join(&scratch->folder, folders[i]);
        assert_int_equal(chmod(path.text, in_force ? 0555 : 0755), 0);
    }
    if (getuid() == 0 && in_force) {
        assert_int_equal(seteuid(NOBODY), 0);
    }
}

static void expect_to_load_as(Scratch *scratch, uint64_t hash) {
    SaveGame loaded = saving_load(scratch);
    assert_string_equal(scratch->warnings, "");
    assert_int_equal(save_game_hash(&loaded), hash);
    save_game_destroy(&loaded);
}

static void expect_to_outlast(Scratch *scratch, Fault fault, const char *cause) {
    Random random = {1};
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    Saver *saver = saving_start(scratch, &save);
    saving_play(&save, &random, 20);
    assert_true(saving_through(saver, &save, true));
    const uint64_t old_hash = save_game_hash(&save);
    Bytes old_files[COUNT_OF(FILES)];
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        old_files[i] = scratch_read(scratch, FILES[i]);
    }

    fault(scratch, true);
    saving_play(&save, &random, 500);
    assert_false(saving_through(saver, &save, false) || saving_through(saver, &save, true));
    Error error;
    saver_is_failing(saver, &error);
    assert_contains(error.message, cause);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_true(scratch_holds(scratch, FILES[i], old_files[i].data, old_files[i].size));
        bytes_free(&old_files[i]);
    }
    expect_to_load_as(scratch, old_hash);
    fault(scratch, false);

    // Nothing more is submitted: the saver must try again by itself.
    while (saver_is_failing(saver, &error)) {
        clock_sleep_until(clock_now() + 50 * MILLISECOND);
    }
    saver_destroy(saver);
    expect_to_load_as(scratch, save_game_hash(&save));
    assert_int_equal(saving_verify(scratch, LATEST_REPLAY), save.run.played_ticks);
    save_game_destroy(&save);
}

static void a_full_disk_leaves_the_old_files_whole_and_saving_is_retried(void **state) {
    expect_to_outlast(*state, fill_disk, "cannot write: File too large");
}

static void a_read_only_folder_leaves_the_old_files_whole_and_saving_is_retried(void **state) {
    expect_to_outlast(*state, protect_folders, "cannot write: Permission denied");
}

static void save_and_stop(Scratch *scratch, const SaveGame *on_disk, const SaveGame *save) {
    Saver *saver = saving_start(scratch, on_disk);
    assert_true(saving_through(saver, save, true));
    saver_destroy(saver);
}

static SaveGame play_and_save(Scratch *scratch) {
    SaveGame blank = saving_begin(1, MODE_CLASSIC);
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    saving_play(&save, &(Random){1}, 300);
    save_and_stop(scratch, &blank, &save);
    save_game_destroy(&blank);
    return save;
}

static void a_start_and_an_exit_without_play_write_nothing(void **state) {
    Scratch *scratch = *state;
    SaveGame save = play_and_save(scratch);
    save_game_destroy(&save);
    protect_folders(scratch, true);
    save = saving_load(scratch);
    save_and_stop(scratch, &save, &save);
    protect_folders(scratch, false);
    save_game_destroy(&save);
}

static void files_are_the_same_under_a_decimal_comma(void **state) {
    Scratch *scratch = *state;
    Scratch german = {.folder = path_join(&scratch->folder, "de")};
    SaveGame save = play_and_save(scratch);

    setenv("LOCPATH", LOCALES, 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(phrase("%.2f", 0.65).text, "0,65");
    SaveGame same = play_and_save(&german);
    expect_to_load_as(scratch, save_game_hash(&save));
    saving_verify(scratch, LATEST_REPLAY);
    setlocale(LC_ALL, "C");

    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Bytes expected = scratch_read(scratch, FILES[i]);
        assert_true(scratch_holds(&german, FILES[i], expected.data, expected.size));
        bytes_free(&expected);
    }
    save_game_destroy(&same);
    save_game_destroy(&save);
}

static void a_save_keeps_its_permissions(void **state) {
    Scratch *scratch = *state;
    SaveGame save = play_and_save(scratch);
    const Path path = path_join(&scratch->folder, CURRENT_SAVE);
    assert_int_equal(chmod(path.text, 0600), 0);
    Saver *saver = saving_start(scratch, &save);
    saving_play(&save, &(Random){2}, 20);
    assert_true(saving_through(saver, &save, false));
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    saver_destroy(saver);
    save_game_destroy(&save);
}

// Only here can a file have such a name.
static void a_files_name_that_is_not_utf8_is_made_valid(void **state) {
    (void)state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    run_name_file(&save.run, 1, "caf\xE9.tmx");
    assert_string_equal(save.run.custom.name, "caf?.tmx");
    save_game_destroy(&save);
}

static void a_save_that_is_a_link_stays_one_in_play(void **state) {
    Scratch *scratch = *state;
    SaveGame save = saving_begin(1, MODE_CLASSIC);
    saving_store(scratch, &save);
    const Path link = path_join(&scratch->folder, CURRENT_SAVE);
    const Path synced = path_join(&scratch->folder, "synced");
    Error error;
    assert_true(file_rename(&link, &synced, &error) && symlink("../synced", link.text) == 0);
    saving_play(&save, &(Random){1}, 20);
    saving_store(scratch, &save);
    assert_true(file_is_link(&link));
    expect_to_load_as(scratch, save_game_hash(&save));
    save_game_destroy(&save);
}

int main(void) {
    umask(S_IWGRP | S_IWOTH);
    const struct CMUnitTest tests[] = {
        scratch_test(a_save_that_is_a_link_stays_one_in_play),
        scratch_test(a_full_disk_leaves_the_old_files_whole_and_saving_is_retried),
        scratch_test(a_read_only_folder_leaves_the_old_files_whole_and_saving_is_retried),
        scratch_test(a_start_and_an_exit_without_play_write_nothing),
        scratch_test(files_are_the_same_under_a_decimal_comma),
        scratch_test(a_save_keeps_its_permissions),
        scratch_test(a_files_name_that_is_not_utf8_is_made_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
