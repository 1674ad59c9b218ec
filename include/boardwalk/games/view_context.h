// The read-only state that a game's view, cards and pages show.
#ifndef BOARDWALK_GAMES_VIEW_CONTEXT_H
#define BOARDWALK_GAMES_VIEW_CONTEXT_H

#include "boardwalk/settings/settings.h"
#include "boardwalk/sim/ghost.h"
#include "boardwalk/sim/scoreboard.h"
#include "boardwalk/stats/run_history.h"

typedef struct ViewContext {
    const Run *run;
    const Scoreboard *board;
    const Settings *settings;
    Device device;
    bool watching; // A replay gives the commands, so `steer` and `command` are not called.
    const RunHistory *history; // Includes this run once it is over. Empty in a replay.
    const Ghost *ghost;        // NULL unless the run is a race.
} ViewContext;

// The records of the mode that is being played.
static inline const Records *view_context_records(const ViewContext *context) {
    return scoreboard_find(context->board, table_key_of_run(context->run));
}

static inline const Record *view_context_best(const ViewContext *context) {
    return records_best(view_context_records(context), context->run->rules->ranking);
}

// Whether the best record is this run's present result, and not one from before a retry or an undo.
static inline bool view_context_is_new_best(const ViewContext *context) {
    const Run *run = context->run;
    const Record *best = view_context_best(context);
    Record result = {0};
    return best != NULL && best->run_id == run->id &&
           run->rules->result(run->content, run->state, &result) && result.score == best->score;
}

#endif
