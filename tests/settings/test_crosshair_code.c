#include "scratch.h"
#include "testing.h"

#include "art/crosshair_shape.h"
#include "cli/commands.h"

#include "boardwalk/settings/settings_file.h"
#include "boardwalk/settings/settings_table.h"
#include "boardwalk/sim/random.h"

#include <string.h>

#define GREEN_CROSS "0;P;c;1;h;0;0l;4;0o;2;0a;1;0f;0;1b;0"

typedef struct Sample {
    const char *code;
    const char *color;
    bool dot;
    bool outline;
    double length;
    double thickness;
    double gap;
} Sample;

static const Sample SAMPLES[] = {
    {"0", "#FFFFFF", false, true, 6, 2, 3},
    {GREEN_CROSS, "#00FF00", false, false, 4, 2, 2},
    {"0;P;c;8;u;0000FFFF;h;0;b;1;0l;4;0o;0;0a;1;0f;0;1b;0", "#0000FF", false, false, 4, 2, 0},
    {"0;s;1;P;c;5;o;1;d;1;z;3;f;0;0b;0;1b;0;S;s;0.628;o;1", "#00FFFF", true, true, 6, 2, 3},
    {"0;P;c;5;u;00020EFF;o;1;d;1;f;0;0b;0;1b;0", "#00FFFF", true, true, 6, 2, 3},
    {"0;s;1;P;c;5;h;0;0l;5;0v;0;0g;1;0a;1;0f;0;1l;0;1v;4;1g;1;1o;2;1a;1;1m;0;1f;0;S;c;5;o;1",
     "#00FFFF", false, false, 5, 2, 3},
    {"CSGO-Cn37R-YE7vo-pLCAL-aURmZ-z6zkG", "#AF51D5", true, true, 4.6, 1.2, -1.3},
    {"CSGO-LibdP-VCVEd-ESayK-rSivi-2UBtG", "#32FA32", false, false, 5, 0.5, 1},
    {"CSGO-hLbCn-69VT6-Bok83-9MOqW-SWzwQ", "#32FA32", false, false, 8, 2, 4},
    {"CSGO-G8oAC-RyvWc-Hi3CZ-voSwn-QJbfE", "#7C3939", true, true, 7, 20, 25},
    {"CSvbPubOq37zTGqtsPTP5QTrp5CB4xFXiKRLfzJsm49ZRe", "#FF0000", true, false, 5, 1, 0},
    {"CSoYQNXCQtL5b44fPZKwPPZZCUpsywopyvJW3koh75uFih", "#FF0000", true, false, 5, 1, 0},
    {"CSAB6Oby2JUDOrBRy4jRcsR6JOQdhbszKF9GuKQGhKVwAc", "#0A141E", false, true, 255, 12, -7},
};

static CrosshairCode read(const char *text) {
    CrosshairCode code;
    Error error = {0};
    crosshair_code_read(text, &code, &error);
    assert_string_equal(error.message, "");
    return code;
}

static void expect_alike(const CrosshairCode *first, const CrosshairCode *second) {
    assert_true(first->format == second->format && first->color == second->color);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        assert_near(first->values[i], second->values[i], 1e-9);
    }
}

static void each_known_code_is_reported_as_it_states_itself(void **state) {
    (void)state;
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        cJSON *report = crosshair_report(sample->code, &(Error){0});
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(report, "color")),
                            sample->color);
        assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(report, "dot")), sample->dot);
        assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(report, "outline")), sample->outline);
        assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "length")), sample->length, 0);
        assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "thickness")),
                    sample->thickness, 0);
        assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "gap")), sample->gap, 0);
        cJSON_Delete(report);
    }
    const CrosshairCode made = read(SAMPLES[COUNT_OF(SAMPLES) - 1].code);
    assert_true(made.outline_color == 0x28323C && made.values[FIELD_OUTLINE] == 2 &&
                made.values[FIELD_STYLE] == 9 && made.values[FIELD_HAS_NO_TOP] == 1 &&
                made.values[FIELD_SCREEN_HEIGHT] == 1440);
    assert_near(made.values[LINE_OPACITY], 200 / 255.0, 1e-9);
}

