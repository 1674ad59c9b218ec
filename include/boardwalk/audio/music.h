// Plays a tune round and round, note by note through the mixer. It shares the mixer's lock.

#ifndef BOARDWALK_AUDIO_MUSIC_H
#define BOARDWALK_AUDIO_MUSIC_H

#include "boardwalk/audio/mixer.h"
#include "boardwalk/audio/tune.h"

// Zeroed is silent.
typedef struct Music {
    const Tune *tune;
    float gain; // At zero it pauses, and keeps its position.
    int32_t step;
    size_t frames_to_step;
} Music;

// Another tune starts from its beginning, after a breath in which the notes of the former ring
// out. So the former must outlive the change.
void music_set_tune(Music *music, const Tune *tune);

// As mixer_mix(), and starts each note of the tune on its exact frame.
void music_mix(Music *music, Mixer *mixer, float *samples, size_t frames);

#endif
