#include "boardwalk/base/date.h"

#include "boardwalk/base/translate.h"

#include <string.h>

enum {
    EPOCH_YEAR = 1970,
    EPOCH_WEEKDAY = 3,
};

int32_t date_month_length(int32_t year, int32_t month) {
    static const int32_t LENGTHS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return LENGTHS[month - 1] + (month == 2 && is_leap);
}

static int32_t leap_days_before(int32_t year) {
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

Day date_to_day(Date date) {
    Day day = 365 * (date.year - EPOCH_YEAR) + leap_days_before(date.year) -
              leap_days_before(EPOCH_YEAR) + date.day - 1;
    for (int32_t month = 1; month < date.month; month++) {
        day += date_month_length(date.year, month);
    }
    return day;
}

Date date_of_day(Day day) {
    Date date = {EPOCH_YEAR + day / 365, 1, 1};
    date.year -= date_to_day(date) > day;
    date.day += day - date_to_day(date);
    while (date.day > date_month_length(date.year, date.month)) {
        date.day -= date_month_length(date.year, date.month++);
    }
    return date;
}

int32_t date_weekday(Day day) {
    return (day + EPOCH_WEEKDAY) % DAYS_PER_WEEK;
}

Day date_clamp(int64_t day) {
    const Day first = date_to_day((Date){FIRST_YEAR, 1, 1});
    const Day last = date_to_day((Date){LAST_YEAR + 1, 1, 1}) - 1;
    if (day < first) {
        return first;
    }
    return day > last ? last : (Day)day;
}

Phrase date_month_to_words(Date date) {
    static const char *const NAMES[MONTHS_PER_YEAR] = {
        TR_NOOP_IN("month by itself", "January"),   TR_NOOP_IN("month by itself", "February"),
        TR_NOOP_IN("month by itself", "March"),     TR_NOOP_IN("month by itself", "April"),
        TR_NOOP_IN("month by itself", "May"),       TR_NOOP_IN("month by itself", "June"),
        TR_NOOP_IN("month by itself", "July"),      TR_NOOP_IN("month by itself", "August"),
        TR_NOOP_IN("month by itself", "September"), TR_NOOP_IN("month by itself", "October"),
        TR_NOOP_IN("month by itself", "November"),  TR_NOOP_IN("month by itself", "December"),
    };
    return tr_format("{month} {year}", arg_message(NAMES[date.month - 1]),
                     arg_text(phrase("%d", date.year).text));
}

Phrase date_to_iso(Day day) {
    const Date date = date_of_day(day);
    return phrase("%04d-%02d-%02d", date.year, date.month, date.day);
}

static Phrase fill_date(const char *pattern, Date date, const char *month) {
    return tr_format(pattern, arg_int(date.day), arg_message(month),
                     arg_text(phrase("%d", date.year).text));
}

Phrase date_to_words(Day day) {
    static const char *const NAMES[MONTHS_PER_YEAR] = {
        TR_NOOP_IN("month in a date", "January"),   TR_NOOP_IN("month in a date", "February"),
        TR_NOOP_IN("month in a date", "March"),     TR_NOOP_IN("month in a date", "April"),
        TR_NOOP_IN("month in a date", "May"),       TR_NOOP_IN("month in a date", "June"),
        TR_NOOP_IN("month in a date", "July"),      TR_NOOP_IN("month in a date", "August"),
        TR_NOOP_IN("month in a date", "September"), TR_NOOP_IN("month in a date", "October"),
        TR_NOOP_IN("month in a date", "November"),  TR_NOOP_IN("month in a date", "December"),
    };
    const Date date = date_of_day(day);
    return fill_date(TR_NOOP_IN("long date", "{day} {month} {year}"), date, NAMES[date.month - 1]);
}

Phrase date_to_short_words(Date date) {
    static const char *const NAMES[MONTHS_PER_YEAR] = {
        TR_NOOP_IN("month in a short date", "Jan"), TR_NOOP_IN("month in a short date", "Feb"),
        TR_NOOP_IN("month in a short date", "Mar"), TR_NOOP_IN("month in a short date", "Apr"),
        TR_NOOP_IN("month in a short date", "May"), TR_NOOP_IN("month in a short date", "Jun"),
        TR_NOOP_IN("month in a short date", "Jul"), TR_NOOP_IN("month in a short date", "Aug"),
        TR_NOOP_IN("month in a short date", "Sep"), TR_NOOP_IN("month in a short date", "Oct"),
        TR_NOOP_IN("month in a short date", "Nov"), TR_NOOP_IN("month in a short date", "Dec"),
    };
    return fill_date(TR_NOOP_IN("short date", "{day} {month} {year}"), date, NAMES[date.month - 1]);
}

// Steps past it, and past the dash that must follow unless it is the last.
static bool take_number(const char **text, bool is_last, int32_t min, int32_t max,
                        int32_t *number) {
    const size_t length = strcspn(*text, "-");
    uint64_t value = 0;
    const bool valid = text_to_u64(phrase_clipped(*text, length).text, &value) &&
                       value >= (uint64_t)min && value <= (uint64_t)max &&
                       ((*text)[length] == '\0') == is_last;
    *number = valid ? (int32_t)value : min;
    *text += valid && !is_last ? length + 1 : 0;
    return valid;
}

bool date_from_iso(const char *text, Day *day) {
    const Phrase trimmed = phrase_trimmed(text, TEXT_BLANKS "\r\n");
    const char *at = trimmed.text;
    Date date;
    const bool valid =
        take_number(&at, false, FIRST_YEAR, LAST_YEAR, &date.year) &&
        take_number(&at, false, 1, MONTHS_PER_YEAR, &date.month) &&
        take_number(&at, true, 1, date_month_length(date.year, date.month), &date.day);
    *day = valid ? date_to_day(date) : NO_DAY;
    return valid;
}
