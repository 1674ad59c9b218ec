// A recorded run to race against. It is played through once, beforehand, and is then only looked
// up, so that it can neither change the run nor slow it.
#ifndef BOARDWALK_SIM_GHOST_H
#define BOARDWALK_SIM_GHOST_H

#include "boardwalk/sim/run.h"

enum {
    GHOST_MAX_HOURS = 2,
};

// Zeroed is none.
typedef struct Ghost {
    Trace *traces; // By level and tick. Of a level that was retried, the last attempt.
    size_t count;
    size_t capacity;
    GameSetup setup;
    uint64_t file_hash;
    Record result; // With the player's name, if the recording has one.
    bool has_result;
    bool exists;
} Ghost;

// Replaces `ghost`. The error does not name the file.
bool ghost_build(Ghost *ghost, const Run *recording, Error *error);
void ghost_free(Ghost *ghost);

// Whether the run is a race against it: alone, and on the same game.
bool ghost_fits(const Ghost *ghost, const Run *run);

// The ghost at the same point of the same level as the player.
typedef struct GhostPose {
    Trace before; // A tick ago.
    Trace now;
    bool is_here; // Otherwise it has left this level, or never reached it.
    int32_t lead; // The player's score, less the ghost's.
} GhostPose;

// For a game whose rules have a trace.
GhostPose ghost_pose(const Ghost *ghost, const Run *run);

#endif
