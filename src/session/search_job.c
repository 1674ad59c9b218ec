#include "boardwalk/session/search_job.h"

static const BackgroundSearch *search_of(const GameSession *session) {
    return session->game->style->puzzle->search;
}

static Nanoseconds step(void *context) {
    const GameSession *session = ((const SearchJob *)context)->session;
    return search_of(session)->step(session->view) ? JOB_DONE : JOB_CONTINUE;
}

static bool is_stale(const GameSession *session) {
    return search_of(session)->is_stale(session->view, &session->save.run);
}

void search_job_stop(SearchJob *search_job) {
    const GameSession *session = search_job->session;
    if (search_job->job != NULL && job_stop(search_job->job) && !is_stale(session)) {
        search_of(session)->finish(session->view, &session->save.run);
    }
    search_job->job = NULL;
}

bool search_job_update(SearchJob *search_job, const GameSession *session) {
    const bool ends =
        search_job->job != NULL && (job_is_done(search_job->job) || is_stale(session));
    if (ends) {
        search_job_stop(search_job);
    }
    if (search_job->job == NULL && search_of(session)->plan(session->view, &session->save.run)) {
        search_job->session = session;
        search_job->job = job_start("search", step, search_job);
    }
    return ends;
}
