// One replay of assets/benchmark/, played a frame at a time as the shell would play the game,
// saving included. It knows no window: its frames are lists.

#ifndef BOARDWALK_CLI_BENCHMARK_TRIAL_H
#define BOARDWALK_CLI_BENCHMARK_TRIAL_H

#include "boardwalk/session/playback.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/save/saver.h"

enum {
    TRIAL_FRAMES_PER_SECOND = 60, // Of game time, however long the frames really take.
};

typedef struct Trial {
    Playback *playback;
    Saver *saver;
    Nanoseconds since_save;
} Trial;

// Empty if the asset is not one of the benchmark's replays. It begins with the game's id.
Phrase trial_name(const Asset *asset);

// A NULL `game` stands for any.
bool trial_is_of(const Asset *asset, const Game *game);

// It saves into `folder`. `settings` must outlive it. Close it even after a failure.
bool trial_open(Trial *trial, const Asset *replay, const Path *folder, const Settings *settings,
                Quality quality, Error *error);

// False if it could not save, or did not play as it was recorded.
bool trial_close(Trial *trial, Error *error);

int32_t trial_frame_count(const Trial *trial);

// Plays one frame's ticks. Returns false if a level ended in them: the next has then been loaded,
// or else the replay has begun again.
bool trial_advance(Trial *trial);

// Hands the run to the saver, if that is due.
void trial_save(Trial *trial);

void trial_draw(const Trial *trial, Scene *scene, Canvas *canvas);

#endif
