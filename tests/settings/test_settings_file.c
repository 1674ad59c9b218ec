#include "scratch.h"
#include "testing.h"

#include "boardwalk/platform/event.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/sim/random.h"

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
        {"scale = cs-2.", "settings.ini:3: scale must be one of source"},
        {"[display]\nframe_cap = 1.20\n[mouse]", "settings.ini:4: frame_cap must be one of"},
        {"speed = 3", "settings.ini:3: there is no setting \"speed\" in [mouse]"},
        {"[keys]\nfire = F12\n[mouse]", "settings.ini:4: fire must be one or two keys other than"},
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

static void the_created_file_holds_the_defaults_and_never_replaces_one(void **state) {
    Scratch *scratch = *state;
    Error error;
    assert_true(settings_create_file(&scratch->folder, &error));
    assert_true(scratch_has(scratch, "settings.ini"));
    const Settings offered = settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_string_equal(scratch->warnings, "");
    assert_near(mouse_cm_per_360(&offered.mouse), DEFAULT_CM_PER_360, 0.005);

    load(scratch, "; mine");
    assert_true(settings_create_file(&scratch->folder, &error));
    Bytes kept = scratch_read(scratch, "settings.ini");
    assert_string_equal((const char *)kept.data, "; mine");
    bytes_free(&kept);
}

static void every_kind_of_value_may_be_typed_as_people_type(void **state) {
    Scratch *scratch = *state;
    const Settings settings =
        load(scratch, "[View]\nField of view = 72,5°\nreduced-motion = YES\n[sound]\nmaster = 35 "
                      "%\n[display]\nframe_cap = 144\n"
                      "[keys]\nfire = left ctrl , f\npause =\n[pad buttons]\nfire = dpad "
                      "Up\n[game]\nname = \"D'Arcy\"\n");
    assert_string_equal(scratch->warnings, "");
    assert_near(settings.view.field_of_view, 72.5, 0.0);
    assert_true(settings.view.reduced_motion);
    assert_near(settings.sound.master_percent, 35.0, 0.0);
    assert_int_equal(settings.display.frame_cap, 144);
    assert_memory_equal(settings.bindings[DEVICE_KEYBOARD][ACTION_FIRE].codes,
                        ((uint32_t[]){224, 9}), sizeof(Binding));
    assert_int_equal(settings.bindings[DEVICE_KEYBOARD][ACTION_PAUSE].codes[0], KEY_NONE);
    assert_int_equal(settings.bindings[DEVICE_PAD][ACTION_FIRE].codes[0], PAD_UP);
    assert_string_equal(settings.player, "D'Arcy");
}

static void every_default_is_valid_and_nonsense_changes_no_setting(void **state) {
    (void)state;
    const Settings defaults = settings_defaults();
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        Settings settings = defaults;
        Error error;
        assert_true(setting_assign(setting, setting->default_text, &settings, &error));
        assert_string_equal(setting_text(setting, &settings).text, setting->default_text);
        assert_false(setting_assign(setting, "-12 \"bananas\"", &settings, &error));
        assert_false(settings_differ(&settings, &defaults));
    }
}

static void store(Scratch *scratch, const Settings *before, const Settings *after) {
    Error error = {0};
    settings_store(&scratch->folder, before, after, &error);
    assert_string_equal(error.message, "");
}

static void a_change_edits_its_own_line_and_leaves_the_rest_as_typed(void **state) {
    Scratch *scratch = *state;
    const Settings before = load(scratch, "\xEF\xBB\xBF# mine\r\n[Mouse]\r\n  DPI=400 ; old "
                                          "mouse\r\nspeed = 3\r\n\r\n[sound]\r\nmaster=loud");
    Settings after = before;
    after.mouse.dpi = 1600.0;
    after.mouse.invert = true;
    after.view.field_of_view = 75.0;
    store(scratch, &before, &after);

    Bytes text = scratch_read(scratch, "settings.ini");
    assert_string_equal(
        (const char *)text.data,
        "\xEF\xBB\xBF# mine\r\n[Mouse]\r\n  dpi = 1600 ; old mouse\r\nspeed = 3\r\ninvert = "
        "on\r\n\r\n[sound]\r\nmaster=loud\r\n[view]\r\nfield_of_view = 75\r\n");
    bytes_free(&text);
}

static void a_file_that_cannot_be_read_is_not_replaced(void **state) {
    Scratch *scratch = *state;
    const Settings before = settings_defaults();
    Settings after = before;
    after.pad.invert = true;
    scratch_write(scratch, "settings.ini", "\xFF\xFE[\0m\0", 6);
    Error error;
    assert_false(settings_store(&scratch->folder, &before, &after, &error));
    Bytes kept = scratch_read(scratch, "settings.ini");
    assert_int_equal(kept.size, 6);
    bytes_free(&kept);
}

