#include "testing.h"

#include "boardwalk/core/error.h"
#include "boardwalk/core/memory.h"
#include "boardwalk/core/text.h"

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

static void an_error_gathers_context_in_front_of_its_cause(void **state) {
    (void)state;
    Error error;
    assert_false(error_set(&error, "line %d is empty", 3));
    assert_false(error_prefix(&error, "levels.json"));
    assert_string_equal(error.message, "levels.json: line 3 is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_in_threes),
        cmocka_unit_test(text_that_does_not_fit_is_cut_short),
        cmocka_unit_test(appending_stops_at_the_end_of_the_buffer),
        cmocka_unit_test(matching_ignores_case_but_not_length),
        cmocka_unit_test(the_largest_whole_number_parses),
        cmocka_unit_test(anything_but_digits_is_refused_and_changes_nothing),
        cmocka_unit_test(code_points_of_every_length_decode),
        cmocka_unit_test(a_malformed_sequence_never_swallows_what_follows),
        cmocka_unit_test(an_error_gathers_context_in_front_of_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
