// Background work, in short steps. A job gets a thread of its own if the platform can start one.
// Otherwise jobs_run() takes its steps on the main thread, in slices of frames.
#ifndef BOARDWALK_PLATFORM_JOB_H
#define BOARDWALK_PLATFORM_JOB_H

#include "boardwalk/platform/clock.h"

#include <stdbool.h>

#define JOB_CONTINUE ((Nanoseconds)0)
#define JOB_DONE NEVER

// Does a little of the work, and keeps its place in `state`. Returns when the next step is due:
// JOB_CONTINUE, a time by clock_now(), or JOB_DONE.
typedef Nanoseconds (*JobStep)(void *state);

typedef struct Job Job;

// What the steps touch belongs to the job until it is done. An EVENT_WORKER is queued after each
// step that does not return JOB_CONTINUE.
Job *job_start(const char *name, JobStep step, void *state);

// For a step with something to show before the job is done: queues an EVENT_WORKER now.
void job_report_progress(void);

// Makes a step due now, even if the job was done.
void job_wake(Job *job);

bool job_is_done(Job *job);

// Returns once no step is due now.
void job_wait(Job *job);

// Waits only for the step under way, and frees the job. Returns whether it was done. If it was
// not, another job may go on from the same state.
bool job_stop(Job *job);

// Stops the job without waiting, for a step that blocks and cannot be cancelled. `release` is given
// the state once no step is under way, perhaps on the job's thread.
typedef void (*JobRelease)(void *state);
void job_abandon(Job *job, JobRelease release);

// Takes steps of the jobs that have no thread, at least one each, until `deadline`. Returns when
// to call it next, which may be NEVER. Call it last in a frame, after any job_start() or
// job_wake().
Nanoseconds jobs_run(Nanoseconds deadline);

#endif