static void change_at_random(const Setting *setting, Settings *settings, Random *random) {
    static const int32_t CODES[BOUND_DEVICES] = {KEY_COUNT, MOUSE_BUTTON_COUNT, PAD_BUTTON_COUNT};
    static const char *const NAMES[] = {"",    "Björn 日本", "'t Hart'", "a = b",    "%s%n",
                                        "[x]", "Ann#1",      "#",        "a ; b # c"};
    const Limits bounds = setting->bounds;
    void *field = setting_field(setting, settings);
    if (setting->kind == SETTING_TOGGLE) {
        *(bool *)field = random_below(random, 2) == 1;
    } else if (setting->kind == SETTING_BINDING) {
        for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
            const uint32_t code = (uint32_t)random_below(random, CODES[setting_device(setting)]);
            const bool reserved =
                code == KEY_ESCAPE || code == KEY_F3 || code == KEY_F11 || code == KEY_F12;
            ((Binding *)field)->codes[slot] = reserved ? 0 : code;
        }
    } else if (setting->kind == SETTING_NAME) {
        text_format(field, PLAYER_NAME_SIZE, "%s", NAMES[random_below(random, COUNT_OF(NAMES))]);
    } else if (setting->kind == SETTING_ADDRESS) {
        text_format(field, ADDRESS_TEXT_SIZE, "[::1]:%d", 1 + random_below(random, UINT16_MAX));
    } else if (setting->kind == SETTING_CHOICE) {
        *(int32_t *)field = setting->choices[random_below(random, 4)].value;
    } else {
        const double value = bounds.min + (bounds.max - bounds.min) * random_below(random, 9) / 8.0;
        *(double *)field = setting->kind == SETTING_INTEGER ? floor(value) : value;
    }
}

static void whatever_is_set_is_what_the_file_gives_back(void **state) {
    Scratch *scratch = *state;
    Random random = {1};
    Settings before = load(scratch, "");
    for (int32_t round = 0; round < 60; round++) {
        Settings after = before;
        for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
            change_at_random(setting, &after, &random);
        }
        store(scratch, &before, &after);
        before = settings_load(&scratch->folder, scratch_warnings(scratch));
        assert_string_equal(scratch->warnings, "");
        assert_false(settings_differ(&before, &after));
        assert_memory_equal(before.bindings, after.bindings, sizeof before.bindings);
    }
}

static void the_manual_has_a_row_for_every_setting(void **state) {
    (void)state;
    Bytes manual = {0};
    Error row;
    bool complete = file_read(&(Path){FIXTURES "/../../docs/settings.md"}, SIZE_MAX, &manual,
                              &row) == FILE_READ;
    assert_true(complete);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting->kind != SETTING_BINDING) {
            error_set(&row, "| `%s` | `%s` | %s | %s | %s |", SECTIONS[setting->section].name,
                      setting->key, setting->default_text, setting_accepts(setting).text,
                      setting->help);
        } else if (setting->section == SECTION_KEYS) {
            error_set(&row, "| `%s` | %s | %s | %s |", setting->key, setting[0].default_text,
                      setting[1].default_text, setting[2].default_text);
        } else {
            continue;
        }
        if (strstr((const char *)manual.data, row.message) == NULL) {
            print_message("Add to docs/settings.md:\n%s\n", row.message);
            complete = false;
        }
    }
    bytes_free(&manual);
    assert_true(complete);
}

static void a_name_keeps_its_punctuation_and_sheds_its_comment(void **state) {
    Scratch *scratch = *state;
    const char *const cases[][2] = {
        {"Ann#1", "Ann#1"},     {"Ann #1 # me", "Ann #1"},       {"C#;x ;me", "C#;x"},
        {"Ann #me", "Ann"},     {"\"a # b\" ; \"me\"", "a # b"}, {"; none", ""},
        {"\xC2\xA0Zoë", "Zoë"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Settings before = load(scratch, phrase("[game]\r\nname = %s\r\n", cases[i][0]).text);
        assert_string_equal(before.player, cases[i][1]);
        Settings after = before;
        text_format(after.player, sizeof after.player, "Bo");
        store(scratch, &before, &after);
        after = settings_load(&scratch->folder, scratch_warnings(scratch));
        assert_string_equal(after.player, "Bo");
    }
    assert_string_equal(scratch->warnings, "");
}

static void a_name_in_another_encoding_is_made_valid_with_a_warning(void **state) {
    Scratch *scratch = *state;
    const Settings settings = load(scratch, "[game]\nname = Zo\xEB\n");
    assert_string_equal(settings.player, "Zo?");
    assert_contains(scratch->warnings, "settings.ini:2: name is read as \"Zo?\"; save the file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_kind_of_value_may_be_typed_as_people_type),
        cmocka_unit_test(every_default_is_valid_and_nonsense_changes_no_setting),
        scratch_test(a_change_edits_its_own_line_and_leaves_the_rest_as_typed),
        scratch_test(a_file_that_cannot_be_read_is_not_replaced),
        scratch_test(whatever_is_set_is_what_the_file_gives_back),
        cmocka_unit_test(the_manual_has_a_row_for_every_setting),
        scratch_test(the_file_may_be_typed_as_people_type),
        scratch_test(a_wrong_line_is_named_and_affects_nothing_else),
        scratch_test(a_file_in_utf16_is_refused_with_the_cure),
        scratch_test(the_created_file_holds_the_defaults_and_never_replaces_one),
        scratch_test(a_name_keeps_its_punctuation_and_sheds_its_comment),
        scratch_test(a_name_in_another_encoding_is_made_valid_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
