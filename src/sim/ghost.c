#include "boardwalk/sim/ghost.h"

#include <stdlib.h>
#include <string.h>

static bool is_earlier(const Trace *first, const Trace *second) {
    return first->level != second->level ? first->level < second->level
                                         : first->tick < second->tick;
}

static void add_trace(Ghost *ghost, const Run *run) {
    if (run->rules->trace == NULL) {
        return;
    }
    const Trace trace = run->rules->trace(run->content, run->state);
    while (ghost->count > 0 && !is_earlier(&ghost->traces[ghost->count - 1], &trace)) {
        ghost->count--;
    }
    MEMORY_APPEND(ghost->traces, ghost->count, ghost->capacity, trace);
}

static bool play_through(Ghost *ghost, const Run *recording, Error *error) {
    Run run = run_create(recording->rules);
    run_copy(&run, recording);
    run_rewind(&run);
    add_trace(ghost, &run);
    bool follows = true;
    while (follows && !run_has_caught_up(&run, recording)) {
        follows = run_follow(&run, recording);
        add_trace(ghost, &run);
    }
    ghost->has_result = run.rules->result(run.content, run.state, &ghost->result);
    run_destroy(&run);
    return follows || error_tr(error, "the game no longer matches this recording");
}

static bool check_recording(const Run *recording, Error *error) {
    if (recording->party.count > 0) {
        return error_tr(error, "a party's replay can be watched, but not raced");
    }
    if (recording->log.seconds > GHOST_MAX_HOURS * 60 * 60) {
        return error_tr_format(error, "a ghost may be at most {limit} hours long",
                               arg_int(GHOST_MAX_HOURS));
    }
    return run_has_built_in_content(recording) ||
           error_tr(error, "its levels or tuning are not this version's, so it can be watched, "
                           "but not raced");
}

bool ghost_build(Ghost *ghost, const Run *recording, Error *error) {
    ghost_free(ghost);
    if (!check_recording(recording, error) || !play_through(ghost, recording, error)) {
        ghost_free(ghost);
        return false;
    }
    ghost->exists = true;
    ghost->setup = run_setup(recording);
    ghost->file_hash = recording->custom.hash;
    ghost->result.run_id = recording->id;
    memcpy(ghost->result.player, recording->player, sizeof ghost->result.player);
    return true;
}

void ghost_free(Ghost *ghost) {
    free(ghost->traces);
    *ghost = (Ghost){0};
}

bool ghost_fits(const Ghost *ghost, const Run *run) {
    return ghost->exists && run->party.count == 0 && ghost->file_hash == run->custom.hash &&
           ghost->setup.seed == run->seed && run_is_set_up_as(run, ghost->setup);
}

GhostPose ghost_pose(const Ghost *ghost, const Run *run) {
    const Trace player = run->rules->trace(run->content, run->state);
    // The last trace that is not ahead of the player. The first never is.
    size_t low = 0;
    size_t high = ghost->count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (is_earlier(&player, &ghost->traces[middle])) {
            high = middle;
        } else {
            low = middle;
        }
    }
    const Trace now = ghost->traces[low];
    const bool has_before = low > 0 && ghost->traces[low - 1].level == now.level;
    return (GhostPose){
        .before = has_before ? ghost->traces[low - 1] : now,
        .now = now,
        .is_here = !is_earlier(&now, &player),
        .lead = player.score - now.score,
    };
}
