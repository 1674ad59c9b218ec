#include "boardwalk/session/search_job.h"

static const BackgroundSearch *search_of(const GameSession *session) {
    return &session->game->style->puzzle->search;
}

static Nanoseconds step(void *context) {
    SearchJob *search_job = context;
    search_of(search_job->session)->think(search_job->session->view, &search_job->stop);
    return JOB_DONE;
}

void search_job_stop(SearchJob *search_job) {
    const GameSession *session = search_job->session;
    if (search_job->job == NULL) {
        return;
    }
    const bool was_done = job_is_done(search_job->job);
    search_job->stop = true;
    job_stop(search_job->job);
    search_job->job = NULL;
    search_of(session)->finish(session->view, &session->save.run, !was_done);
}

bool search_job_update(SearchJob *search_job, const GameSession *session) {
    const BackgroundSearch *search = search_of(session);
    const Run *run = &session->save.run;
    const bool ends = search_job->job != NULL &&
                      (job_is_done(search_job->job) || search->is_stale(session->view, run));
    if (ends) {
        search_job_stop(search_job);
    }
    if (search_job->job == NULL && search->plan(session->view, run)) {
        search_job->session = session;
        search_job->stop = false;
        search_job->job = job_start("search", step, search_job);
    }
    return ends;
}
