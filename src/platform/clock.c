#include "boardwalk/platform/clock.h"

#include <SDL.h>

Nanoseconds clock_now(void) {
    const Uint64 frequency = SDL_GetPerformanceFrequency();
    const Uint64 counter = SDL_GetPerformanceCounter();
    const Uint64 rest = counter % frequency * (Uint64)SECOND / frequency;
    return (Nanoseconds)(counter / frequency) * SECOND + (Nanoseconds)rest;
}

void clock_sleep_until(Nanoseconds deadline) {
    const Nanoseconds wait = deadline - clock_now();
    if (wait >= MILLISECOND) {
        SDL_Delay((Uint32)(wait / MILLISECOND));
    }
}
