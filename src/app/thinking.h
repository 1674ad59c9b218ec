// A tabletop game's Thinker, at work on a thread of its own.

#ifndef BOARDWALK_APP_THINKING_H
#define BOARDWALK_APP_THINKING_H

#include "booth.h"
#include "job.h"

// Zeroed is idle.
typedef struct Thinking {
    Job job;
    const Booth *booth; // NULL while idle.
    atomic_bool stop;
} Thinking;

// Ends work that is done or stale, and starts whatever is wanted next. Returns whether any ended.
bool thinking_tend(Thinking *thinking, const Booth *booth);

// Waits for the thread, if there is one.
void thinking_stop(Thinking *thinking);

#endif
