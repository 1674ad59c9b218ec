#include "testing.h"

#include "boardwalk/base/date.h"

static Day day_of(const char *text) {
    Day day = NO_DAY;
    assert_true(date_from_iso(text, &day));
    return day;
}

static void known_dates_have_their_numbers_weekdays_and_words(void **state) {
    (void)state;
    assert_int_equal(day_of("2000-01-01"), 10957);
    assert_int_equal(date_weekday(day_of("2000-01-01")), 5);
    assert_int_equal(day_of("2028-03-01") - day_of("2028-02-28"), 2);
    assert_int_equal(day_of("2100-03-01") - day_of("2100-02-28"), 1);
    assert_string_equal(date_to_words(day_of("2027-01-05")).text, "5 January 2027");
}

static void every_day_comes_back_from_its_text_and_follows_the_last(void **state) {
    (void)state;
    Date before = {FIRST_YEAR - 1, MONTHS_PER_YEAR, 31};
    for (Day day = date_clamp(0); day <= date_clamp(INT64_MAX); day++) {
        const Date date = date_of_day(day);
        const bool month_ended = before.day == date_month_length(before.year, before.month);
        assert_int_equal(day_of(date_to_iso(day).text), day);
        assert_int_equal(date.day, month_ended ? 1 : before.day + 1);
        before = date;
    }
    assert_int_equal(before.year, LAST_YEAR);
}

static void what_is_not_a_date_is_refused(void **state) {
    (void)state;
    static const char *const WRONG[] = {"",           "2027",       "2027-02-29", "2027-13-01",
                                        "2027-00-10", "1999-12-31", "2200-01-01", "2027-01-01x",
                                        "31-01-2027", "2027/01/31"};
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        assert_false(date_from_iso(WRONG[i], &(Day){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_dates_have_their_numbers_weekdays_and_words),
        cmocka_unit_test(every_day_comes_back_from_its_text_and_follows_the_last),
        cmocka_unit_test(what_is_not_a_date_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
