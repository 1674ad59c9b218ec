#include "testing.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"

#include <string.h>

static void numbers_are_grouped_in_threes(void **state) {
    (void)state;
    assert_string_equal(phrase_grouped(0).text, "0");
    assert_string_equal(phrase_grouped(999).text, "999");
    assert_string_equal(phrase_grouped(1000).text, "1,000");
    assert_string_equal(phrase_grouped(-123456).text, "-123,456");
    assert_string_equal(phrase_grouped(INT32_MIN).text, "-2,147,483,648");
}

static void text_that_does_not_fit_is_cut_short(void **state) {
    (void)state;
    char buffer[6];
    text_format(buffer, sizeof buffer, "%s", "boardwalk");
    assert_string_equal(buffer, "board");
}

static void appending_stops_at_the_end_of_the_buffer(void **state) {
    (void)state;
    char buffer[8] = "pier";
    text_append(buffer, sizeof buffer, " %d", 1);
    assert_string_equal(buffer, "pier 1");
    text_append(buffer, sizeof buffer, "%d", 234);
    text_append(buffer, sizeof buffer, "%d", 5);
    assert_string_equal(buffer, "pier 12");
}

static void matching_ignores_case_but_not_length(void **state) {
    (void)state;
    assert_true(text_matches("Valorant", "vALORANT"));
    assert_true(text_matches("", ""));
    assert_false(text_matches("low", "lower"));
    assert_false(text_matches("lower", "low"));
    assert_false(text_matches("low", "law"));
}

static void matching_ignores_case_in_any_alphabet(void **state) {
    (void)state;
    assert_true(text_matches("Краб", "кРАБ"));
    assert_true(text_matches("ΟΔΌΣ", "οδός"));
    assert_true(text_matches("\u212A", "k")); // The kelvin sign, which has three bytes.
    assert_false(text_matches("café", "cafe"));
    assert_true(text_resembles("Große Möwe", "GROßE-MÖWE"));
}

static void names_that_are_not_utf8_match_only_byte_for_byte(void **state) {
    (void)state;
    assert_true(text_matches("CAF\xE9", "caf\xE9"));
    assert_false(text_matches("caf\xE9", "caf\xE8"));
    assert_false(text_matches("caf\xE9", "café"));
    assert_false(text_resembles("caf\xE9", "caf\xE8"));
}

static void text_is_ordered_without_regard_to_case(void **state) {
    (void)state;
    const char *const sorted[] = {"", "_", "a", "Ab", "aC", "B", "éa", "Éb", "а", "Б", "\xE9"};
    for (size_t i = 0; i < COUNT_OF(sorted); i++) {
        for (size_t j = 0; j < COUNT_OF(sorted); j++) {
            const int order = text_compare(sorted[i], sorted[j]);
            assert_true((order < 0) == (i < j) && (order > 0) == (i > j));
        }
    }
}

static void the_largest_whole_number_parses(void **state) {
    (void)state;
    uint64_t number = 0;
    assert_true(text_to_u64("18446744073709551615", &number));
    assert_int_equal(number, UINT64_MAX);
}

static void anything_but_digits_is_refused_and_changes_nothing(void **state) {
    (void)state;
    const char *const refused[] = {"",   "-1",  "+1",   " 1",
                                   "1 ", "1.0", "0x10", "18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        uint64_t number = 7;
        assert_false(text_to_u64(refused[i], &number));
        assert_int_equal(number, 7);
    }
}

static void code_points_of_every_length_decode(void **state) {
    (void)state;
    const char *text = "A\xC3\xB6\xE6\x97\xA5\xF0\x9F\x8E\xAF";
    assert_int_equal(text_next_codepoint(&text), 'A');
    assert_int_equal(text_next_codepoint(&text), 0xF6);
    assert_int_equal(text_next_codepoint(&text), 0x65E5);
    assert_int_equal(text_next_codepoint(&text), 0x1F3AF);
    assert_string_equal(text, "");
}

static void a_malformed_sequence_never_swallows_what_follows(void **state) {
    (void)state;
    const char *const malformed[] = {"\x80!", "\xFF!", "\xC3!", "\xE6\x97!", "\xF0\x9F\x8E!"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        const char *text = malformed[i];
        assert_int_equal(text_next_codepoint(&text), 0xFFFD);
        assert_string_equal(text, "!");
    }
}

static void bytes_that_are_not_utf8_become_question_marks(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"Zo\xEB", "Zo?"},
        {"\xE6\x97!", "\?\?!"},
        {"\xC0\xAF \xE0\x80\xAF", "?? ???"}, // Overlong.
        {"\xED\xA0\x80", "???"},             // A surrogate.
        {"\xF4\x90\x80\x80", "????"},        // Past the last code point.
        {"Zoë 日 🎯 \xEF\xBF\xBD", "Zoë 日 🎯 \xEF\xBF\xBD"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Phrase text = phrase("%s", cases[i][0]);
        text_make_valid(text.text);
        assert_string_equal(text.text, cases[i][1]);
    }
}

