#include "thinking.h"

static const Thinker *thinker_of(const Booth *booth) {
    return &booth->game->tabletop->thinker;
}

static bool work(void *context, Progress progress, Error *error) {
    (void)progress;
    (void)error;
    Thinking *thinking = context;
    thinker_of(thinking->booth)->think(thinking->booth->view, &thinking->stop);
    return true;
}

void thinking_stop(Thinking *thinking) {
    const Booth *booth = thinking->booth;
    if (booth == NULL) {
        return;
    }
    const bool was_done = job_is_done(&thinking->job);
    thinking->stop = true;
    const bool ran = job_finish(&thinking->job, &(Error){0});
    thinking->booth = NULL;
    thinker_of(booth)->finish(booth->view, &booth->slot.run, !was_done || !ran);
}

bool thinking_tend(Thinking *thinking, const Booth *booth) {
    const Thinker *thinker = thinker_of(booth);
    const Run *run = &booth->slot.run;
    const bool ends = thinking->booth != NULL &&
                      (job_is_done(&thinking->job) || thinker->is_stale(booth->view, run));
    if (ends) {
        thinking_stop(thinking);
    }
    if (thinking->booth == NULL && thinker->plan(booth->view, run)) {
        thinking->booth = booth;
        thinking->stop = false;
        job_start(&thinking->job, work, thinking);
    }
    return ends;
}
