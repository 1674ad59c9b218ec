#include "scratch.h"
#include "testing.h"

#include "boardwalk/settings/profiles.h"

static Profiles load(Scratch *scratch) {
    Profiles profiles;
    profiles_load(&profiles, &scratch->folder, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    return profiles;
}

static void what_the_first_release_stored_is_the_first_players(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, FIXTURES "/format-1");
    const Profiles profiles = load(scratch);
    assert_int_equal(profiles.count, 1);
    assert_string_equal(profile_folder(&scratch->folder, profiles.list[0].number).text,
                        scratch->folder.text);
    assert_false(scratch_has(scratch, "players"));
}

static void aim_settings_are_personal_and_the_countdown_is_shared(void **state) {
    Scratch *scratch = *state;
    Profiles profiles = load(scratch);
    assert_true(profiles_add(&profiles, &scratch->folder, "Zoë", &(Error){0}));
    const Settings before = profiles_settings(&profiles, 1);
    Settings after = before;
    after.pad.invert = true;
    after.countdown_seconds = 0.5;
    assert_true(profiles_store(&profiles, 1, &scratch->folder, &before, &after, &(Error){0}));

    profiles = load(scratch);
    assert_int_equal(profiles_find_name(&profiles, " ZOË "), 1);
    assert_true(profiles_settings(&profiles, 1).pad.invert);
    assert_false(profiles_settings(&profiles, 0).pad.invert);
    assert_string_equal(profiles_settings(&profiles, 0).player, "");
    assert_near(profiles_settings(&profiles, 0).countdown_seconds, 0.5, 0.0);
}

static void a_removed_players_files_stay_and_go_to_nobody_else(void **state) {
    Scratch *scratch = *state;
    Profiles profiles = load(scratch);
    assert_true(profiles_add(&profiles, &scratch->folder, "Ann", &(Error){0}));
    assert_true(profiles_remove(&profiles, 1, &scratch->folder, &(Error){0}));
    profiles = load(scratch);
    assert_int_equal(profiles.count, 1);
    assert_true(profiles_add(&profiles, &scratch->folder, "Ben", &(Error){0}));
    assert_int_equal(profiles.list[1].number, 3);
    assert_true(scratch_has(scratch, "players/2-removed/settings.ini"));
}

static void an_unknown_name_is_an_error_that_lists_the_players(void **state) {
    Profiles profiles = load(*state);
    Error error;
    int32_t place = 0;
    assert_false(profiles_choose(&profiles, "Nobody", 0, &place, &error));
    assert_contains(error.message, "\"Nobody\". The players are:\n  Player 1");
    assert_true(profiles_choose(&profiles, NULL, 99, &place, &error));
    assert_int_equal(place, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_the_first_release_stored_is_the_first_players),
        scratch_test(aim_settings_are_personal_and_the_countdown_is_shared),
        scratch_test(a_removed_players_files_stay_and_go_to_nobody_else),
        scratch_test(an_unknown_name_is_an_error_that_lists_the_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
