#include "boardwalk/platform/clock.h"

#include "system.h"

#include <SDL.h>

#include <time.h>

enum {
    TM_FIRST_YEAR = 1900,
};

Nanoseconds clock_now(void) {
    const Uint64 frequency = SDL_GetPerformanceFrequency();
    const Uint64 counter = SDL_GetPerformanceCounter();
    const Uint64 rest = counter % frequency * (Uint64)SECOND / frequency;
    return (Nanoseconds)(counter / frequency) * SECOND + (Nanoseconds)rest;
}

Nanoseconds clock_calendar(void) {
    return system_calendar();
}

void clock_sleep_until(Nanoseconds deadline) {
    const Nanoseconds wait = deadline - clock_now();
    if (wait >= MILLISECOND) {
        SDL_Delay((Uint32)(wait / MILLISECOND));
    }
}

void clock_set_precise(bool precise) {
    SDL_SetHint(SDL_HINT_TIMER_RESOLUTION, precise ? "1" : "0");
}

Phrase clock_date(uint64_t seconds_since_1970, DateForm form) {
    struct tm local;
    Phrase date = {0};
    if (!system_local_time((time_t)seconds_since_1970, &local)) {
        return date;
    }
    if (form == DATE_TO_READ) {
        return date_to_short_words(
            (Date){TM_FIRST_YEAR + local.tm_year, local.tm_mon + 1, local.tm_mday});
    }
    strftime(date.text, sizeof date.text,
             form == DATE_ISO ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%d-%H%M%S", &local);
    return date;
}
