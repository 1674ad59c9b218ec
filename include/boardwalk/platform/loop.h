// The program's main loop. On a desktop it sleeps between frames, and a browser schedules them.
#ifndef BOARDWALK_PLATFORM_LOOP_H
#define BOARDWALK_PLATFORM_LOOP_H

#include "boardwalk/base/error.h"
#include "boardwalk/platform/clock.h"

typedef struct NextFrame {
    bool quits;
    Nanoseconds due; // By clock_now(). May be NEVER.
    // An event makes it due at once. In real-time play none does, so that a fast mouse cannot
    // raise the frame rate.
    bool wakes_on_event;
} NextFrame;

typedef struct Loop {
    NextFrame (*frame)(void *context);
    bool (*finish)(void *context, Error *error); // After the frame that quits.
    void *context;
} Loop;

// Returns what `finish` does. In a browser it never returns, and shows a failure itself. The
// callers' variables stay alive there all the same.
bool loop_run(const Loop *loop, Error *error);

#endif
