// Backups, from the file's bytes to the new player.

#include "scratch.h"
#include "testing.h"

#include "boardwalk/session/transfer.h"
#include "boardwalk/settings/profiles.h"

#include <string.h>

#define BACKUP "a" BACKUP_EXTENSION

static Error carry_out(Transfer transfer) {
    Error error = {0};
    while (!transfer.is_done) {
        if (!transfer_step(&transfer, &error)) {
            return error;
        }
    }
    return (Error){0};
}

static Error export_to(const Scratch *scratch, const char *name) {
    const Path file = scratch_path(scratch, name);
    return carry_out(transfer_export(&scratch->folder, &scratch->folder, &file));
}

// Into the data folder "away".
static Error import(const Scratch *scratch) {
    const Path away = scratch_path(scratch, "away");
    const Path file = scratch_path(scratch, BACKUP);
    assert_true(folder_create(&away, &(Error){0}));
    return carry_out(transfer_import(&away, &file));
}

static void check_arrived(void *scratch, const char *name) {
    if (strcmp(name, "place.json.gz") != 0) {
        Bytes bytes = scratch_read(scratch, name);
        assert_true(
            scratch_holds(scratch, phrase("away/players/2/%s", name).text, bytes.data, bytes.size));
        bytes_free(&bytes);
    }
}

static void all_of_the_first_releases_data_arrives_unchanged(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, FIXTURES "/format-1");
    scratch_put(scratch, "maps/Çay/tiles.png", "tiles");
    scratch_put(scratch, "screenshots/empty.png", "");
    assert_string_equal(export_to(scratch, BACKUP).message, "");
    assert_string_equal(import(scratch).message, "");
    folder_walk(&(Path){FIXTURES "/format-1"}, check_arrived, scratch);
    assert_true(scratch_holds_text(scratch, "away/maps/Çay/tiles.png", "tiles"));
    assert_true(scratch_has(scratch, "away/screenshots/empty.png"));
    assert_int_equal(scratch_count(scratch, "away"), 3);
}