static void text_is_cut_after_the_last_character_that_fits(void **state) {
    (void)state;
    const char *const text = "aö日🎯b";
    const char *const kept[] = {"",     "a",    "a",    "aö",   "aö",    "aö",
                                "aö日", "aö日", "aö日", "aö日", "aö日🎯", text};
    for (size_t room = 0; room < COUNT_OF(kept); room++) {
        char buffer[16];
        text_format(buffer, room + 1, "%s", text);
        assert_string_equal(buffer, kept[room]);
        buffer[0] = '\0';
        text_append(buffer, room + 1, "%s", text);
        assert_string_equal(buffer, kept[room]);
        assert_string_equal(phrase_clipped(text, room).text, kept[room]);
    }
}

static void phrases_and_errors_end_with_a_whole_character(void **state) {
    (void)state;
    const int phrase_room = (int)sizeof(Phrase) - 1;
    assert_int_equal(strlen(phrase("%*s日", phrase_room - 2, "").text), phrase_room - 2);
    Error error;
    const int error_room = (int)sizeof error.message - 1;
    error_set(&error, "%*s日", error_room - 1, "");
    assert_int_equal(strlen(error.message), error_room - 1);
}

// The name of a file need not be UTF-8.
static void text_that_fits_keeps_every_byte(void **state) {
    (void)state;
    assert_string_equal(phrase("%s", "caf\xE9").text, "caf\xE9");
}

static void an_error_gathers_context_in_front_of_its_cause(void **state) {
    (void)state;
    Error error;
    assert_false(error_set(&error, "line %d is empty", 3));
    assert_false(error_prefix(&error, "levels.json"));
    assert_string_equal(error.message, "levels.json: line 3 is empty");
}

static void loose_matching_keeps_whatever_tells_two_names_apart(void **state) {
    (void)state;
    static const struct {
        const char *first;
        const char *second;
        Resemblance resemblance;
    } CASES[] = {
        {"score", "score", RESEMBLANCE_EXACT},
        {"Score", "score", RESEMBLANCE_BUT_FOR_CASE},
        {"Rainbow Six", "rainbow-six", RESEMBLANCE_LOOSE},
        {" D-pad\xC2\xA0up\t", "dpad_up", RESEMBLANCE_LOOSE},
        {"static 2", "static2", RESEMBLANCE_LOOSE},
        {"1-2", "1 2", RESEMBLANCE_LOOSE},
        {"Score %", "score", RESEMBLANCE_NONE},
        {"Run #", "run", RESEMBLANCE_NONE},
        {"Crab+", "Crab", RESEMBLANCE_NONE},
        {"Crab -", "Crab", RESEMBLANCE_NONE},
        {"Crab 蟹", "Crab", RESEMBLANCE_NONE},
        {"Краб", "Чайка", RESEMBLANCE_NONE},
        {"-30", "30", RESEMBLANCE_NONE},
        {"1.20", "120", RESEMBLANCE_NONE},
        {"1-2", "12", RESEMBLANCE_NONE},
        {"-", "", RESEMBLANCE_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(text_resemblance(CASES[i].first, CASES[i].second), CASES[i].resemblance);
        assert_int_equal(text_resemblance(CASES[i].second, CASES[i].first), CASES[i].resemblance);
    }
}

// The last byte of "à" is also that of a no-break space.
static void trimming_takes_only_whole_characters(void **state) {
    (void)state;
    assert_string_equal(phrase_trimmed("\xC2\xA0 ° là\xC2\xA0", TEXT_BLANKS).text, "° là");
    assert_string_equal(phrase_trimmed("  ", TEXT_BLANKS).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_in_threes),
        cmocka_unit_test(text_that_does_not_fit_is_cut_short),
        cmocka_unit_test(appending_stops_at_the_end_of_the_buffer),
        cmocka_unit_test(matching_ignores_case_but_not_length),
        cmocka_unit_test(matching_ignores_case_in_any_alphabet),
        cmocka_unit_test(names_that_are_not_utf8_match_only_byte_for_byte),
        cmocka_unit_test(text_is_ordered_without_regard_to_case),
        cmocka_unit_test(the_largest_whole_number_parses),
        cmocka_unit_test(anything_but_digits_is_refused_and_changes_nothing),
        cmocka_unit_test(code_points_of_every_length_decode),
        cmocka_unit_test(a_malformed_sequence_never_swallows_what_follows),
        cmocka_unit_test(bytes_that_are_not_utf8_become_question_marks),
        cmocka_unit_test(text_is_cut_after_the_last_character_that_fits),
        cmocka_unit_test(phrases_and_errors_end_with_a_whole_character),
        cmocka_unit_test(text_that_fits_keeps_every_byte),
        cmocka_unit_test(an_error_gathers_context_in_front_of_its_cause),
        cmocka_unit_test(loose_matching_keeps_whatever_tells_two_names_apart),
        cmocka_unit_test(trimming_takes_only_whole_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
