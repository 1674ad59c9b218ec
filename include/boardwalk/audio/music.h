// A quiet music-box waltz, played note by note through the mixer. It shares the mixer's lock.

#ifndef BOARDWALK_AUDIO_MUSIC_H
#define BOARDWALK_AUDIO_MUSIC_H

#include "boardwalk/audio/mixer.h"

enum {
    MUSIC_FRAMES_PER_STEP = SAMPLE_RATE / 4,
    MUSIC_STEPS_PER_BAR = 6,
    MUSIC_BARS = 32,
};

typedef struct Music {
    Sound bell;
    Sound bass;
    Sound chord;
    float gain; // At zero it pauses, and keeps its position.
    int32_t step;
    size_t frames_to_step;
} Music;

Music music_create(void);
void music_destroy(Music *music);

// As mixer_mix(), and starts each note of the tune on its exact frame.
void music_mix(Music *music, Mixer *mixer, float *samples, size_t frames);

#endif
