#include "boardwalk/platform/loop.h"

#include <SDL.h>

static void wait_for_event(Nanoseconds deadline) {
    if (deadline == NEVER) {
        SDL_WaitEvent(NULL);
        return;
    }
    const Nanoseconds wait = deadline - clock_now();
    if (wait > 0) {
        SDL_WaitEventTimeout(NULL, (int)((wait + MILLISECOND - 1) / MILLISECOND));
    }
}

// The wait comes before the input is read, so that a frame shows the newest input there is.
bool loop_run(const Loop *loop, Error *error) {
    for (NextFrame next = loop->frame(loop->context); !next.quits;
         next = loop->frame(loop->context)) {
        if (next.wakes_on_event) {
            wait_for_event(next.due);
        } else {
            clock_sleep_until(next.due);
        }
    }
    return loop->finish(loop->context, error);
}
