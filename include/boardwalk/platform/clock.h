// Time, in nanoseconds.
#ifndef BOARDWALK_PLATFORM_CLOCK_H
#define BOARDWALK_PLATFORM_CLOCK_H

#include <stdint.h>

typedef int64_t Nanoseconds;

#define MILLISECOND ((Nanoseconds)1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

// Never goes back. On Linux and macOS it stands still while the machine sleeps.
Nanoseconds clock_now(void);

// Since 1970. It runs on through sleep, and jumps when someone sets it.
Nanoseconds clock_calendar(void);

// Sleeps to within a millisecond of `deadline`, by clock_now().
void clock_sleep_until(Nanoseconds deadline);

#endif
