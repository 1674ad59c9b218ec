#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/settings_file.h"

#include <string.h>

#define DEFAULT_CM_PER_360 20.78

static Settings load(Scratch *scratch, const char *text) {
    scratch_write(scratch, "settings.ini", text, strlen(text));
    return settings_load(&scratch->folder, scratch_warnings(scratch));
}

static void the_file_may_be_typed_as_people_type(void **state) {
    Scratch *scratch = *state;
    const char *const spellings[] = {
        "[mouse]\nscale = valorant\nsensitivity = 0.4\ndpi = 800\n",
        "\xEF\xBB\xBF[mouse]\r\nscale=valorant\r\nsensitivity=0.4\r\ndpi=800",
        "[mouse]\rscale = valorant\rsensitivity = .4\r",
        "\n\n [ Mouse ] \n\tSCALE : Valorant\n\n   Sensitivity = 0,4  \n",
        "# mine\n[mouse] ; here\nscale = \"valorant\" # as in the game\nsensitivity = 0.40 ; low\n",
        "[mouse]\nscale = cm/360\nsensitivity = 40.82\ndpi = 1600\n",
        "[mouse]\nscale = custom\nyaw = 0.028\nsensitivity = 1\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const Settings settings = load(scratch, spellings[i]);
        assert_string_equal(scratch->warnings, "");
        assert_near(mouse_cm_per_360(&settings.mouse), 40.82, 0.005);
    }
}

static void a_wrong_line_is_named_and_affects_nothing_else(void **state) {
    Scratch *scratch = *state;
    const char *const cases[][2] = {
        {"dpi = 1,600", "settings.ini:3: dpi must be a whole number"},
        {"dpi = -5", "settings.ini:3: dpi must be a whole number from 50"},
        {"yaw = nan", "settings.ini:3: yaw must be a number"},
        {"scale = doom", "settings.ini:3: scale must be one of source"},
        {"speed = 3", "settings.ini:3: there is no setting \"speed\" in [mouse]"},
        {"just words", "settings.ini:3: expected"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = load(
            scratch, phrase("[mouse]\nscale = valorant\n%s\nsensitivity = 0.4", cases[i][0]).text);
        assert_contains(scratch->warnings, cases[i][1]);
        assert_near(mouse_cm_per_360(&settings.mouse), 40.82, 0.005);
    }
}

static void a_file_in_utf16_is_refused_with_the_cure(void **state) {
    Scratch *scratch = *state;
    scratch_write(scratch, "settings.ini", "\xFF\xFE[\0m\0", 6);
    const Settings settings = settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_contains(scratch->warnings, "save it again as UTF-8");
    assert_near(mouse_cm_per_360(&settings.mouse), DEFAULT_CM_PER_360, 0.005);
}

static void the_offered_file_holds_the_defaults_and_never_replaces_one(void **state) {
    Scratch *scratch = *state;
    Error error;
    assert_true(settings_offer_file(&scratch->folder, &error));
    assert_true(scratch_has(scratch, "settings.ini"));
    const Settings offered = settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    assert_near(mouse_cm_per_360(&offered.mouse), DEFAULT_CM_PER_360, 0.005);

    load(scratch, "; mine");
    assert_true(settings_offer_file(&scratch->folder, &error));
    Bytes kept = scratch_read(scratch, "settings.ini");
    assert_string_equal(kept.data, "; mine");
    bytes_free(&kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_file_may_be_typed_as_people_type),
        scratch_test(a_wrong_line_is_named_and_affects_nothing_else),
        scratch_test(a_file_in_utf16_is_refused_with_the_cure),
        scratch_test(the_offered_file_holds_the_defaults_and_never_replaces_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