static void what_is_no_code_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"CSGO-L9spZ-ihuov-cyhtE-kxbqa-FkBAA", "the code of a match"},
        {"CSGO-eRqP8-AkrwM-3Wsqh-pKDTh-eAPtQ", "version 2"},
        {"CSuZhVyU8icUwjTjopBSVi6ctEbq5GiOXJBRdC6LNLKaFL", "version 2"},
        {"CSkSCHQKunGr2yPsJr2U3RTd8ycMA2pEs9jWnxK5KjMmWL", "checksum"},
        {"CSGO-99999-99999-99999-99999-99999", "too large"},
        {"CSGO-Cn37R-YE7vo-pLCAL-aURmZ", "needs 25"},
        {"CSGO-Cn37R-YE7vo-pLCAL-aURmZ-z6zk0", "a character"},
        {"", "begins with"},
        {"hello;there", "begins with"},
        {"0;P;c;1;0l", "cut short"},
        {"0;P;0l;long", "needs a number"},
        {"0;P;c;8;u;GREEN", "hexadecimal"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(crosshair_report(CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static void a_code_as_people_paste_it_means_the_same(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "  \"" GREEN_CROSS "\"\r\n",
        "P;c;1;h;0;0l;4;0o;2;0a;1;0f;0;1b;0;",
        "0; P; c; 1; h; 0; 0l; 4; 0o; 2; 0a; 1,0; 0f; 0; 1b; 0",
        "0;P;C;1;H;0;0L;4;0O;2;0A;1;0F;0;1B;0",
        "0;p;c;1;h;0;0l;4;0o;2;0a;1;0f;0;1b;0",
        GREEN_CROSS ";NAME;\"Mine; all mine\"",
        GREEN_CROSS ";0;P;c;7;0l;9",
        GREEN_CROSS " 0;P;c;7;0l;9",
        GREEN_CROSS ";zz;what;0t;99;A;c;7;0l;9",
    };
    const CrosshairCode clean = read(GREEN_CROSS);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const CrosshairCode code = read(FORMS[i]);
        expect_alike(&code, &clean);
    }
    assert_int_equal(read(" `csgo-Cn37R-YE7vo-pLCAL-aURmZ-z6zkG`\n").color, 0xAF51D5);
}

static void an_edit_changes_one_value_of_a_code_and_no_other(void **state) {
    (void)state;
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(SAMPLES) + 1; i++) {
        LongText text = long_text("%s", i < COUNT_OF(SAMPLES) ? SAMPLES[i].code : "s;1;A;c;2");
        CrosshairCode expected = read(text.text);
        for (const CodeRow *row = crosshair_code_rows(expected.format); row->step != 0.0; row++) {
            const int32_t steps =
                random_below(&random, 1 + (int32_t)lround((row->max - row->min) / row->step));
            expected.values[row->field] = row->min + steps * row->step;
            expected.color = random_below(&random, 1 << 24);
            text = crosshair_code_with(text.text, row, expected.values[row->field]);
            text = crosshair_code_with_color(text.text, expected.color);
            const CrosshairCode code = read(text.text);
            expect_alike(&code, &expected);
        }
    }
}

static void a_counter_strike_code_is_scaled_to_the_screen_as_its_layout_says(void **state) {
    (void)state;
    const CrosshairCode pixels = read("CSGO-hLbCn-69VT6-Bok83-9MOqW-SWzwQ");
    const CrosshairCode old = read("CSGO-LibdP-VCVEd-ESayK-rSivi-2UBtG");
    const CrosshairShape shapes[] = {crosshair_shape_of(&pixels, 1080),
                                     crosshair_shape_of(&pixels, 2160),
                                     crosshair_shape_of(&old, 1080)};
    const Rect arms[][2] = {{{-12, -1, 8, 2}, {4, -1, 8, 2}},
                            {{-24, -2, 16, 4}, {8, -2, 16, 4}},
                            {{-16, 0, 11, 1}, {6, 0, 11, 1}}};
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const Rect *rect = &shapes[i / 2].pieces[i % 2].rect;
        const Rect *arm = &arms[i / 2][i % 2];
        assert_true(rect->x == arm->x && rect->y == arm->y && rect->width == arm->width &&
                    rect->height == arm->height);
    }
}

static void a_long_code_and_any_colour_go_through_the_settings_file(void **state) {
    Scratch *scratch = *state;
    LongText code = long_text(GREEN_CROSS);
    while (strlen(code.text) < 400) {
        text_append(code.text, sizeof code.text, ";1a;0.35");
    }
    text_append(code.text, sizeof code.text, ";0l;9");
    Bytes file = {0};
    bytes_append_text(&file, "[crosshair]\ncolour = #12aBcD ; mine\ncode = ");
    bytes_append_text(&file, long_text("%s ; from a friend\n", code.text).text);
    scratch_put(scratch, "settings.ini", (const char *)file.data);
    bytes_free(&file);
    const Settings loaded = settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_int_equal(loaded.practice.crosshair.color, 0x12ABCD);
    assert_string_equal(loaded.practice.crosshair.code.text, code.text);

    Settings changed = loaded;
    changed.practice.crosshair.color = 0x000102;
    assert_true(setting_assign(setting_named(SECTION_CROSSHAIR, "code"), "0;P;c;2;NAME;\"#1\"",
                               &changed, &(Error){0}));
    assert_true(settings_store(&scratch->folder, &loaded, &changed, &(Error){0}));
    const Settings again = settings_load(&scratch->folder, scratch_warnings(scratch));
    assert_false(settings_differ(&again, &changed));
    assert_string_equal(scratch->warnings, "");

    scratch_put(scratch, "settings.ini", "[crosshair]\ncode = CSGO-eRqP8-AkrwM-3Wsqh-pKDTh-eAPtQ");
    assert_string_equal(
        settings_load(&scratch->folder, scratch_warnings(scratch)).practice.crosshair.code.text,
        "");
    assert_contains(scratch->warnings, "version 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_known_code_is_reported_as_it_states_itself),
        scratch_test(what_is_no_code_is_refused_with_its_cause),
        scratch_test(a_code_as_people_paste_it_means_the_same),
        scratch_test(an_edit_changes_one_value_of_a_code_and_no_other),
        scratch_test(a_counter_strike_code_is_scaled_to_the_screen_as_its_layout_says),
        scratch_test(a_long_code_and_any_colour_go_through_the_settings_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
