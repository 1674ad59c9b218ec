// The event queue. Apart from events_wake(), it belongs to the thread that opened the window.
#ifndef BOARDWALK_PLATFORM_EVENTS_H
#define BOARDWALK_PLATFORM_EVENTS_H

#include "boardwalk/platform/event.h"
#include "boardwalk/platform/window.h"

#include <stdbool.h>

// Takes the next event, or returns false if none is pending.
bool events_next(Window *window, Event *event);

// From any thread: queues an EVENT_WORKER.
void events_wake(void);

// A Windows log-off ends the process without another turn of the loop, so it cannot be queued.
// `handler` is called from inside the event pump instead. It must outlive the window.
typedef struct SessionEndHandler {
    void (*save_now)(void *context);
    void *context;
} SessionEndHandler;

void events_on_session_end(SessionEndHandler *handler);

#endif
