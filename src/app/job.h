// Slow work on a thread of its own, while the window goes on answering events.
#ifndef BOARDWALK_APP_JOB_H
#define BOARDWALK_APP_JOB_H

#include "boardwalk/core/error.h"
#include "boardwalk/core/progress.h"
#include "boardwalk/platform/thread.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef bool (*JobWork)(void *context, Progress progress, Error *error);

// Zeroed is idle.
typedef struct Job {
    JobWork work;
    void *context;
    Thread *thread;
    atomic_int thousandths;
    atomic_bool done;
    bool succeeded;
    Error error;
} Job;

// Each step of progress, and the end, queues an EVENT_WORKER. Until job_finish(), whatever the
// work touches belongs to it alone.
void job_start(Job *job, JobWork work, void *context);

bool job_is_done(const Job *job);
float job_progress(const Job *job);

// Waits for the work if need be, and returns how it went.
bool job_finish(Job *job, Error *error);

#endif
