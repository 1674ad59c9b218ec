#include "boardwalk/platform/job.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    MAX_JOBS = 32,
};

struct Job {
    JobStep step;
    void *state;
    Thread *thread;
    Monitor *monitor;

    // Guarded by the monitor.
    Nanoseconds due;
    bool is_stepping;
    bool stopping;
    JobRelease release; // Set once the job is abandoned.
};

// Atomic, since one job may start another.
static _Atomic(Job *) jobs_without_threads[MAX_JOBS];

static void replace_listed(Job *old, Job *replacement) {
    for (size_t i = 0; i < MAX_JOBS; i++) {
        if (atomic_compare_exchange_strong(&jobs_without_threads[i], &(Job *){old}, replacement)) {
            return;
        }
    }
    fatal("there are more than %d jobs", MAX_JOBS);
}

// Called inside the monitor, which it leaves during the step. Returns whether a step was due.
static bool step_if_due(Job *job) {
    if (job->is_stepping || job->due > clock_now()) {
        return false;
    }
    job->due = JOB_DONE;
    job->is_stepping = true;
    monitor_leave(job->monitor);
    const Nanoseconds next = job->step(job->state);
    monitor_enter(job->monitor);
    job->is_stepping = false;
    // job_wake() may have been called meanwhile.
    job->due = clock_earlier(job->due, next);
    monitor_notify(job->monitor);
    // An abandoned job may outlive the event queue.
    if (next != JOB_CONTINUE && job->release == NULL) {
        events_wake();
    }
    return true;
}

static void destroy(Job *job) {
    if (job->release != NULL) {
        job->release(job->state);
    }
    monitor_destroy(job->monitor);
    free(job);
}

static void run_on_thread(void *context) {
    Job *job = context;
    monitor_enter(job->monitor);
    while (!job->stopping) {
        if (!step_if_due(job)) {
            monitor_wait(job->monitor, job->due);
        }
    }
    const bool is_abandoned = job->release != NULL;
    monitor_leave(job->monitor);
    if (is_abandoned) {
        destroy(job);
    }
}

Job *job_start(const char *name, JobStep step, void *state) {
    Job *job = memory_new(sizeof *job);
    *job = (Job){.step = step, .state = state, .monitor = monitor_create(), .due = JOB_CONTINUE};
    job->thread = thread_start(name, run_on_thread, job);
    if (job->thread == NULL) {
        replace_listed(NULL, job);
    }
    return job;
}

void job_report_progress(void) {
    events_wake();
}

void job_wake(Job *job) {
    monitor_enter(job->monitor);
    job->due = JOB_CONTINUE;
    monitor_notify(job->monitor);
    monitor_leave(job->monitor);
}

bool job_is_done(Job *job) {
    monitor_enter(job->monitor);
    const bool is_done = job->due == JOB_DONE && !job->is_stepping;
    monitor_leave(job->monitor);
    return is_done;
}

void job_wait(Job *job) {
    monitor_enter(job->monitor);
    while (job->is_stepping || job->due <= clock_now()) {
        if (job->thread != NULL || !step_if_due(job)) {
            monitor_wait(job->monitor, NEVER);
        }
    }
    monitor_leave(job->monitor);
}

bool job_stop(Job *job) {
    monitor_enter(job->monitor);
    job->stopping = true;
    monitor_notify(job->monitor);
    monitor_leave(job->monitor);
    if (job->thread != NULL) {
        thread_join(job->thread);
    } else {
        replace_listed(job, NULL);
    }
    const bool was_done = job_is_done(job);
    destroy(job);
    return was_done;
}

void job_abandon(Job *job, JobRelease release) {
    Thread *thread = job->thread;
    monitor_enter(job->monitor);
    job->stopping = true;
    job->release = release;
    monitor_notify(job->monitor);
    monitor_leave(job->monitor);
    if (thread != NULL) {
        thread_detach(thread);
    } else {
        job_stop(job);
    }
}

Nanoseconds jobs_run(Nanoseconds deadline) {
    Nanoseconds next = NEVER;
    for (size_t i = 0; i < MAX_JOBS; i++) {
        Job *job = jobs_without_threads[i];
        if (job != NULL) {
            monitor_enter(job->monitor);
            while (step_if_due(job) && clock_now() < deadline) {
            }
            next = clock_earlier(next, job->due);
            monitor_leave(job->monitor);
        }
    }
    return next;
}
