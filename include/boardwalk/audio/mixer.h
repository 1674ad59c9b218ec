// Adds up the sounds that are playing. It has no lock of its own: the caller keeps the audio
// thread out while it starts or stops sounds.
#ifndef BOARDWALK_AUDIO_MIXER_H
#define BOARDWALK_AUDIO_MIXER_H

#include "boardwalk/audio/sound.h"
#include "boardwalk/sim/random.h"

#include <stdbool.h>

enum {
    MIXER_VOICES = 32,
};

typedef struct Voice {
    const Sound *sound; // NULL if the voice is free.
    double position;
    double step;
    float left;
    float right;
    size_t held_frames; // Until it starts to fade.
    float fade;         // What its gain is multiplied by in each frame after that.
} Voice;

// Zeroed is silent.
typedef struct Mixer {
    Voice voices[MIXER_VOICES];
    Random random;
    bool is_mono; // Each sound then starts in the middle.
    float peak;   // The recent loudest sample, which the limiter scales down from.
} Mixer;

// With every voice busy the cue is dropped, since cutting another one off would click.
void mixer_play(Mixer *mixer, Cue cue);

// Fades everything out within a few milliseconds.
void mixer_fade_out(Mixer *mixer);

bool mixer_is_silent(const Mixer *mixer);

// Writes `frames` pairs of left and right samples, none of them louder than -1 dBFS.
void mixer_mix(Mixer *mixer, float *samples, size_t frames);

#endif
