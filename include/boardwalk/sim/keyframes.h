// Copies of a run's state at intervals along a recording, so that any point of it can be reached by
// playing on from the one before.
#ifndef BOARDWALK_SIM_KEYFRAMES_H
#define BOARDWALK_SIM_KEYFRAMES_H

#include "boardwalk/sim/run.h"

typedef struct Keyframe {
    void *state;
    CommandLog log; // Without its bytes, which are the recording's.
    Turns turns;
    int32_t played_ticks;
} Keyframe;

// Zeroed is empty.
typedef struct Keyframes {
    Keyframe *list; // In the order of play.
    size_t count;
    size_t capacity;
} Keyframes;

void keyframes_free(Keyframes *keyframes);

// Keeps the run as it stands, if it is the first or is far enough past the last. However long the
// recording is, it gets a few hundred at most.
void keyframes_note(Keyframes *keyframes, const Run *run, const Run *recording);

// Takes the run, which began as a copy of the recording, to the last keyframe that is not after
// `ticks`. If it `may_stay`, and is itself between the two, it stays. There must be a keyframe.
void keyframes_approach(const Keyframes *keyframes, Run *run, int32_t ticks, bool may_stay);

#endif
