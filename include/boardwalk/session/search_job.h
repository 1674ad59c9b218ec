// Runs a puzzle's BackgroundSearch as a job.
#ifndef BOARDWALK_SESSION_SEARCH_JOB_H
#define BOARDWALK_SESSION_SEARCH_JOB_H

#include "boardwalk/platform/job.h"
#include "boardwalk/session/game_session.h"

// Zeroed is idle.
typedef struct SearchJob {
    Job *job; // NULL while idle.
    const GameSession *session;
} SearchJob;

// Ends a search that is done or stale, and starts the next. Returns whether one ended.
bool search_job_update(SearchJob *search_job, const GameSession *session);

void search_job_stop(SearchJob *search_job);

#endif
