#include "boardwalk/platform/thread.h"

#include "boardwalk/base/memory.h"

#include <SDL.h>

#include <stdlib.h>

struct Thread {
    SDL_Thread *handle;
    ThreadBody body;
    void *context;
};

struct Monitor {
    SDL_mutex *lock;
    SDL_cond *condition;
};

static int SDLCALL run_body(void *data) {
    const Thread *thread = data;
    thread->body(thread->context);
    return 0;
}

Thread *thread_start(const char *name, ThreadBody body, void *context, Error *error) {
    Thread *thread = memory_new(sizeof *thread);
    thread->body = body;
    thread->context = context;
    // SDL_CreateThread would read SDL's hints, which the main thread may be changing.
    thread->handle = SDL_CreateThreadWithStackSize(run_body, name, 0, thread);
    if (thread->handle == NULL) {
        error_set(error, "cannot start the %s thread: %s", name, SDL_GetError());
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    SDL_WaitThread(thread->handle, NULL);
    free(thread);
}

Monitor *monitor_create(void) {
    Monitor *monitor = memory_new(sizeof *monitor);
    monitor->lock = SDL_CreateMutex();
    monitor->condition = SDL_CreateCond();
    return monitor;
}

void monitor_destroy(Monitor *monitor) {
    SDL_DestroyCond(monitor->condition);
    SDL_DestroyMutex(monitor->lock);
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    SDL_LockMutex(monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    SDL_UnlockMutex(monitor->lock);
}

void monitor_wait(Monitor *monitor, Nanoseconds deadline) {
    const Nanoseconds left = deadline - clock_now();
    if (deadline == NEVER) {
        SDL_CondWait(monitor->condition, monitor->lock);
    } else if (left > 0) {
        SDL_CondWaitTimeout(monitor->condition, monitor->lock, (Uint32)(left / MILLISECOND) + 1);
    }
}

void monitor_notify(Monitor *monitor) {
    SDL_CondBroadcast(monitor->condition);
}
