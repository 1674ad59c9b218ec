// Days of the Gregorian calendar, with no time of day and no time zone.
#ifndef BOARDWALK_BASE_DATE_H
#define BOARDWALK_BASE_DATE_H

#include "boardwalk/base/text.h"

// Counted from 1 January 1970.
typedef int32_t Day;

enum {
    NO_DAY = 0,
    FIRST_YEAR = 2000,
    LAST_YEAR = 2199,
    DAYS_PER_WEEK = 7,
    MONTHS_PER_YEAR = 12,
};

// The month and the day count from 1.
typedef struct Date {
    int32_t year;
    int32_t month;
    int32_t day;
} Date;

int32_t date_month_length(int32_t year, int32_t month);
Day date_to_day(Date date);
Date date_of_day(Day day);

// From 0 for Monday.
int32_t date_weekday(Day day);

// The nearest day from FIRST_YEAR to LAST_YEAR.
Day date_clamp(int64_t day);

// In the player's language: "December 2026", "25 December 2026" and "25 Dec 2026".
Phrase date_month_to_words(Date date);
Phrase date_to_words(Day day);
Phrase date_to_short_words(Date date);

// "2026-12-25".
Phrase date_to_iso(Day day);

// Reads that form. False unless it is a real date from FIRST_YEAR to LAST_YEAR.
bool date_from_iso(const char *text, Day *day);

#endif
