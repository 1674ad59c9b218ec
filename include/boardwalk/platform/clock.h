// Time, in nanoseconds.
#ifndef BOARDWALK_PLATFORM_CLOCK_H
#define BOARDWALK_PLATFORM_CLOCK_H

#include "boardwalk/base/date.h"

#include <stdint.h>

typedef int64_t Nanoseconds;

#define MILLISECOND ((Nanoseconds)1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

static inline double clock_seconds(Nanoseconds time) {
    return (double)time / (double)SECOND;
}

static inline Nanoseconds clock_earlier(Nanoseconds first, Nanoseconds second) {
    return first < second ? first : second;
}

// Never goes back. On Linux and macOS it stands still while the machine sleeps.
Nanoseconds clock_now(void);

// Since 1970. It runs on through sleep, and jumps when someone sets it.
Nanoseconds clock_calendar(void);

// By that clock, in UTC.
static inline Day clock_today(void) {
    return date_clamp(clock_calendar() / (SECOND * 60 * 60 * 24));
}

typedef enum DateForm {
    DATE_TO_READ, // 25 Dec 2026
    DATE_TO_SORT, // 2026-12-25-183059
    DATE_ISO,     // 2026-12-25 18:30:59
} DateForm;

// In the player's time zone. Empty if it is no date.
Phrase clock_date(uint64_t seconds_since_1970, DateForm form);

// Sleeps to within a millisecond of `deadline`, by clock_now().
void clock_sleep_until(Nanoseconds deadline);

// Otherwise Windows may end any wait up to 16 ms late, but uses less power.
void clock_set_precise(bool precise);

#endif
