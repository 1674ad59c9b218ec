#include "boardwalk/platform/loop.h"

#include "page.h"

#include <SDL.h>
#include <emscripten/eventloop.h>

#include <math.h>

static const Loop *running;

static int SDLCALL wake(void *unused, SDL_Event *event) {
    (void)unused;
    if (event->type != SDL_POLLSENTINEL) {
        page_wake();
    }
    return 0;
}

static double milliseconds_until(NextFrame next) {
    // The frame's jobs may have queued events.
    if (next.wakes_on_event && SDL_HasEvents(SDL_QUIT, SDL_LASTEVENT)) {
        return 0.0;
    }
    return next.due == NEVER ? INFINITY : 1000.0 * clock_seconds(next.due - clock_now());
}

void web_run_frame(void) {
    const NextFrame next = running->frame(running->context);
    if (next.quits) {
        Error error;
        page_end(running->finish(running->context, &error) ? "" : error_shown(&error));
    } else {
        page_schedule_frame(milliseconds_until(next), next.wakes_on_event);
    }
}

bool loop_run(const Loop *loop, Error *error) {
    (void)error;
    running = loop;
    SDL_AddEventWatch(wake, NULL);
    page_schedule_frame(0.0, true);
    emscripten_unwind_to_js_event_loop();
}
