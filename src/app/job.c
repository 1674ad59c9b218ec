#include "job.h"

#include "boardwalk/platform/events.h"

static void report(void *context, float share) {
    Job *job = context;
    job->thousandths = (int)(share * 1000.0F);
    events_wake();
}

static void end(Job *job, bool succeeded) {
    job->succeeded = succeeded;
    job->done = true;
    events_wake();
}

static void run(void *context) {
    Job *job = context;
    end(job, job->work(job->context, (Progress){report, job}, &job->error));
}

void job_start(Job *job, JobWork work, void *context) {
    job->work = work;
    job->context = context;
    job->thousandths = 0;
    job->done = false;
    job->thread = thread_start("loader", run, job, &job->error);
    if (job->thread == NULL) {
        end(job, false);
    }
}

bool job_is_done(const Job *job) {
    return job->done;
}

float job_progress(const Job *job) {
    return (float)job->thousandths / 1000.0F;
}

bool job_finish(Job *job, Error *error) {
    if (job->thread != NULL) {
        thread_join(job->thread);
        job->thread = NULL;
    }
    job->done = false;
    *error = job->error;
    return job->succeeded;
}
