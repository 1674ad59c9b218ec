// A replay being watched: a booth whose commands come from a recording. It files no record.

#ifndef BOARDWALK_SESSION_PLAYBACK_H
#define BOARDWALK_SESSION_PLAYBACK_H

#include "boardwalk/session/game_session.h"

typedef enum PlaybackState {
    PLAYBACK_PLAYING,
    PLAYBACK_ENDED,
    PLAYBACK_DIVERGED, // The rules did not do what the recording says that they did.
} PlaybackState;

typedef struct Playback {
    GameSession session; // The caller prepares it once, and draws it.
    Run recording;
    PlaybackState state;
    Nanoseconds hold_left; // At a break between levels.
} Playback;

// Slow enough to belong on a worker thread. `settings` must outlive the playback. A failure
// leaves it zeroed.
bool playback_open(Playback *playback, const Path *file, const Settings *settings, Quality quality,
                   Error *error);

// Safe on a zeroed one.
void playback_close(Playback *playback);

// Plays as many ticks as `elapsed` pays for. It holds still for a moment at each break, and then
// gets the view ready for the next level.
PlaybackState playback_advance(Playback *playback, Nanoseconds elapsed, Feedback *feedback);

void playback_restart(Playback *playback);

// In time played, which leaves out the holds.
double playback_seconds(const Playback *playback);
double playback_length_seconds(const Playback *playback);

#endif
