#include "boardwalk/base/date.h"
#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"
#include "testing.h"

#include <string.h>

static int back_to_english(void **state) {
    (void)state;
    language_set(LANGUAGE_ENGLISH);
    return 0;
}

static void a_locale_is_known_by_its_first_part(void **state) {
    (void)state;
    assert_int_equal(language_of_locale("de_AT.UTF-8"), LANGUAGE_GERMAN);
    assert_int_equal(language_of_locale("pt-PT"), LANGUAGE_PORTUGUESE);
    assert_int_equal(language_of_locale("ZH_"), LANGUAGE_CHINESE);
    assert_int_equal(language_of_locale("den_CA"), LANGUAGE_COUNT);
    assert_int_equal(language_of_locale(""), LANGUAGE_COUNT);
}

static void a_message_is_found_by_its_context_and_any_other_text_stays(void **state) {
    (void)state;
    assert_string_equal(tr(TR_NOOP_IN("month in a date", "May")), "May");
    language_set(LANGUAGE_RUSSIAN);
    assert_string_equal(tr_in("month in a date", "May"), "мая");
    assert_string_equal(tr(TR_NOOP_IN("month by itself", "May")), "Май");
    assert_string_equal(tr_in("stage", "A stage of my own"), "A stage of my own");
    assert_string_equal(tr(""), "");
    assert_null(tr(NULL));
}

static void placeholders_go_by_name_and_what_fills_them_stays_text(void **state) {
    (void)state;
    assert_string_equal(tr_format("{a} and {ab}, {a} {", arg_text("{ab} %s"), arg_int(7)).text,
                        "{ab} %s and 7, {ab} %s {");
    assert_string_equal(tr_format("{given} {forgotten}", arg_int(1)).text, "1 {forgotten}");
    language_set(LANGUAGE_JAPANESE);
    assert_string_equal(date_to_words(date_to_day((Date){2027, 3, 9})).text, "2027年3月9日");
    language_set(LANGUAGE_GERMAN);
    assert_string_equal(date_to_words(date_to_day((Date){2027, 3, 9})).text, "9. März 2027");
}

static void each_count_has_its_plural_form(void **state) {
    static const int32_t COUNTS[] = {0, 1, 2, 5, 11, 21, 22, 112};
    static const char *const FORMS[LANGUAGE_COUNT] = {
        [LANGUAGE_ENGLISH] = "10111111", [LANGUAGE_FRENCH] = "00111111",
        [LANGUAGE_POLISH] = "20122212",  [LANGUAGE_RUSSIAN] = "20122012",
        [LANGUAGE_KOREAN] = "00000000",
    };
    (void)state;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (size_t i = 0; FORMS[language] != NULL && i < COUNT_OF(COUNTS); i++) {
            assert_int_equal(LANGUAGES[language].plural_form(COUNTS[i]), FORMS[language][i] - '0');
        }
    }
    assert_string_equal(tr_plural("{count} day", "{count} days", arg_int(1)).text, "1 day");
    language_set(LANGUAGE_RUSSIAN);
    assert_string_equal(tr_plural("{count} day", "{count} days", arg_int(21)).text, "21 день");
    assert_string_equal(tr_plural("{count} day", "{count} days", arg_int(22)).text, "22 дня");
    assert_string_equal(tr_plural("{count} day", "{count} days", arg_int(112)).text, "112 дней");
}

static void numbers_are_written_as_the_language_writes_them(void **state) {
    (void)state;
    assert_string_equal(phrase_decimal(-123456.5, 2).text, "-123,456.50");
    language_set(LANGUAGE_GERMAN);
    assert_string_equal(phrase_decimal(1234.5, 1).text, "1.234,5");
    assert_string_equal(phrase_significant(1234.5, 6).text, "1234,5");
    language_set(LANGUAGE_POLISH);
    assert_string_equal(phrase_grouped(1234).text, "1234");
    assert_string_equal(phrase_grouped(12345).text, "12\u00A0345");
    language_set(LANGUAGE_TURKISH);
    assert_string_equal(phrase_percent(phrase_grouped(40)).text, "%40");
}

static void an_error_keeps_its_english_for_the_log(void **state) {
    (void)state;
    language_set(LANGUAGE_GERMAN);
    Error error;
    error_tr_format(&error, "{path}: past the limit of {limit} files", arg_text("a.zip"),
                    arg_int(20000));
    error_tr_format(&error, "Not saved, and still trying. {cause}", arg_error(&error));
    assert_string_equal(error.message,
                        "Not saved, and still trying. a.zip: past the limit of 20,000 files");
    assert_contains(error_shown(&error), "20.000");
    assert_null(strstr(error_shown(&error), "limit of"));

    error_set(&error, "line %d", 3);
    error_prefix(&error, "a.ini");
    assert_string_equal(error_shown(&error), "a.ini: line 3");
}

static void a_letter_and_its_marks_are_one_character_to_draw(void **state) {
    (void)state;
    const char *text = "\u30AB\u3099\u1112\u1161\u11ABe\u0301\u65E5";
    static const uint32_t COMPOSED[] = {0x30AC, 0xD55C, 0xE9, 0x65E5};
    for (size_t i = 0; i < COUNT_OF(COMPOSED); i++) {
        assert_int_equal(text_next_composed(&text), COMPOSED[i]);
    }
    assert_string_equal(text, "");
}

#define language_test(test) cmocka_unit_test_teardown(test, back_to_english)

int main(void) {
    const struct CMUnitTest tests[] = {
        language_test(a_locale_is_known_by_its_first_part),
        language_test(a_message_is_found_by_its_context_and_any_other_text_stays),
        language_test(placeholders_go_by_name_and_what_fills_them_stays_text),
        language_test(each_count_has_its_plural_form),
        language_test(numbers_are_written_as_the_language_writes_them),
        language_test(an_error_keeps_its_english_for_the_log),
        language_test(a_letter_and_its_marks_are_one_character_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
