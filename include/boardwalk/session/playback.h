// A replay being watched: a session whose commands come from a recording. It sets no record.
#ifndef BOARDWALK_SESSION_PLAYBACK_H
#define BOARDWALK_SESSION_PLAYBACK_H

#include "boardwalk/session/game_session.h"
#include "boardwalk/sim/keyframes.h"

typedef enum PlaybackState {
    PLAYBACK_PLAYING,
    PLAYBACK_ENDED,
    PLAYBACK_DIVERGED, // The rules did not do what the recording says that they did.
} PlaybackState;

typedef enum PlaybackControl {
    PLAYBACK_TOGGLE_PAUSE, // At the end, it restarts.
    PLAYBACK_SLOWER,
    PLAYBACK_FASTER,
    PLAYBACK_RESTART,
} PlaybackControl;

typedef struct Playback {
    GameSession session; // The caller prepares it once, and draws it.
    Run recording;
    Keyframes keyframes;
    PlaybackState state;
    int32_t sought_ticks;
    bool is_seeking;
    bool paused;
    double speed;
    Nanoseconds hold_left; // Of the pause between two levels.
} Playback;

// `settings` must outlive the playback. NULL on failure.
Playback *playback_open(const Path *file, const Settings *settings, Quality quality, Error *error);

// Takes NULL too.
void playback_close(Playback *playback);

// Plays a little of it unseen, to keep keyframes for seeking. Returns the share that is done, and
// at 1 it is back at its start. It covers the first half hour, and later ones are kept as a seek
// passes them.
float playback_index(Playback *playback);

// Asks for that time, which playback_catch_up() then reaches. It stays paused or playing.
void playback_seek(Playback *playback, double seconds);

// While it `is_seeking`, once a frame. One call reaches any point that has been indexed.
void playback_catch_up(Playback *playback);

// Neither paused nor at its end.
bool playback_is_running(const Playback *playback);

// Runs the ticks that fit in `elapsed`, at its speed. At each break it holds still for a moment,
// and then prepares the view for the next level.
PlaybackState playback_advance(Playback *playback, Nanoseconds elapsed, Feedback *feedback);

void playback_control(Playback *playback, PlaybackControl control);

// In time played, which leaves out the pauses between levels. While it seeks, the time sought.
double playback_seconds(const Playback *playback);
double playback_length_seconds(const Playback *playback);

#endif