static void an_import_replaces_no_file_and_takes_no_name(void **state) {
    Scratch *scratch = *state;
    scratch_put(scratch, "settings.ini", "[game]\nname = Zoë\n");
    scratch_put(scratch, "drills/a.ini", "theirs");
    scratch_put(scratch, "away/settings.ini", "[game]\nname = zoë\n");
    scratch_put(scratch, "away/drills/a.ini", "ours");
    assert_string_equal(export_to(scratch, BACKUP).message, "");
    for (int32_t count = 1; count < MAX_PROFILES; count++) {
        assert_string_equal(import(scratch).message, "");
    }
    assert_contains(import(scratch).message, "there are 16 players already");

    const Path away = scratch_path(scratch, "away");
    Profiles profiles;
    profiles_load(&profiles, &away, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    assert_string_equal(profile_name(&profiles.list[0]).text, "zoë");
    assert_string_equal(profile_name(&profiles.list[MAX_PROFILES - 1]).text, "Zoë 16");
    assert_true(scratch_holds_text(scratch, "away/drills/a.ini", "ours"));
    assert_true(scratch_holds_text(scratch, "away/drills/a (2).ini", "theirs"));
    assert_int_equal(scratch_count(scratch, "away/drills"), 2);
}

static void a_map_keeps_its_own_tileset_when_another_has_that_name(void **state) {
    scratch_put(*state, "saves/a", "one");
    scratch_put(*state, "maps/cove.tmx", "map");
    scratch_put(*state, "maps/tiles.tsx", "theirs");
    scratch_put(*state, "away/maps/tiles.tsx", "ours");
    assert_string_equal(export_to(*state, BACKUP).message, "");
    assert_string_equal(import(*state).message, "");
    assert_true(scratch_holds_text(*state, "away/maps/tiles.tsx", "ours"));
    assert_true(scratch_holds_text(*state, "away/maps/imported/tiles.tsx", "theirs"));
    assert_true(scratch_has(*state, "away/maps/imported/cove.tmx"));
}

static void check_refused(const Scratch *scratch, const char *cause) {
    const Error error = import(scratch);
    assert_contains(error.message, BACKUP);
    assert_contains(error.message, cause);
    assert_int_equal(scratch_count(scratch, "away"), 0);
}

static void a_backup_that_is_cut_or_changed_anywhere_changes_nothing(void **state) {
    // The first lowers the count of files from 2 to 1.
    static const uint8_t FLIPS[] = {0x03, 0x80};
    Scratch *scratch = *state;
    scratch_put(scratch, "saves/a", "one");
    scratch_put(scratch, "pictures/b.png", "two");
    assert_string_equal(export_to(scratch, BACKUP).message, "");
    Bytes whole = scratch_read(scratch, BACKUP);
    for (size_t at = 0; at < whole.size; at++) {
        scratch_write(scratch, BACKUP, whole.data, at);
        check_refused(scratch, "");
        for (size_t i = 0; i < COUNT_OF(FLIPS); i++) {
            whole.data[at] ^= FLIPS[i];
            scratch_write(scratch, BACKUP, whole.data, whole.size);
            check_refused(scratch, "");
            whole.data[at] ^= FLIPS[i];
        }
    }
    bytes_free(&whole);
}

static void another_kind_of_file_is_refused_with_the_cause(void **state) {
    static const char *const CASES[][2] = {
        {"PK", "not a backup that Boardwalk exported"},
        {"Boardwalk backup, format 2\n....", "a newer version"},
        {"Boardwalk backup, format 1\r\n....", "damaged"},
        {"Boardwalk backup, format 1\n....", "past the limit of 100,000 files"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_put(*state, BACKUP, CASES[i][0]);
        check_refused(*state, CASES[i][1]);
    }
}

static void write_backup_of(const Scratch *scratch, const char *name) {
    const Path file = scratch_path(scratch, BACKUP);
    const Path source = scratch_path(scratch, "source");
    Backup backup;
    scratch_put(scratch, "source", "text");
    assert_true(backup_create(&backup, &file, 1, &(Error){0}));
    assert_true(backup_add(&backup, name, &source, &(Error){0}));
}

static void no_name_leads_out_of_the_players_folder(void **state) {
    static const char *const NAMES[] = {"../out", "/out", "player/../../../out", "player/./a"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        write_backup_of(*state, NAMES[i]);
        check_refused(*state, "a name that cannot be used");
    }
    write_backup_of(*state, "shared/settings.ini");
    check_refused(*state, "holds no player");
    write_backup_of(*state, "player/a\\..\\C:b");
    assert_string_equal(import(*state).message, "");
    assert_true(scratch_has(*state, "away/players/2/a_.._C_b"));
}

static void an_export_replaces_only_a_backup(void **state) {
    Scratch *scratch = *state;
    assert_contains(export_to(scratch, BACKUP).message, "has nothing to export");
    scratch_put(scratch, "saves/a", "one");
    scratch_put(scratch, "letter.txt", "Dear Ann");
    assert_contains(export_to(scratch, "letter.txt").message, "is not a backup to replace");
    assert_true(scratch_holds_text(scratch, "letter.txt", "Dear Ann"));
    assert_string_equal(export_to(scratch, BACKUP).message, "");
    assert_string_equal(export_to(scratch, BACKUP).message, "");
    assert_int_equal(scratch_count(scratch, ""), 3);
}

static void any_players_name_makes_a_file_in_the_backups_folder(void **state) {
    (void)state;
    assert_contains(transfer_new_path(&(Path){"data"}, "../a:b\\c").text, "data/backups/_a_b_c 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(all_of_the_first_releases_data_arrives_unchanged),
        scratch_test(an_import_replaces_no_file_and_takes_no_name),
        scratch_test(a_map_keeps_its_own_tileset_when_another_has_that_name),
        scratch_test(a_backup_that_is_cut_or_changed_anywhere_changes_nothing),
        scratch_test(another_kind_of_file_is_refused_with_the_cause),
        scratch_test(no_name_leads_out_of_the_players_folder),
        scratch_test(an_export_replaces_only_a_backup),
        cmocka_unit_test(any_players_name_makes_a_file_in_the_backups_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
